"""Letting the current thread recurse as deep as a problem needs."""

import sys

_FRAMES_A_LEVEL = 4
"""A function, its @cache, a sum and the generator in it."""
_FIELDS_BEFORE = {(3, 12): (0, 1), (3, 13): (1, 3)}
"""By version: the pointers and ints in a PyThreadState between its interpreter and its counts."""
set_depth = sys.setrecursionlimit
"""The real one, which can lower the limit too."""


def allow_depth(deepest: int) -> None:
    limit = _FRAMES_A_LEVEL * deepest + 1_000
    sys.setrecursionlimit(limit)
    if sys.implementation.name == "cpython" and sys.version_info[:2] in _FIELDS_BEFORE:
        _raise_the_limit_in_c(limit, *_FIELDS_BEFORE[sys.version_info[:2]])
    # Code that asks for 10,000 means to raise the usual limit, not to lower this one.
    sys.setrecursionlimit = lambda wanted: set_depth(max(wanted, limit))


def _raise_the_limit_in_c(limit: int, pointers: int, ints: int) -> None:
    """These versions stop recursion through @cache or sum after some hundreds of calls.

    No function changes that, so the count is set in the thread's state. Nothing is written unless
    each field that is read there behaves as the one that it is taken for.
    """
    try:
        import ctypes
    except ImportError:
        return

    class State(ctypes.Structure):
        _fields_ = (
            ("neighbours", ctypes.c_void_p * 2),
            ("interpreter", ctypes.c_void_p),
            ("pointers", ctypes.c_void_p * pointers),
            ("ints", ctypes.c_int * ints),
            ("python_left", ctypes.c_int),
            ("python_limit", ctypes.c_int),
            ("c_left", ctypes.c_int),
        )

    address_from = ctypes.PYFUNCTYPE(ctypes.c_void_p)
    state = State.from_address(address_from(("PyThreadState_Get", ctypes.pythonapi))())
    interpreter = address_from(("PyInterpreterState_Get", ctypes.pythonapi))()

    def c_left_below(calls: int) -> int:
        return max(map(c_left_below, [calls - 1])) if calls else int(state.c_left)

    here, lower, lowest = c_left_below(0), c_left_below(1), c_left_below(2)
    if (
        state.interpreter == interpreter
        and state.python_limit == limit
        and limit - 100 < state.python_left < limit
        and here > lower > lowest > max(here - 20, 0)
        and c_left_below(0) == here
    ):
        state.c_left = 2 * limit
