"""Why there can be no verdict."""

import inspect


class CannotJudge(Exception):
    """There is no verdict to give. The message is one line: the cause, then the cure."""


def unsupported(line: int | None, what_and_cure: str) -> CannotJudge:
    """For a file that LeetCode would run. It is not at fault, so it gets no verdict."""
    return CannotJudge(f"{f'line {line}' if line else 'the file'} uses {what_and_cure}")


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


def error_in(function: object, message: str) -> CannotJudge:
    """For a problem's own function that goes wrong, when no traceback passes through it."""
    return CannotJudge(f"{place_of(function)}: {message}")
