"""Judge the same files under several seeds, while the machine's speed swings."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from benchmarks.neighbour import a_busy_neighbour
from benchmarks.solutions import problem_of
from benchmarks.table import Request, Table, log
from judge.catalog import all_problems
from judge.diagnosis import diagnose
from judge.judging import judge
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.pace import pace_now
from judge.system.source import read_source

_SEEDS, _FILES = 5, 40


def measure(request: Request) -> Table:
    files = []
    for problem in all_problems():
        files.append((problem.slug, problem.folder / "reference.py"))
        files += [(problem.slug, m.path) for m in problem.mistakes if m.verdict is Verdict.TLE]
    files = request.sample(files, _FILES)
    seeds = [f"seed {number}" for number in range(max(2, request.size(_SEEDS)))]
    runs = [(slug, path, seed) for seed, (slug, path) in product(seeds, files)]
    with a_busy_neighbour(), ProcessPoolExecutor() as pool:
        outcomes = list(pool.map(_outcome, *zip(*runs, strict=True)))
    reports = defaultdict[Path, set[str]](set)
    for (_, path, _), (report, _) in zip(runs, outcomes, strict=True):
        reports[path].add(report)
    changed = [path for path in reports if len(reports[path]) > 1]
    for path in changed:
        log(f"{path}: {sorted(reports[path])}")
    paces = [pace for _, pace in outcomes]
    row = len(files), len(seeds), len(changed), f"{min(paces):.1f} to {max(paces):.1f}"
    return Table(["Files", "Runs of each", "Files that changed", "Pace"], [row])


def _outcome(slug: str, path: Path, seed: str) -> tuple[str, float]:
    """What must not change in the report, and the machine's pace after the run."""
    result = diagnose(judge(problem_of(slug), read_source(path), Options(seed, score=False)))
    words = [result.verdict.name]
    if result.mistake:
        words.append(result.mistake.id)
    words += [note.id for note in result.notes if note.id == "grows_too_fast"]
    return " ".join(words), pace_now()
