"""Putting any error in one line that names its cause and its cure."""

import re

from judge.model.errors import CannotJudge
from judge.model.types import KNOWN_TYPES


def cause_of(error: Exception) -> str:
    if isinstance(error, CannotJudge):
        return str(error)
    if cause := own_fault(error):
        return cause
    if isinstance(error, OSError):
        return f"the system refused the judge: {error}; fix that and try again"
    return f"the judge itself failed with {error!r}; please report this bug"


def own_fault(error: BaseException) -> str | None:
    """None unless it came from a problem of the user's own."""
    from judge.catalog.own import place_in_own_problem

    place = place_in_own_problem(error)
    # Such as FLOAT or TREE, which the kit does not have.
    name = re.search(r"name '([A-Z][A-Z_\d]+|\w+_of)'", str(error))
    if place and name and isinstance(error, ImportError | NameError):
        return f"{place}: {name[1]} is not defined, and {KNOWN_TYPES}; fix that file"
    return place and f"{place}: {type(error).__name__}: {error}; fix that file"
