"""Letting the current thread recurse as deep as a problem needs."""

import sys

_FRAMES_A_LEVEL = 4
"""A function, its @cache, a sum and the generator in it."""
_STATE_INTS = 20


def allow_depth(deepest: int) -> None:
    limit = _FRAMES_A_LEVEL * deepest + 1_000
    sys.setrecursionlimit(limit)
    if sys.implementation.name == "cpython" and (3, 12) <= sys.version_info < (3, 14):
        _raise_the_limit_in_c(limit)
    # Code that asks for 10,000 means to raise the usual limit, not to lower this one.
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda wanted: set_limit(max(wanted, limit))


def _raise_the_limit_in_c(limit: int) -> None:
    """These versions stop recursion through @cache or sum after some hundreds of calls.

    No function changes that. In the thread's state the count follows the limit just set.
    """
    try:
        import ctypes
    except ImportError:
        return
    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state = ctypes.pythonapi.PyThreadState_Get()
    for place in range(1, _STATE_INTS):
        if state[place] == limit and limit - 100 < state[place - 1] < limit:
            state[place + 1] = 2 * limit
            return
