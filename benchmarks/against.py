"""Time accepted Python runs beside those of an earlier commit.

nox -s against -- COMMIT [PROBLEM...]
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from benchmarks.solutions import chosen_problems
from benchmarks.timing import ROOT, Command, in_turns

_ROUNDS = 21


def run_from(root: Path, slug: str) -> Command:
    boot = f"import sys; sys.path.insert(0, {str(root)!r}); import judge.__main__"
    return sys.executable, "-c", boot, slug, "mine.py"


def main(commit: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, ratios = Path(name), []
        subprocess.run(["git", "archive", commit, "-o", folder / "then.zip"], cwd=ROOT, check=True)
        shutil.unpack_archive(folder / "then.zip", folder / "then")
        print(f"| Problem | {commit} | Now | Ratio |\n| --- | --- | --- | --- |")
        for problem in chosen_problems(names):
            if (folder / "then" / "problems" / problem.slug).is_dir():
                shutil.copy(problem.folder / "reference.py", folder / "mine.py")
                runs = {str(root): run_from(root, problem.slug) for root in (folder / "then", ROOT)}
                then_s, now_s = in_turns(runs, folder, _ROUNDS).values()
                ratios.append(now_s / then_s)
                cells = f"{then_s:.3f} s | {now_s:.3f} s | {ratios[-1]:.2f}"
                print(f"| {problem.slug} | {cells} |", flush=True)
        print(f"\nThe geometric mean of the ratios is {geometric_mean(ratios):.2f}.")


if __name__ == "__main__":
    main(*sys.argv[1:] or ["HEAD"])
