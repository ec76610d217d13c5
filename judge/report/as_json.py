"""The report for scripts. docs/judging.md describes it; fields are added but never removed."""

from typing import Any

from judge.model.problem import Mistake
from judge.model.result import Result
from judge.model.verdict import Verdict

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
        "mistake": _mistake(result.mistake),
        "notes": [{"id": note.id, "text": note.text} for note in result.notes],
        "message": _message(result),
        "printed": result.printed,
        "calls": [*failure.earlier, failure.case] if failure and failure.earlier else None,
        "snippet": result.snippet or None,
    }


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
    }


def _mistake(mistake: Mistake | None) -> dict[str, str] | None:
    if mistake is None:
        return None
    return {
        "id": mistake.id,
        "title": mistake.title,
        "looks_right": mistake.looks_right,
        "hint": mistake.hint,
    }


def _message(result: Result) -> str:
    if result.failure and result.failure.frames:
        line = result.failure.frames[-1].line
        return f"{result.message} ({result.source.path.name}, line {line})"
    return result.message
