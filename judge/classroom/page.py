"""report.html: one file, in which an instructor works through the results."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, Template

from judge.classroom.copies import HandedInCode, SimilarPair
from judge.classroom.fates import summed_up
from judge.classroom.handing_back import summing_up
from judge.classroom.likeness import matching_lines
from judge.classroom.notices import Notices, next_step
from judge.classroom.results import Results
from judge.classroom.rows import Row
from judge.classroom.times import shown
from judge.classroom.wording import as_number, listed
from judge.model.problem import Problem
from judge.model.spelling import counted
from judge.report.replay_page import ASSETS
from judge.report.screen import printable
from judge.system.disk import save_text

_HERE = Path(__file__).with_name("report")


def write_page(
    path: Path, results: Results, pairs: Sequence[SimilarPair], notices: Notices
) -> None:
    rows, script = results.rows, _text(_HERE / "report.js")
    texts: dict[str, int] = {}  # Each stands in the page once, however often it is shown.
    pairs_of = defaultdict[Row, list[int]](list)
    for place, pair in enumerate(pairs):
        for row in {*pair.one.rows, *pair.other.rows}:
            pairs_of[row].append(place)
    page = _template().render(
        style=_text(ASSETS / "style.css") + _text(_HERE / "report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        run=results.run,
        totals=results.totals,
        rows=rows,
        places={total.person: place for place, total in enumerate(results.totals)},
        fates=results.fates,
        sum_of_files=summed_up(results.fates),
        notices=notices,
        summaries=[_summary(problem, rows) for problem in results.assignment.problems],
        pairs=pairs,
        pairs_of=pairs_of,
        texts=texts,
        text_number=lambda text: texts.setdefault(text.rstrip(), len(texts)),
        next_step=lambda row: next_step(row, results.decisions),
    )
    save_text(path, page)


@cache
def _template() -> Template:
    environment = Environment(autoescape=True, trim_blocks=True, finalize=_without_controls)
    environment.globals |= {
        "number": as_number,
        "counted": counted,
        "shown": shown,
        "summing_up": summing_up,
        "owners": _owners,
        "matches": _matches,
    }
    return environment.from_string(_text(_HERE / "report.html.jinja"))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _without_controls(value: object) -> object:
    if type(value) is not str:  # What is marked safe is ours.
        return value
    return "\n".join(map(printable, value.split("\n")))


def _owners(work: HandedInCode) -> str:
    return work.shipped_as or listed([row.person.label for row in work.rows], 3)


def _matches(work: HandedInCode, other: HandedInCode) -> list[int]:
    return matching_lines(work.source, work.shapes, other.shapes)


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
