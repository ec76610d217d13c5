"""The ledger as class.json holds it. Each file's text is stored apart, under its digest."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from judge.classroom.attempts import Attempt, EarlierAnswer
from judge.classroom.ledger import Ledger
from judge.classroom.roster import Member
from judge.classroom.store import Store
from judge.classroom.uploads import File

_TIMES = "at", "in_worksheet", "seen", "received", "received_by", "handed_in_at", "own_deadline"


def save_ledger(ledger: Ledger, store: Store) -> None:
    attempts = []
    for attempt in ledger.attempts:
        store.keep_texts({f.digest: f.text for f in attempt.files if f.text is not None})
        files = [_as_json(replace(file, text=None)) for file in attempt.files]
        kept = attempt.kept and asdict(attempt.kept)
        attempts.append(_as_json(attempt) | {"files": files, "kept": kept})
    members = [_as_json(each) | {"aliases": sorted(each.aliases)} for each in ledger.members]
    store.replace_facts(vars(ledger) | {"attempts": attempts, "members": members})


def load_ledger(facts: dict[str, Any], store: Store) -> Ledger:
    attempts = []
    for stored in facts["attempts"]:
        files = tuple(File(**each, text=store.text(each["digest"])) for each in stored["files"])
        kept = stored["kept"] and EarlierAnswer(**stored["kept"])
        attempts.append(Attempt(**_from_json(stored, files=files, kept=kept)))
    members = [
        Member(**_from_json(each, aliases=frozenset(each["aliases"]))) for each in facts["members"]
    ]
    return Ledger(**_from_json(facts, attempts=attempts, members=members))


def _as_json(thing: object) -> dict[str, Any]:
    return {
        name: value.isoformat() if isinstance(value, datetime) else value
        for name, value in vars(thing).items()
        if value is not None
    }


def _from_json(stored: dict[str, Any], **converted: object) -> dict[str, Any]:
    times = {name: datetime.fromisoformat(stored[name]) for name in stored.keys() & _TIMES}
    return stored | times | converted
