"""Count the verdicts on solutions that people have published."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.solutions import problem_of
from benchmarks.table import Request, Table, log
from judge.judging import judge
from judge.model.errors import CannotJudge
from judge.model.submission import Options
from judge.system.process import sandbox
from judge.system.process.confinement import confined
from judge.system.source import read_source

_FILES = 200
_OUTCOMES = "AC", "TLE", "MLE", "WA", "RE", "CE", "No verdict"


def measure(request: Request) -> Table:
    paths = request.sample(request.solutions, _FILES)
    with ProcessPoolExecutor() as pool:
        counts = Counter(pool.map(_outcome, paths))
    row = [f"{len(paths)} of {len(request.solutions)}", *(counts[each] for each in _OUTCOMES)]
    return Table(["Files", *_OUTCOMES], [row])


def _outcome(path: Path) -> str:
    label = f"{path.parent.name}/{path.name}"
    with confined(sandbox()):
        try:
            result = judge(problem_of(path.parent.name), read_source(path), Options(score=False))
        except CannotJudge as error:
            log(f"{label}: {error}")
            return "No verdict"
    if result.failure:
        test = result.failed_test
        log(f"{label}: {result.verdict.name}", test.family.name if test else "")
    return result.verdict.name
