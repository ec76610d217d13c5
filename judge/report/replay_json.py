"""A replay as JSON: for `kata trace --json`, and with its source for the player."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from judge.model.diagnosis import Diagnosis
from judge.model.replay import Event, Replay, Work
from judge.model.spelling import spell, spell_call
from judge.report.as_json import FORMAT, the_lines

_ALWAYS = "kind", "line", "depth", "cell"
_LONGEST_VALUE = 400


def replay_as_json(replay: Replay) -> dict[str, Any]:
    works = {"own": replay.work, "reference": replay.work_of_the_reference}
    return {
        "format": FORMAT,
        "problem": replay.problem.slug,
        "file": replay.source.path.name,
        "input": replay.case,
        "expected": replay.expected,
        "got": replay.got,
        "is_right": replay.is_right,
        "outcome": replay.outcome,
        "truncated": replay.is_cut,
        "notes": [replay.preface, *replay.notes] if replay.preface else replay.notes,
        **the_lines(replay.diagnosis, replay.blames or replay.source),
        "work": {
            name: work and {"function": work.function, "calls": work.calls, "lines": work.lines}
            for name, work in works.items()
        },
        "findings": [
            {**each._asdict(), "text": replay.source.with_cells(each.text)}
            for each in replay.findings
        ],
        "notebook_lines": replay.source.places or None,
        "events": list(map(_as_json, replay.events)),
    }


def for_the_player(replay: Replay) -> dict[str, Any]:
    signature, case = replay.problem.signature, replay.case
    given = {n: spell(v, _LONGEST_VALUE) for n, v in case.items() if v is not replay.board}
    if signature.operations:
        given = {"calls": ", ".join(spell_call(call, 40) for call in signature.calls(case)[:30])}
    diagnosis = Diagnosis() if replay.blames else replay.diagnosis  # The page shows only one file.
    got = "no answer" if replay.got is None else spell(replay.got, _LONGEST_VALUE)
    return {
        **replay_as_json(replay),
        "notes": replay.notes,
        "preface": replay.preface,
        "path": replay.path and asdict(replay.path),
        **the_lines(diagnosis, replay.source),
        "blamed": [
            {"line": each.line, "why": replay.source.with_cells(each.in_words)}
            for each in diagnosis.blamed
        ],
        "evidence": diagnosis.lead and replay.source.with_cells(diagnosis.lead.evidence),
        "title": replay.problem.title,
        "board": replay.board,
        "given": given,
        "answers": {"expected": spell(replay.expected, _LONGEST_VALUE), "got": got},
        "was_stopped": replay.work.was_stopped,
        "comparison": comparison(replay),
        "source": _highlighted(replay),
    }


def comparison(replay: Replay) -> str:
    """Of its work with the reference's. Empty if that was not counted."""
    own, reference = replay.work, replay.work_of_the_reference
    if not reference:
        return ""
    said = f"It runs {_lines(own)} lines, and the reference runs {_lines(reference)}."
    if min(own.calls, reference.calls) > 1 and own.calls != reference.calls:
        return f"It calls {_calls(own)}, and the reference calls {_calls(reference)}. {said}"
    return said


def _calls(work: Work) -> str:
    count = f"at least {work.calls:,}" if work.was_stopped else f"{work.calls:,}"
    return f"{work.function} {count} times"


def _lines(work: Work) -> str:
    return f"over {work.lines - 1:,}" if work.was_stopped else f"{work.lines:,}"


def _as_json(event: Event) -> dict[str, Any]:
    return {name: v for name, v in vars(event).items() if v is not None or name in _ALWAYS}


def _highlighted(replay: Replay) -> list[list[tuple[str, str]]]:
    """Each line's pieces of text, with the kind of each."""
    lines: list[list[tuple[str, str]]] = [[]]
    for kind, text in _tokens(replay):
        first, *others = text.split("\n")
        lines[-1].append((kind, first))
        lines += ([(kind, each)] for each in others)
    return lines[:-1]


def _tokens(replay: Replay) -> Iterator[tuple[str, str]]:
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Keyword, Name, Number, String

    kinds: dict[Any, str] = {
        Comment: "comment",
        Keyword: "keyword",
        String: "string",
        Number: "number",
        Name.Function: "name",
    }
    lexer = get_lexer_by_name(replay.language, stripnl=False)
    tokens: Iterator[tuple[Any, str]] = lexer.get_tokens(replay.source.text)
    for token, text in tokens:
        yield next((name for kind, name in kinds.items() if token in kind), ""), text
