"""The report for scripts. docs/judging.md describes it; fields are added but never removed."""

from typing import Any

from judge.model.result import Failure, Result
from judge.model.verdict import Verdict

FORMAT = 1


def as_json(result: Result) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "problem": result.problem.slug,
        "language": result.language,
        "seed": result.seed,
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
        "counterexample": _counterexample(result.failure),
        "mistake": None,
        "notes": [{"id": note.id, "text": note.text} for note in result.notes],
        "message": _message(result),
        "printed": result.failure.printed if result.failure else "",
    }


def _counterexample(failure: Failure | None) -> dict[str, Any] | None:
    if failure and failure.case and failure.verdict in (Verdict.WA, Verdict.RE):
        return {"input": failure.case, "expected": failure.expected, "got": failure.got}
    return None


def _message(result: Result) -> str:
    if result.failure and result.failure.frames:
        return (
            f"{result.message} ({result.source.path.name}, line {result.failure.frames[-1].line})"
        )
    return result.message
