"""report.html: one file, in which an instructor works through the results."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment

from judge.classroom.copies import Pair
from judge.classroom.outputs import told
from judge.classroom.roster import as_number
from judge.classroom.rows import Row
from judge.classroom.store import Store
from judge.classroom.totals import Total
from judge.model.problem import Problem
from judge.report.replay_page import ASSETS
from judge.report.screen import printable
from judge.system.disk import save_text

_MOST_PAIRS, _MOST_LINES = 100, 1_000
_HERE = Path(__file__).with_name("report")


def write_page(
    path: Path,
    totals: Sequence[Total],
    problems: Sequence[Problem],
    pairs: Sequence[Pair],
    attention: Mapping[str, Sequence[str]],
    store: Store,
    run: Mapping[str, Any],
) -> None:
    rows = [row for total in totals for row in total.rows]
    script, style = _text(_HERE / "report.js"), _text(ASSETS / "style.css")
    environment = Environment(autoescape=True, trim_blocks=True, finalize=_without_controls)
    page = environment.from_string(_text(_HERE / "report.html.jinja")).render(
        style=style + _text(_HERE / "report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        run=run,
        attention={title: lines for title, lines in attention.items() if lines},
        summaries=[_summary(problem, rows) for problem in problems],
        entries=_entries(totals, store, run["points"]),
        verdicts=sorted({row.verdict for row in rows}),
        pairs=pairs[:_MOST_PAIRS],
        more_pairs=max(0, len(pairs) - _MOST_PAIRS),
        places={row: place for place, row in enumerate(rows)},
        students=len(totals),
        number=as_number,
    )
    save_text(path, page)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _without_controls(value: object) -> object:
    if type(value) is not str:  # What is marked safe is ours.
        return value
    return "\n".join(map(printable, value.split("\n")))


def _entries(totals: Sequence[Total], store: Store, points: float) -> Iterator[dict[str, Any]]:
    for total in totals:
        for row in total.rows:
            record, source = (row.key and store.get(row.key)) or {}, store.source(row.answer.source)
            yield {
                "row": row,
                "total": total.in_points(points),
                "report": told(row, "line", store),
                "code": source.text.rstrip().split("\n")[:_MOST_LINES] if source else [],
                "companions": source.companions if source else (),
                "marked": record.get("lines", ()),
            }


def _summary(problem: Problem, rows: Sequence[Row]) -> dict[str, Any]:
    own = [row for row in rows if row.problem == problem.slug]
    bands = Counter(int(row.score // 10) for row in own if row.score is not None)
    titles = {mistake.id: mistake.title for mistake in problem.mistakes}
    mistakes = Counter(row.mistake for row in own if row.mistake).most_common()
    return {
        "slug": problem.slug,
        "title": problem.title,
        "verdicts": Counter(row.verdict for row in own).most_common(),
        "bands": [
            (f"{10 * n} to {10 * n + 9}" if n < 10 else "100", bands[n]) for n in range(10, -1, -1)
        ],
        "tallest": max(bands.values(), default=1),
        "mistakes": [(name, titles.get(name, ""), count) for name, count in mistakes],
    }
