"""Putting a verdict in the history, and saying what follows from it."""

import hashlib
import time

from judge.languages import is_starter
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.practice import workspace
from judge.practice.history import ANSWER_SEEN, ATTEMPT, Event, History
from judge.practice.standing import Timing, standing_on


def is_practice(result: Result) -> bool:
    """Judging a bundled solution does not count as an attempt, and nor does running one input."""
    is_ours = result.problem.folder.resolve() in result.source.path.resolve().parents
    return not is_ours and not result.one_call


def digest_of(source: Source) -> str:
    return hashlib.sha256(source.text.encode(errors="replace")).hexdigest()[:16]


def is_unaided(history: History, result: Result) -> bool:
    """Whether the learner is to find the fault alone: in an exercise, or against the clock."""
    if workspace.is_to_debug(result.source.path):
        return True
    sitting = standing_on(result.problem.slug, history).sitting
    timing = sitting.timing(time.time()) if sitting else None
    return is_practice(result) and timing is not None and timing.taken_s <= timing.timer_s


def may_be_shown_the_line(history: History, result: Result) -> bool:
    """Without asking for it. An untouched starter has no line at fault."""
    is_untouched = is_starter(result.source, result.problem.signature)
    return not is_untouched and not is_unaided(history, result)


def record_attempt(history: History, result: Result, is_sandboxed: bool = False) -> Timing | None:
    """Returns the state of the timer, if one is running."""
    to_debug = workspace.is_to_debug(result.source.path)
    standing = standing_on(result.problem.slug, history)
    details = {
        "verdict": result.verdict.name,
        "score": result.score,
        "mistake": result.mistake and result.mistake.id,
        "language": result.submission.language.name,
        "cpu_s": round(result.cpu_s, 4),
        "digest": digest_of(result.source),
        "debug": to_debug,
        "path": str(result.source.path.absolute()),
        "seed": result.submission.options.seed,
        "strict": result.submission.options.strict,
        "sandbox": is_sandboxed,
    }
    event = Event(result.problem.slug, ATTEMPT, details)
    history.record(event)
    sitting = standing.debug_sitting if to_debug else standing.sitting
    return sitting.timing(event.at) if sitting else None


def record_help(history: History, problem: Problem) -> None:
    history.record(Event(problem.slug, ANSWER_SEEN, {}))
