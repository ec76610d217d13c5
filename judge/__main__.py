import os
import sys

# `python -m` puts the current folder first, where a learner's random.py would replace the real one.
if sys.path[0] == os.getcwd():  # noqa: PTH109 - importing pathlib has to wait
    sys.path.append(sys.path.pop(0))

from judge.cli import main

sys.exit(main())
