"""What has been handed in, over all the runs into one folder."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from judge.classroom.choosing import ERROR, MISSING, Chosen, choose
from judge.classroom.store import Store
from judge.classroom.students import CANVAS, Student
from judge.classroom.terms import Terms


@dataclass(frozen=True)
class Answer:
    """To one problem. It has either a source to judge or a verdict."""

    file: str = ""
    source: str = ""
    """The name under which the store keeps it."""
    verdict: str = ""
    message: str = ""
    score: int | None = None
    late: bool = False
    """Whether the site says so."""
    at: str = ""
    """When it was handed in, if that is known."""
    run: int = 0
    work: str = ""
    """The same for the same code, under any name."""
    caution: str = ""


@dataclass(eq=False)
class Handin:
    name: str
    id: str
    site: str
    answers: dict[str, Answer] = field(default_factory=dict)


def all_handins(
    students: Sequence[Student], terms: Terms, store: Store, received: datetime | None
) -> list[Handin]:
    """These students' work joins what the folder has, and replaces their own earlier answers."""
    handins = {(each.id, each.name.casefold()): each for each in _kept(store)}
    run = 1 + max((a.run for each in handins.values() for a in each.answers.values()), default=0)
    for student in students:
        handin = handins.setdefault(
            (student.id, student.name.casefold()), Handin(student.name, student.id, "")
        )
        handin.site = student.site
        at = student.at or (received if student.late or student.site != CANVAS else None)
        chosen = choose(student.uploads, terms.problems, terms.languages, student.earlier)
        for problem, each in zip(terms.problems, chosen, strict=True):
            if isinstance(each, Chosen):
                work = hashlib.sha256(ascii(each.source[1:]).encode()).hexdigest()[:16]
                answer = Answer(
                    each.path, store.keep_source(each.source), work=work, caution=each.caution
                )
            else:
                answer = Answer(verdict=each.status, message=each.cause)
            answer = replace(answer, late=student.late, at=at.isoformat() if at else "", run=run)
            handin.answers[problem.slug] = _of_the_two(handin.answers.get(problem.slug), answer)
    unread = Answer(verdict=ERROR, message="Their files have not been read for this problem yet.")
    for handin in handins.values():
        handin.answers = {each.slug: unread for each in terms.problems} | handin.answers
    return sorted(handins.values(), key=lambda each: (each.name.casefold(), each.id))


def _of_the_two(old: Answer | None, new: Answer) -> Answer:
    if old is None or old.verdict in (MISSING, ERROR):
        return new
    if new.verdict == MISSING or (old.at and new.at and new.at < old.at):
        return old
    if new.work and new.work == old.work:  # The same work is no later for being seen again.
        return replace(new, late=old.late, run=old.run, at=old.at or (new.at if old.late else ""))
    return new


def _kept(store: Store) -> Iterator[Handin]:
    for kept in store.ledger.get("handins", ()):
        answers = {slug: Answer(**answer) for slug, answer in kept["answers"].items()}
        yield Handin(kept["name"], kept["id"], kept["site"], answers)
