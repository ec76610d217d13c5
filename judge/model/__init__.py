"""The nouns: frozen data, no I/O.

What a problem's files build is dataclasses. The rest are named tuples, which are quicker to define.
"""
