"""The report for scripts. docs/judging.md describes it; fields are added but never removed."""

from typing import Any

from judge.model.problem import Mistake
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.report.causes import code_at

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
        "mistake": _mistake(result.mistake),
        "suspect": next(iter(suspects(result)), None),
        "symptom": result.symptom or None,
        "notes": [{"id": note.id, "text": note.text} for note in result.notes],
        "message": _message(result),
        "values": dict(failure.values) if failure and failure.values else None,
        "printed": result.printed,
        "calls": [*failure.earlier, failure.case] if failure and failure.earlier else None,
        "snippet": result.snippet or None,
    }


def suspects(result: Result) -> list[dict[str, Any]]:
    found = result.repair.suspects if result.repair else ()
    return [
        {"line": s.line, "text": code_at(result.source, s.line), "why": s.in_words} for s in found
    ]


def repair_as_json(result: Result, diff: str | None, source: str | None) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "line": result.repair.suspects[0].line if result.repair else None,
        "diff": diff,
        "source": source,
        "verdict": result.verdict.name,
        "suspects": suspects(result),
        "mistake": _mistake(result.mistake),
        "too_slow_for": result.repair and result.repair.too_slow_for,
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
        "bad_step": trace.bad_step if trace else None,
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
