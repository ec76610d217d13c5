"""Saying where a problem's own file goes wrong, when no traceback passes through it."""

import inspect

from judge.model.errors import CannotJudge


def check_function(function: object, what: str, *parameters: str) -> None:
    """Called as the problem loads, while the author's line is still on the stack."""
    cure = f"{what} must be a function of ({', '.join(parameters)})"
    if not callable(function):
        raise TypeError(f"{cure}; give its name, and do not call it")
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        raise TypeError(cure) from None
    except ValueError:  # Some built-in functions do not say what they take.
        return


def place_of(function: object) -> str:
    code = getattr(function, "__code__", None)
    return f"{code.co_filename}, line {code.co_firstlineno}" if code else "problem.py"


def slip_in(function: object, message: str) -> CannotJudge:
    return CannotJudge(f"{place_of(function)}: {message}")
