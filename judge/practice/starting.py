"""Beginning a problem: from a starter, or from a mistake that is to be found."""

import random
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from judge.catalog.files import code_of
from judge.catalog.starters import starter_text
from judge.languages import default_language, is_starter, language_named, language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Language
from judge.practice import workspace
from judge.practice.history import ATTEMPT, DEBUG, START, Event, History
from judge.practice.standing import standing_on
from judge.system.source import read_source

_LONGEST_TIMER_MINUTES = 600


@dataclass(frozen=True)
class Started:
    path: Path
    is_new: bool
    set_aside: Path | None
    is_blank: bool = False


def timer_seconds(minutes: float | None) -> float | None:
    if minutes is not None and not 0 < minutes <= _LONGEST_TIMER_MINUTES:
        raise CannotJudge(f"--timer takes minutes, above 0 and up to {_LONGEST_TIMER_MINUTES}")
    return minutes and 60 * minutes


def language_meant(typed: str | None, history: History, problem: Problem | None = None) -> Language:
    """The one typed, or else that of their latest work on this problem, or on any."""
    if typed:
        return language_named(typed)
    if problem:
        for path in reversed(workspace.attempts(problem.slug)):
            language = language_of(path)
            with suppress(CannotJudge):
                # A clone comes with starters in the default language, which nobody chose.
                is_chosen = language != default_language()
                if is_chosen or not is_starter(read_source(path), problem.signature):
                    return language
    attempts = [each for each in history.events() if each.kind == ATTEMPT]
    own = [each for each in attempts if problem and each.problem == problem.slug]
    for attempt in reversed(own or attempts):
        with suppress(CannotJudge):
            return language_named(str(attempt.details.get("language")))
    return default_language()


def start(
    history: History,
    problem: Problem,
    language: Language | None,
    fresh: bool,
    timer_s: float | None,
) -> Started:
    """Without a language: the default or, to begin afresh, the one that was last used."""
    own = [path for path in workspace.attempts(problem.slug) if not workspace.is_to_debug(path)]
    language = language or (language_of(own[-1]) if fresh and own else default_language())
    starter = starter_text(problem, language)
    started = _write(workspace.path_for(problem, language), starter, fresh)
    is_blank = is_starter(read_source(started.path), problem.signature)
    is_under_way = standing_on(problem.slug, history).is_open
    if started.is_new or timer_s or (is_blank and not is_under_way):
        history.record(Event(problem.slug, START, {"timer_s": timer_s, "fresh": is_blank}))
    return replace(started, is_blank=is_blank)


def start_debugging(
    history: History,
    problem: Problem,
    language: Language | None,
    fresh: bool,
    timer_s: float | None,
) -> Started:
    """Each mistake is given once before any is given again."""
    theirs = default_language()
    if language and language != theirs:
        raise CannotJudge(f"the mistakes are written in {theirs.title}; leave out --language")
    if not problem.mistakes:
        raise CannotJudge(f"{problem.slug} has no mistakes/ to debug; start it without --debug")
    given = standing_on(problem.slug, history).debugged
    mistake = min(problem.mistakes, key=lambda each: (given.count(each.id), random.random()))
    path = workspace.path_for(problem, language_of(mistake.path), to_debug=True)
    started = _write(path, code_of(mistake.path), fresh)
    if started.is_new or timer_s:
        details = {"timer_s": timer_s, "mistake": mistake.id if started.is_new else None}
        history.record(Event(problem.slug, DEBUG, details))
    return started


def _write(path: Path, text: str, fresh: bool) -> Started:
    earlier = workspace.set_aside(path) if fresh and path.exists() else None
    return Started(path, workspace.write_new(path, text), earlier)
