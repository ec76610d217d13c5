"""Run the benchmarks, and write their tables into docs/figures.md and the README."""

import argparse
import os
import platform
import re
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks import (
    finding_the_line,
    grading,
    likeness,
    margins,
    mutants,
    peers,
    speed,
    steadiness,
    verdicts,
)
from benchmarks.table import Request, Table, log
from benchmarks.timing import ROOT

PAGES = ROOT / "docs" / "figures.md", ROOT / "README.md"
BENCHMARKS: dict[str, Callable[[Request], Table]] = {
    "peers": peers.measure,
    "speed": speed.core_problems,
    "languages": speed.languages,
    "worst": speed.worst_files,
    "mutants": mutants.measure,
    "solutions": verdicts.measure,
    "failing": finding_the_line.in_failing_files,
    "slips": finding_the_line.in_slips,
    "margins": margins.measure,
    "steadiness": steadiness.measure,
    "grading": grading.measure,
    "likeness": likeness.measure,
}


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("nox -s figures --", description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(BENCHMARKS))
    for flag in "--solutions", "--failing":
        about = "people's files, as FOLDER/PROBLEM/FILE, for the table of that name"
        parser.add_argument(
            flag, action="append", default=[], type=folder_of_files, metavar="FOLDER", help=about
        )
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies each sample's size")
    return parser


def folder_of_files(typed: str) -> list[Path]:
    files = [path for path in sorted(Path(typed).resolve().glob("*/*")) if path.is_file()]
    if not files:
        raise argparse.ArgumentTypeError(f"{typed} holds no PROBLEM/FILE")
    return files


def joined(folders: Sequence[Sequence[Path]]) -> list[Path]:
    return [path for files in folders for path in files]


def hardware() -> str:
    """The benchmarks need the sandbox, so this is Linux."""
    model = re.search(r"(?m)^model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, Linux, Python {platform.python_version()}."


def write(name: str, text: str) -> None:
    """Replace what stands between <!--NAME--> and <!--/NAME-->."""
    start, end = f"<!--{name}-->\n", f"<!--/{name}-->"
    pages = [page for page in PAGES if start in page.read_text(encoding="utf-8")]
    if not pages:
        raise SystemExit(f"No page has a place for the table {name}.")
    for page in pages:
        before, _, rest = page.read_text(encoding="utf-8").partition(start)
        page.write_text(before + start + text + rest[rest.index(end) :], encoding="utf-8")


def main() -> None:
    arguments = parser().parse_args()
    if unknown := set(arguments.tables) - set(BENCHMARKS):
        parser().error(f"no table is called {min(unknown)}; choose from {', '.join(BENCHMARKS)}")
    request = Request(arguments.scale, joined(arguments.solutions), joined(arguments.failing))
    folders = {"solutions": request.solutions, "failing": request.failing}
    with tempfile.TemporaryDirectory() as cache:
        # The user's cache may hold repairs, and a search that finds one there measures nothing.
        os.environ["GRIDKATA_CACHE"] = cache
        os.environ.pop("GRIDKATA_SEARCH_S", None)
        for name in arguments.tables or BENCHMARKS:
            if name in folders and not folders[name]:
                log(f"{name} is left as it is, because it needs --{name} FOLDER.")
                continue
            started = time.monotonic()
            table = BENCHMARKS[name](request).markdown()
            write(name, f"\n{table}\n{hardware()}\n")
            print(f"{name}, in {time.monotonic() - started:.0f} s:\n{table}", flush=True)


if __name__ == "__main__":
    main()
