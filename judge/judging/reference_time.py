"""How long a problem's reference takes, for an accepted report to be set against."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from judge.catalog.files import content_digest
from judge.judging import judge
from judge.judging.limits import pace_of
from judge.model.result import Result
from judge.system import cache
from judge.system.source import read_source

_FILE = "times.json"


def beside_the_reference(result: Result) -> Result:
    """The reference is judged once, and its times are kept as they would be at the baseline."""
    problem, options = result.problem, result.submission.options
    pace = pace_of(options)

    def make(draft: Path) -> None:
        reference = read_source(problem.folder / "reference.py")
        timed = judge(problem, reference, options._replace(score=False, strict=False))
        (draft / _FILE).write_text(json.dumps(None if timed.failure else timed.cpu_s / pace))

    inputs = _FILE, sys.version, content_digest(problem.folder), str(options.stretch)
    with suppress(OSError):  # Without a cache, it is not worth judging twice on every run.
        entry = cache.find_or_make(cache.cache_folder(cache.TESTS) / cache.entry_name(inputs), make)
        baseline_s = json.loads((entry / _FILE).read_bytes())
        return result._replace(reference_cpu_s=baseline_s and baseline_s * pace)
    return result
