"""Each student's feedback, as a file that can be handed back as it is."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.classroom.roster import as_number
from judge.classroom.rows import Row
from judge.classroom.store import Store
from judge.classroom.terms import Terms
from judge.classroom.totals import EXCUSED, Total
from judge.report.screen import printable
from judge.system.disk import save_text

_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # By Windows.
_OPENING = "Feedback for "


def write_feedback(
    folder: Path, totals: Sequence[Total], terms: Terms, points: float, store: Store
) -> None:
    """It holds nothing about any other student."""
    folder.mkdir(exist_ok=True)
    taken: set[str] = set()
    for total in totals:
        name = re.sub(r"[^\w ()-]", "_", total.person.label).strip(" -")
        name = name.encode()[:150].decode(errors="ignore")
        while not name or name.casefold() in taken or _RESERVED.fullmatch(name):
            name += "_"
        taken.add(name.casefold())
        if total.rows and all(row.answer.score is not None for row in total.rows):
            continue  # The first release graded it, and its feedback is all that is left of that.
        parts = [f"{_OPENING}{printable(total.person.label)}\n"]
        parts += (told(row, terms.feedback, store) for row in total.rows)
        parts.append("".join(f"{line}\n" for line in _summing_up(total, terms, points)))
        save_text(folder / f"{name}.txt", "\n".join(parts))
    for old in folder.glob("*.txt"):
        if old.stem.casefold() not in taken and old.read_bytes().startswith(_OPENING.encode()):
            old.unlink()


def told(row: Row, level: str, store: Store) -> str:
    record = store.get(row.key) if row.key else None
    if record:
        return str(record["feedback"][level])
    if row.answer.score is not None:
        return f"{row.problem} is {row.verdict}. {printable(row.message)}\n"
    # The doubt may name another student's file.
    cause = "Your instructor will look into it." if row.person.doubt else printable(row.message)
    return f"{row.problem} was not graded. {cause}\n"


def _summing_up(total: Total, terms: Terms, points: float) -> Iterator[str]:
    weights = {problem.slug: weight for problem, weight in terms.weights.items()}
    counted = sum(weights[row.problem] for row in total.rows if not row.override.is_excused) or 1
    for row in total.rows:
        said = [] if row.score is None else [f"{as_number(row.score)} of 100."]
        if len(weights) > 1 and not row.override.is_excused:
            said.append(f"It is worth {as_number(points * weights[row.problem] / counted)} points.")
        if row.late_percent:
            said.append(f"It was late, which costs {as_number(row.late_percent)}% of that.")
        yield printable(" ".join([f"{row.problem}:", *said, str(row.override)]).strip())
    if total.percent is not None:
        yield f"Total: {total.in_points(points)} of {as_number(points)}."
    else:
        yield "You are excused." if total.status == EXCUSED else "There is no total yet."
