"""Turning what earlier releases kept into a ledger. They kept each answer, and not each file."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from judge.classroom.attempts import Attempt, EarlierAnswer
from judge.classroom.ledger import Ledger
from judge.classroom.ledger_format import load_ledger
from judge.classroom.sites import BLACKBOARD, BRIGHTSPACE, MOODLE, moodles_reply
from judge.classroom.store import Store
from judge.classroom.table import readings
from judge.classroom.uploads import File, digest_of
from judge.model.errors import CannotJudge

_UNREAD = "Their files have not been read"


def open_ledger(store: Store) -> Ledger:
    if store.last_run and "scoring" not in store.last_run and not store.book:
        store.book = _book_from_grades(store.folder / "grades.csv")
    try:
        if "facts" in store.book:
            return load_ledger(store.book["facts"], store)
        handins = store.book.get("handins", ())
        attempts = [attempt for handin in handins for attempt in _attempts(handin, store)]
        return Ledger(attempts, earlier_sources=list(_every_source(store)) if handins else [])
    except (AttributeError, KeyError, TypeError, ValueError):
        raise CannotJudge(
            f"{store.folder / 'class.json'} is damaged; restore it, or choose another --out"
        ) from None


def _attempts(handin: Mapping[str, Any], store: Store) -> Iterator[Attempt]:
    """One for each answer, since each may have come at its own time."""
    name, number, site = handin["name"], handin["id"], handin["site"]
    for slug, answer in handin["answers"].items():
        if answer["message"].startswith(_UNREAD):
            continue
        same = answer.keys() & {"file", "source", "verdict", "message", "score", "caution"}
        kept = EarlierAnswer(slug, **{each: answer[each] for each in same})
        files = tuple(_files(f"{name} ({number})" if number else name, kept, store))
        attempt = Attempt(name, number, site, files, answer["late"], kept=kept)
        attempt.run = answer.get("run", 0)
        at = datetime.fromisoformat(answer["at"]) if answer.get("at") else None
        if site in (BLACKBOARD, BRIGHTSPACE):
            attempt.at = at
        else:
            attempt.received = at
        if not at and not answer["late"]:
            attempt.kept_percent = _charged(f"{number or name}/{slug}", kept, store)
        if site == MOODLE:
            attempt.reply_to = moodles_reply(name, number)
        yield attempt


def _every_source(store: Store) -> Iterator[str]:
    for path in sorted(store.folder.glob("sources/*.json")):
        if source := store.source(path.stem):
            yield f"{digest_of(source.text)}/{source.path.name}"


def _files(owner: str, kept: EarlierAnswer, store: Store) -> Iterator[File]:
    if source := store.source(kept.source):
        for path, text in (kept.file, source.text), *source.companions:
            yield File(f"{owner}/{path}", path).with_text(text)
    elif kept.file:
        yield File(f"{owner}/{kept.file}", kept.file)


def _charged(row: str, kept: EarlierAnswer, store: Store) -> float | None:
    """A time from Moodle's worksheet was not kept, but the penalty that it led to was."""
    grades = store.book.get("grades", {})
    if row in grades:
        same = [grades[row]]
    else:  # A roster may have given the student, or each of a team, another key.
        same = [each for each in grades.values() if each.get("source") == kept.source]
    percents = {each.get("late_percent", 0) for each in same}
    return percents.pop() if len(percents) == 1 else None


def _book_from_grades(path: Path) -> dict[str, Any]:
    """The first release had no class.json and kept no files, so its grades stand as they are."""
    if not path.is_file():
        return {}
    header, *lines = next(readings(path)).lines
    answers, last = defaultdict[tuple[str, str], dict[str, Any]](dict), {}
    for line in lines:
        row = defaultdict(str, zip(header.cells, line.cells, strict=False))
        if row["problem"] and not row["message"].startswith("On the roster"):
            label, number = row["student"].removeprefix("'"), row["student_id"]
            score = int(row["score"]) if row["score"].isdigit() else None
            said = {"verdict": row["verdict"], "score": score}
            more = {"file": row["file"], "message": row["message"], "late": bool(row["late"])}
            answers[number, label.removesuffix(f" ({number})")][row["problem"]] = said | more
            last[f"{number or label}/{row['problem']}"] = said
    return {
        "handins": [
            {"name": name, "id": number, "site": "", "answers": each}
            for (number, name), each in answers.items()
        ],
        "grades": last,
        "posted": {
            number or name: [sum(a["score"] or 0 for a in each.values()) / len(each)]
            for (number, name), each in answers.items()
        },
    }
