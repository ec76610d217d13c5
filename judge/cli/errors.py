"""Putting any error in one line that names its cause and its cure."""

from judge.model.errors import CannotJudge


def cause_of(error: Exception) -> str:
    if isinstance(error, CannotJudge):
        return str(error)
    from judge.catalog.places import place_in_own_problem

    if place := place_in_own_problem(error):
        return f"{place}: {type(error).__name__}: {error}; mend that file"
    if isinstance(error, OSError):
        return f"the system refused the judge: {error}; mend that and try again"
    return f"the judge itself failed with {error!r}; please report this bug"
