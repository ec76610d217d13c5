"""A mock interview: a problem with no title, a clock, the examples alone, and one submission."""

import random
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from judge.catalog import all_problems, find_problem
from judge.catalog.guide import read_guide
from judge.catalog.starters import starter_text
from judge.catalog.statement import read_statement
from judge.judging import judge
from judge.judging.crash_site import with_crash_site
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Language
from judge.model.result import Result
from judge.model.submission import Options
from judge.model.verdict import Group
from judge.practice import workspace
from judge.practice.history import INTERVIEW, START, Event, History
from judge.practice.standing import Sitting, as_clock, standing_on, standings
from judge.system.source import read_source

TITLE = "Interview"


@dataclass(frozen=True)
class Interview:
    problem: Problem
    path: Path
    sitting: Sitting


def under_way(history: History) -> Interview | None:
    events = [each for each in history.events() if each.kind == INTERVIEW]
    if not events or not Path(events[-1].details.get("path") or "").is_file():
        return None
    last = events[-1]
    path = workspace.as_typed(Path(last.details["path"]))
    return Interview(
        find_problem(last.problem), path, Sitting(last.at, last.details.get("timer_s"))
    )


def begin(history: History, language: Language, timer_s: float) -> Interview:
    problem, folder = _chosen(history), workspace.folder() / "interviews"
    folder.mkdir(parents=True, exist_ok=True)
    text = starter_text(problem, language, TITLE)
    paths = (folder / f"interview_{number}{language.suffixes[0]}" for number in count(1))
    path = next(each for each in paths if workspace.write_new(each, text))
    history.record(Event(problem.slug, START, {"timer_s": timer_s, "fresh": True}))
    event = Event(problem.slug, INTERVIEW, {"path": str(path.absolute()), "timer_s": timer_s})
    history.record(event)
    return Interview(problem, path, Sitting(event.at, timer_s))


def end(history: History, interview: Interview) -> None:
    history.record(Event(interview.problem.slug, INTERVIEW, {"path": None}))


def _chosen(history: History) -> Problem:
    """One that is new or due. One whose task names its technique would give the answer away."""
    standing = standings(history.events())
    askable = [each for each in all_problems() if not _names_its_technique(each)]
    for wanted in ("new", "due"), ("started", "tried"), ("solved",):
        if fitting := [each for each in askable if standing[each.slug].status in wanted]:
            return random.choice(fitting)
    raise CannotJudge("there is no problem that can be asked without naming its technique")


def _names_its_technique(problem: Problem) -> bool:
    technique = problem.technique.lower()
    return bool(technique) and technique in read_statement(problem).task.lower()


def on_the_examples(interview: Interview) -> Result:
    """With no name, no smaller input and no line, as in a real interview."""
    problem = interview.problem
    examples = [each for each in problem.families if each.group is Group.EXAMPLES]
    untitled = replace(problem, title=TITLE, families=examples or problem.families[:1])
    result = judge(untitled, read_source(interview.path), Options(score=False))
    if result.failure:
        return result._replace(failure=with_crash_site(result.failure, result.submission))
    return result


def review(history: History, interview: Interview, result: Result | None) -> Iterator[str]:
    """As Markdown. `result` is None if they gave up."""
    problem, sitting = interview.problem, interview.sitting
    if follow_up := read_statement(problem).follow_up:
        yield f"## The interviewer's follow-up\n\n{follow_up}"
    title = f"The problem was **{problem.title}**."
    if problem.technique:
        title += f" Its technique is {problem.technique}."
    taken_s = time.time() - sitting.began_at
    took = as_clock(taken_s)
    if result:
        spare_s = (sitting.timer_s or 0) - taken_s
        took += f", with {as_clock(abs(spare_s))} {'to spare' if spare_s >= 0 else 'over the time'}"
    points = [title, f"{_outcome(result)} You took {took}."]
    if standing_on(problem.slug, history).had_help:
        points.append("You had help with it.")
    if complexity := read_guide(problem).complexity:
        points.append(f"Be ready to give its cost. {complexity}".replace("\n", " "))
    points.append(f"Your file stays in `{interview.path}`.")
    explaining = workspace.command("explain", problem.slug)
    points.append(f"To compare it with the reference: `{explaining}`")
    yield "## Review\n\n" + "\n".join(f"- {each}" for each in points)


def _outcome(result: Result | None) -> str:
    if not result:
        return "You did not submit an answer."
    test = result.failed_test
    if not result.failure:
        return "Your answer was accepted."
    if not test:
        return "Your answer did not compile."
    if test.family.group is Group.EXAMPLES:
        return "Your answer failed an example. Always run the examples before you submit."
    return f"Your answer passed the examples, but failed on an input that is {test.family.about}."
