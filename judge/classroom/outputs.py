"""The files that the instructor opens: the spreadsheet, each student's feedback and the page."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment

from judge.classroom.rows import Row, grades_csv
from judge.classroom.store import Store
from judge.model.problem import Problem
from judge.report.screen import printable
from judge.system.disk import save_text

_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # By Windows.


def write_outputs(
    folder: Path,
    rows: Sequence[Row],
    problems: Sequence[Problem],
    store: Store,
    run: Mapping[str, Any],
) -> None:
    # Excel takes a file for UTF-8 only if it has the mark.
    save_text(folder / "grades.csv", grades_csv(rows), "utf-8-sig")
    _write_feedback(folder / "feedback", rows, store)
    _write_page(folder / "report.html", rows, problems, store, run)


def _feedback(row: Row, store: Store) -> str:
    record = store.get(row.key) if row.key else None
    return record["text"] if record else f"{row.problem} was not graded. {printable(row.message)}\n"


def _write_feedback(folder: Path, rows: Sequence[Row], store: Store) -> None:
    """It holds nothing about any other student, so it can be handed back as it is."""
    folder.mkdir(exist_ok=True)
    taken: set[str] = set()
    for _, group in groupby(rows, key=lambda row: id(row.student)):
        own = list(group)
        name = (
            re.sub(r"[^\w ()-]", "_", own[0].label)
            .strip(" -")
            .encode()[:150]
            .decode(errors="ignore")
        )
        while not name or name.casefold() in taken or _RESERVED.fullmatch(name):
            name += "_"
        taken.add(name.casefold())
        parts = [
            f"Feedback for {printable(own[0].label)}\n",
            *(_feedback(row, store) for row in own),
        ]
        save_text(folder / f"{name}.txt", "\n".join(parts))
    for old in folder.glob("*.txt"):
        is_ours = old.read_bytes().startswith(b"Feedback for ")
        if old.stem.casefold() not in taken and is_ours:
            old.unlink()


def _write_page(
    path: Path,
    rows: Sequence[Row],
    problems: Sequence[Problem],
    store: Store,
    run: Mapping[str, Any],
) -> None:
    template = Path(__file__).with_name("report.html.jinja").read_text(encoding="utf-8")
    page = Environment(autoescape=True, trim_blocks=True, finalize=_without_controls).from_string(
        template
    )
    parts = page.generate(
        run=run,
        summaries=[_summary(problem, rows) for problem in problems],
        rows=_with_feedback(rows, store),
    )
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(parts)


def _without_controls(value: object) -> object:
    return "\n".join(map(printable, value.split("\n"))) if isinstance(value, str) else value


def _with_feedback(rows: Sequence[Row], store: Store) -> Iterator[tuple[Row, str]]:
    return ((row, _feedback(row, store)) for row in rows)


def _summary(problem: Problem, rows: Sequence[Row]) -> dict[str, Any]:
    own = [row for row in rows if row.problem == problem.slug]
    bands = Counter(row.score // 10 for row in own if row.score is not None)
    titles = {mistake.id: mistake.title for mistake in problem.mistakes}
    mistakes = Counter(row.mistake for row in own if row.mistake).most_common()
    return {
        "title": problem.title,
        "verdicts": Counter(row.verdict for row in own).most_common(),
        "bands": [
            (f"{10 * n} to {10 * n + 9}" if n < 10 else "100", bands[n]) for n in range(10, -1, -1)
        ],
        "tallest": max(bands.values(), default=1),
        "mistakes": [(name, titles.get(name, ""), count) for name, count in mistakes],
    }
