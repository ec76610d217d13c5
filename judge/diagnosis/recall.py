"""Keeping what a search has found, so that each command tells the same story, and at once."""

import json
from contextlib import suppress
from functools import cache as once
from pathlib import Path

from judge.catalog.cached_tests import digest_of_the_tests
from judge.catalog.files import content_digest
from judge.model.diagnosis import Diagnosis, Lead, Repair, Suspect
from judge.model.result import Result
from judge.system import cache
from judge.system.disk import write
from judge.system.places import PACKAGE

_FILE = "found.json"


def recalled(result: Result, is_thorough: bool) -> Diagnosis | None:
    """What a search of that kind found for this very file."""
    entry = _entry(result, is_thorough)
    if not cache.find(entry):
        return None
    repair, lead, searched_s = json.loads((entry / _FILE).read_bytes())
    return result.diagnosis._replace(
        repair=repair and Repair(repair[0], [Suspect(*each) for each in repair[1]], *repair[2:]),
        lead=lead and Lead(lead[0], Suspect(*lead[1]), *lead[2:]),
        reason=None if repair else result.diagnosis.reason,
        searched_s=searched_s,
    )


def remember(result: Result, is_thorough: bool) -> None:
    """A search that found nothing may have been short of time, so it is not kept."""
    _, repair, lead, _, searched_s = result.diagnosis
    if repair or lead:
        files = {_FILE: json.dumps([repair, lead, searched_s])}
        with suppress(OSError):
            cache.find_or_make(_entry(result, is_thorough), lambda draft: write(draft, files))


def _entry(result: Result, is_thorough: bool) -> Path:
    problem, source, language, options = result.submission
    terms = source.text, source.companions, language.name, options.seed, options.strict, is_thorough
    failed = result.failed_test and result.failed_test.family.name
    name = cache.entry_name(
        ["search", _own_digest(), digest_of_the_tests(problem), json.dumps([terms, failed])]
    )
    return cache.cache_folder(cache.TESTS) / name


@once
def _own_digest() -> str:
    return "".join(content_digest(PACKAGE / each, []) for each in ("diagnosis", "languages"))
