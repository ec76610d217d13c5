"""Time a run in each language: of a new file, of an edited one and of an unchanged one.

nox -s builds [-- LANGUAGE...]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.timing import KATA, in_turns
from judge.catalog import all_problems, find_problem
from judge.model.program import Language
from tests.samples import chosen_languages, solution


def build_s(language: Language, folder: Path) -> float:
    """What an edit adds: all of it is the compiler's, but for writing and hashing a few files."""
    source, signature = (
        solution(language, "word_search_ii"),
        find_problem("word_search_ii").signature,
    )
    times = []
    for edit in range(5):
        started = time.perf_counter()
        language.prepare(source._replace(text=f"{source.text}\n// Edit {edit}."), signature, folder)
        times.append(time.perf_counter() - started)
    return median(times)


def main(names: list[str]) -> None:
    print("| Language | First build ever | An edit adds | Unchanged: quickest problem | Slowest |")
    print("| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["GRIDKATA_CACHE"] = str(folder / "cache")
        os.environ["GOCACHE"] = str(folder / "go")
        for language in chosen_languages(names):
            started = time.perf_counter()
            language.prepare(
                solution(language, "word_search"), find_problem("word_search").signature, folder
            )
            first, runs = time.perf_counter() - started, list[float]()
            for problem in all_problems():
                source = solution(language, problem.slug)
                (folder / source.path.name).write_text(source.text, encoding="utf-8")
                command = [*KATA, problem.slug, source.path.name]
                runs += in_turns({"run": command}, folder, rounds=3).values()
            cells = (
                f"{each:.2f} s" for each in (first, build_s(language, folder), min(runs), max(runs))
            )
            print(f"| {language.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
