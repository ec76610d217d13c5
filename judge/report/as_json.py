"""The report for scripts. docs/json.md describes it; fields are added but never removed."""

from collections.abc import Sequence
from typing import Any

from judge.model.diagnosis import Diagnosis
from judge.model.problem import Mistake
from judge.model.program import Source
from judge.model.result import Note, Result
from judge.model.verdict import Verdict
from judge.report.causes import code_at, message_of

FORMAT = 1


def as_json(result: Result) -> dict[str, Any]:
    failure = result.failure
    return {
        "format": FORMAT,
        "problem": result.problem.slug,
        "language": result.submission.language.name,
        "seed": result.submission.options.seed,
        "verdict": result.verdict.name,
        "score": result.score,
        "points": [
            {"group": group.value, "earned": round(earned, 2), "possible": round(possible, 2)}
            for group, (earned, possible) in result.points.items()
        ],
        "cpu_s": round(result.cpu_s, 4),
        "reference_cpu_s": result.reference_cpu_s and round(result.reference_cpu_s, 4),
        "tests": [
            {
                "name": outcome.family.name,
                "group": outcome.family.group.value,
                "verdict": outcome.verdict.name,
                "cpu_s": round(outcome.cpu_s, 4),
                "limit_s": outcome.limit_s,
            }
            for outcome in result.outcomes
        ],
        "counterexample": _counterexample(result),
        "mistake": mistake_as_json(result.mistake),
        **the_lines(result.diagnosis, result.source),
        "symptom": result.symptom or None,
        "notes": notes_as_json(result.notes, result.source),
        "message": _message(result),
        "values": dict(failure.values) if failure and failure.values else None,
        "printed": result.printed,
        "calls": [*failure.earlier, failure.case] if failure and failure.earlier else None,
        "snippet": result.snippet or None,
    }


def the_lines(diagnosis: Diagnosis, source: Source) -> dict[str, Any]:
    """The fields that a report and a trace share."""
    suspects, lead, reason = diagnosis.suspects, diagnosis.lead, diagnosis.reason
    fields: dict[str, Any] = {"suspect": None, "lead": None, "reason": None}
    if suspects:
        fields["suspect"] = quoting(source, suspects[0].line, suspects[0].in_words)
    if lead:
        why = f"{lead.suspect.in_words} {lead.evidence}"
        fields["lead"] = quoting(source, lead.suspect.line, why)
    if reason:
        fields["reason"] = {"id": reason.id, **quoting(source, reason.line, reason.text)}
    return fields


def quoting(source: Source, line: int, why: str) -> dict[str, Any]:
    text = code_at(source, line)
    return {**line_fields(source, line), "text": text, "why": source.with_cells(why)}


def line_fields(source: Source, line: int | None) -> dict[str, int | None]:
    """In a notebook `line` counts through all the code, so its cell is given too."""
    if line and (place := source.place_of(line)):
        return {"line": line, "cell": place.cell, "cell_line": place.line}
    return {"line": line}


def notes_as_json(notes: Sequence[Note], source: Source) -> list[dict[str, str]]:
    return [{"id": note.id, "text": source.with_cells(note.text)} for note in notes]


def _counterexample(result: Result) -> dict[str, Any] | None:
    """An input that fails alone. State that leaks has none, and a timeout is not one input's."""
    failure = result.failure
    if not failure or not failure.case or failure.earlier:
        return None
    if failure.verdict not in (Verdict.WA, Verdict.RE):
        return None
    trace = result.trace
    return {
        "input": failure.case,
        "expected": failure.expected,
        "got": failure.got,
        "path": trace.cells if trace else None,
        "bad_step": trace.bad_step if trace else None,
    }


def mistake_as_json(mistake: Mistake | None) -> dict[str, str] | None:
    if mistake is None:
        return None
    return {
        "id": mistake.id,
        "title": mistake.title,
        "looks_right": mistake.looks_right,
        "hint": mistake.hint,
    }


def _message(result: Result) -> str:
    failure, source = result.failure, result.source
    if not failure:
        return result.message
    if not failure.frames:
        return message_of(failure, source)
    where = source.with_cells(f"line {failure.frames[-1].line}")
    return f"{message_of(failure, source)} ({source.path.name}, {where})"
