"""The ledger's attempts, by the name that they came under, with what each one answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.classroom.assignment import Assignment
from judge.classroom.attempts import Attempt, EarlierAnswer
from judge.classroom.choosing import ERROR, GONE, Answer, Choice, choose
from judge.classroom.store import Store


@dataclass(eq=False)
class Handin:
    name: str
    id: str
    site: str
    choices: dict[Attempt, Choice] = field(default_factory=dict)


def handins_of(attempts: Sequence[Attempt], assignment: Assignment, store: Store) -> list[Handin]:
    """In the order in which they first came."""
    handins: dict[tuple[str, str], Handin] = {}
    for attempt in sorted(attempts, key=lambda each: each.run):
        handin = handins.setdefault(attempt.student, Handin(attempt.name, attempt.id, ""))
        handin.site = handin.site or attempt.site
        if attempt.kept:
            choice = Choice({attempt.kept.problem: _as_answer(attempt, attempt.kept, store)})
        else:
            choice = choose(attempt.files, assignment.problems, assignment.languages)
        handin.choices[attempt] = choice
    return list(handins.values())


def _as_answer(attempt: Attempt, kept: EarlierAnswer, store: Store) -> Answer:
    source = store.source(kept.source)
    if kept.source and not source:
        return Answer(kept.file, verdict=ERROR, message=GONE, files=attempt.files)
    return Answer(
        kept.file, source, kept.verdict, kept.message, attempt.files, kept.caution, kept.score
    )
