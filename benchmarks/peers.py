"""Put the same small cases and the same solution through this judge and through others."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.random_inputs import random_inputs
from benchmarks.table import Request, Table
from benchmarks.timing import KATA, Command, in_turns
from judge.catalog import find_problem
from judge.catalog.hidden_tests import reference_solver
from judge.system.disk import write

_CASES = 100
_FILES = {
    "main.py": """\
import json
from mine import Solution
print(json.dumps(sorted(Solution().findWords(**json.loads(input())))))
""",
    "floor.py": """\
import json
from mine import Solution
for case, expected in json.load(open("cases.json")):
    assert sorted(Solution().findWords(**case)) == expected
""",
    "test_mine.py": """\
import json, pytest
from mine import Solution
@pytest.mark.parametrize("case, expected", json.load(open("cases.json")))
def test_case(case, expected):
    assert sorted(Solution().findWords(**case)) == expected
""",
    "checks/.cs50.yml": "check50: true\n",
    "checks/__init__.py": """\
import json, pathlib, check50
def add(name, case, expected):
    def check():
        run = check50.run("python3 main.py").stdin(json.dumps(case), prompt=False)
        run.stdout(json.dumps(expected), regex=False).exit(0)
    check.__name__ = check.__qualname__ = check.__doc__ = name
    globals()[name] = check50.check()(check)
cases = json.loads(pathlib.Path(__file__).with_name("cases.json").read_text())
for number, pair in enumerate(cases):
    add(f"case_{number}", *pair)
""",
    "own/sample/problem.py": """\
import json
from judge.kit import CHAR, STRING, Definition, Family, Group, Signature, list_of
cases = [case for case, _ in json.load(open("cases.json"))]
takes = {"board": list_of(list_of(CHAR)), "words": list_of(STRING)}
PROBLEM = Definition(
    title="Sample",
    signature=Signature("findWords", takes, list_of(STRING), any_order=True),
    bounds=[],
    families=[Family("sample", Group.SMALL, "small", lambda _: cases, 1.0)],
)
""",
}
_COMMANDS: dict[str, Command] = {
    "No judge": [sys.executable, "floor.py"],
    "kata": [*KATA, "sample", "mine.py", "--problems", "own"],
    "pytest": ["env", "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1", "pytest", "-q", "test_mine.py"],
    "oj test -j 2": ["oj", "test", "-c", "python3 main.py", "-j", "2"],
    "check50": ["check50", "--dev", "checks", "-o", "ansi"],
}


def measure(request: Request) -> Table:
    count = request.size(_CASES)
    with tempfile.TemporaryDirectory() as scratch:
        _write_the_tests(Path(scratch), count)
        times = in_turns(_COMMANDS, Path(scratch), rounds=3)
    rows = [[name, f"{each:.2f} s", f"{each / times['kata']:.1f}"] for name, each in times.items()]
    return Table([f"{count} small cases", "Time", "As a multiple of kata's"], rows)


def _write_the_tests(folder: Path, count: int) -> None:
    problem = find_problem("word_search_ii")
    cases = [case for case in random_inputs(problem, 2 * count) if len(case["board"]) <= 4][:count]
    pairs = list(zip(cases, map(sorted, reference_solver(problem)(cases)), strict=True))
    write(
        folder, {**_FILES, "cases.json": json.dumps(pairs), "checks/cases.json": json.dumps(pairs)}
    )
    for number, (case, expected) in enumerate(pairs):
        write(
            folder / "test",
            {f"{number}.in": f"{json.dumps(case)}\n", f"{number}.out": f"{json.dumps(expected)}\n"},
        )
    for copy in "mine.py", "own/sample/reference.py":
        shutil.copy(problem.folder / "reference.py", folder / copy)
