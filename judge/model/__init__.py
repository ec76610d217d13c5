"""The nouns: frozen data, no I/O.

Those of the kit are dataclasses. The rest are named tuples, which take far less time to define.
"""
