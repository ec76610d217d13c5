"""One row for each student and problem: the answer that counts, and when it came."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from judge.classroom.assignment import Assignment
from judge.classroom.attempts import Attempt
from judge.classroom.choosing import ERROR, MISSING, Answer
from judge.classroom.jobs import with_its_name
from judge.classroom.lateness import Lateness, deduction_in_words, lateness_at
from judge.classroom.overrides import Override
from judge.classroom.people import Person
from judge.classroom.sites import CANVAS
from judge.classroom.store import Record
from judge.classroom.timeline import BY_AN_EXTENSION, BY_THE_INSTRUCTOR, Timeline
from judge.classroom.wording import listed
from judge.report.screen import printable

_ABSENT = Answer(verdict=MISSING, message="On the roster, but no submission is clearly theirs.")
_UNREAD = Answer(verdict=ERROR, message="Their download has not been graded for this problem yet.")


@dataclass(eq=False)
class Row:
    person: Person
    problem: str
    answer: Answer
    override: Override
    attempt: Attempt | None = None
    lateness: Lateness = field(default_factory=Lateness)
    overruled: Lateness | None = None
    """What the facts say, where the override gives another time."""
    record: Record = field(default_factory=dict)
    """What the judge made of its source."""
    same_as: str = ""

    @property
    def verdict(self) -> str:
        return str(self.record.get("verdict", self.answer.verdict))

    @property
    def message(self) -> str:
        return self._named(self.record.get("message", self.answer.message))

    @property
    def mistake(self) -> str:
        return str((self.record.get("mistake") or {}).get("id", ""))

    @property
    def judged_score(self) -> int | None:
        score: int | None = self.record.get("score", self.answer.score)
        return score

    @property
    def score(self) -> float | None:
        """Before any penalty."""
        return self.override.score if self.override.sets_the_grade else self.judged_score

    @property
    def late_percent(self) -> float | None:
        """None if it would cost something, and the time is not known."""
        if self.override.sets_the_grade or (self.lateness.percent is None and not self.score):
            return 0
        return self.lateness.percent

    @property
    def score_after_penalty(self) -> float:
        return (self.score or 0) * (1 - (self.late_percent or 0) / 100)

    def feedback(self, level: str) -> str:
        if "feedback" in self.record:
            return self._named(self.record["feedback"][level])
        if self.answer.score is not None:
            return f"{self.problem} is {self.verdict}. {printable(self.message)}\n"
        # The doubt may name another student's file.
        cause = "Your instructor will look into it." if self.person.doubt else self.message
        return f"{self.problem} was not judged. {printable(cause)}\n"

    def arithmetic(self) -> list[str]:
        """How the score that counts follows from the judge's."""
        # The penalty's own sentences give the time.
        decided = str(replace(self.override, received=None) if self.late_percent else self.override)
        said = [decided] if decided else []
        if self.override.sets_the_grade:
            if self.override.score is not None and self.judged_score is not None:
                said.insert(0, f"The judge's score was {self.judged_score}.")
            return said
        said += self.lateness.explained()
        if self.score and self.late_percent:
            said.append(deduction_in_words(self.score, self.score_after_penalty))
        return said

    def _named(self, text: str) -> str:
        return with_its_name(text, self.answer.source) if self.answer.source else text


def rows_of(
    people: Sequence[Person],
    assignment: Assignment,
    overrides: Mapping[tuple[Person, str], Override],
) -> list[Row]:
    return [
        _row(person, problem.slug, overrides.get((person, problem.slug), Override()), assignment)
        for person, problem in product(people, assignment.problems)
    ]


def _row(person: Person, slug: str, override: Override, assignment: Assignment) -> Row:
    """The last attempt that has anything for the problem is the one that counts."""
    choices = person.choices
    timeline = Timeline(choices, assignment)
    answers = {each: c.answers[slug] for each, c in choices.items() if slug in c.answers}
    answers = {each: a for each, a in answers.items() if not _is_cleared_up(a, each, choices)}
    given = [attempt for attempt, answer in answers.items() if answer.verdict != MISSING]
    if not given:
        return Row(person, slug, _for_no_answer(person, answers), override)
    attempt, *rivals = timeline.last(given)
    answer = answers[attempt]
    if any(not _is_the_same(answer, answers[each]) for each in rivals):
        stamps = listed([each.stamp or each.name for each in [attempt, *rivals]])
        files = tuple(file for each in [attempt, *rivals] for file in answers[each].files)
        message = f"It is not clear which attempt is the last: {stamps}."
        answer = Answer(verdict=ERROR, message=message, files=files)
    copies = [each for each in choices if each is attempt or each.holds(answer.files)]
    lateness = _lateness(person, copies, override, timeline)
    if not override.received:
        return Row(person, slug, answer, override, attempt, lateness)
    decided = lateness_at(override.received, BY_THE_INSTRUCTOR, lateness.due, assignment)
    return Row(person, slug, answer, override, attempt, decided, lateness)


def _for_no_answer(person: Person, answers: Mapping[Attempt, Answer]) -> Answer:
    if not person.choices:
        return Answer(verdict=ERROR, message=person.doubt) if person.doubt else _ABSENT
    # An earlier release looked only for the problems that the assignment had then.
    is_partly_kept = any(each.kept and each.kept.source for each in person.choices)
    if not answers or (is_partly_kept and not any(each.kept for each in answers)):
        return _UNREAD
    return next(iter(answers.values()))


def _is_cleared_up(answer: Answer, attempt: Attempt, attempts: Iterable[Attempt]) -> bool:
    """To take files out of a download and grade it again is to decide a doubt about them."""
    return answer.verdict == ERROR and any(
        each.run > attempt.run
        and each.folder == attempt.folder
        and {*each.files} < {*attempt.files}
        for each in attempts
    )


def _is_the_same(one: Answer, other: Answer) -> bool:
    return [file.digest for file in one.files] == [file.digest for file in other.files]


def _lateness(
    person: Person, copies: Sequence[Attempt], override: Override, timeline: Timeline
) -> Lateness:
    assignment = timeline.assignment
    sites_own = person.member.own_deadline if person.member and assignment.due else None
    due = override.due or sites_own or assignment.due
    lateness = timeline.lateness(copies, due)
    # Canvas's mark is about the deadline that the instructor has just replaced.
    if override.due and lateness.source == CANVAS and lateness.is_late:
        return replace(lateness, source=BY_AN_EXTENSION, is_late=False, percent=0)
    return lateness
