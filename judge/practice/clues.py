"""Hints about a failed attempt. They climb from its symptom to its line to the diff."""

from pathlib import Path
from typing import NamedTuple

from judge.diagnosis import diagnose, search_allowance_s, with_its_speed
from judge.judging import Progress, judge
from judge.languages import is_starter
from judge.model.problem import Problem
from judge.model.result import Result
from judge.model.submission import DEFAULT_SEED, Options
from judge.practice import workspace
from judge.practice.attempts import digest_of
from judge.practice.history import CLUE, Event, History
from judge.practice.standing import standing_on
from judge.system.source import read_source

SYMPTOM, LINE, DIFF = 1, 2, 3


class Clue(NamedTuple):
    step: int
    result: Result


def next_clue(
    history: History, problem: Problem, file: Path | None, progress: Progress
) -> Clue | None:
    """About this file or else the last that was judged, as it now stands.

    None if it passes, or if all its clues have been given.
    """
    standing = standing_on(problem.slug, history)
    last, path = standing.last_attempt, file or standing.last_path
    if not path or not (file or path.is_file()):
        return None
    source = read_source(path)
    is_the_last = not file or digest_of(source) == last.get("digest")
    if is_the_last and last.get("verdict") not in ("WA", "RE"):
        return None
    step = standing.clues.get(digest_of(source), 0) + 1
    if step > last_step(problem) or is_starter(source, problem.signature):
        return None
    options = Options(last.get("seed") or DEFAULT_SEED, bool(last.get("strict")), score=False)
    result = judge(problem, source, options, progress)
    if not result.may_have_a_repair:
        return None
    search_s = search_allowance_s(result.submission.language, True) if step >= LINE else 0.0
    result = diagnose(result, progress, search_s, remembers=True)
    if step == DIFF and not result.diagnosis.lead:
        result = with_its_speed(result)
    details = {
        "step": DIFF if search_s and not result.diagnosis.blamed else step,
        "digest": digest_of(source),
    }
    history.record(Event(problem.slug, CLUE, details))
    return Clue(step, result)


def last_step(problem: Problem) -> int:
    if problem.reveals("repair"):
        return DIFF
    return LINE if problem.reveals("line") else SYMPTOM


def file_meant(history: History, problem: Problem) -> Path:
    """The latest in solutions/ or, if there is none, the one that was last judged."""
    last = standing_on(problem.slug, history).last_path
    if last and last.is_file() and not workspace.attempts(problem.slug):
        return last
    return workspace.latest_attempt(problem)
