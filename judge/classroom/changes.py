"""Which grades differ from those of the last run, and why."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from judge.classroom.overrides import Override
from judge.classroom.rows import Row
from judge.classroom.totals import Total
from judge.classroom.wording import as_number

Grades = dict[str, dict[str, Any]]

_OF_A_ROW = {
    "override": "overrides.csv changed",
    "source": "their file changed",
    "late_percent": "the late penalty changed",
}
_OF_A_RUN = {
    "seed": "the seed changed",
    "scoring": "the scoring rule changed",
    "speed_rule": "the rule for time limits changed",
    "groups": "the groups' weights changed",
    "strict": "--strict changed",
    "stretch": "--stretch changed",
    "digests": "the problem changed",
    "judge": "the judge changed",
}


def as_grades(totals: Sequence[Total]) -> Grades:
    """All that the next run needs in order to tell."""
    grades: Grades = {}
    for total in totals:
        grades[total.person.key] = {
            "total": total.in_points or total.status,
            "adjust": total.adjustment,
        }
        grades |= {_name(row): _state(row) for row in total.rows}
    return grades


def changes(
    totals: Sequence[Total], then: Grades, now: Grades, runs: Sequence[Mapping[str, Any]]
) -> Iterator[str]:
    """`runs` describes the last run that finished, and this one."""
    of_the_run = [why for name, why in _OF_A_RUN.items() if runs[0].get(name) != runs[1].get(name)]
    for total in totals:
        label, key, reasons = total.person.label, total.person.key, list[str]()
        for row in total.rows:
            old, new = then.get(_name(row)), now[_name(row)]
            if not old:
                continue
            own = [why for name, why in _OF_A_ROW.items() if old.get(name, new[name]) != new[name]]
            if _shown(old) != _shown(new):
                # The first release did not record the file, which may be what changed.
                if not own and "source" in old:
                    own = of_the_run
                own = own or ["it was judged again"]
                change = f"from {_shown(old)} to {_shown(new)}"
                yield f"{label}, {row.problem}: {change}, since {' and '.join(own)}."
            reasons += own
        if key in then and then[key]["total"] != now[key]["total"]:
            if then[key].get("adjust", 0) != now[key]["adjust"]:
                reasons.append(_OF_A_ROW["override"])
            why = " and ".join(dict.fromkeys(reasons)) or "the assignment or the roster changed"
            yield f"{label}, in all: from {then[key]['total']} to {now[key]['total']}, since {why}."


def _name(row: Row) -> str:
    return f"{row.person.key}/{row.problem}"


def _state(row: Row) -> dict[str, Any]:
    grade = {"verdict": row.verdict, "score": row.score, "late_percent": row.late_percent}
    return grade | {"source": _digest(row), "override": str(row.override)}


def _digest(row: Row) -> str:
    if (source := row.answer.source) is None:
        return ""
    whole = {"path": source.path.as_posix(), "text": source.text, "with": source.companions}
    return hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:32]


def _shown(state: Mapping[str, Any]) -> str:
    if state.get("override", "").startswith(str(Override(is_excused=True))):
        return "excused"
    score = state["score"]
    return f"{state['verdict']} {'' if score is None else as_number(score)}".strip()
