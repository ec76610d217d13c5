"""Deep recursion on the Pythons that limit recursion through C."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, judge_file, lacking, shipped

pytestmark = pytest.mark.slow

# It prints whether recursion through @cache got deep, after the layout was described as given.
TRIAL = """
import functools, sys, threading
from harness import depth
layout = depth._FIELDS_BEFORE[sys.version_info[:2]]
depth._FIELDS_BEFORE[sys.version_info[:2]] = layout[0] + {pointers}, layout[1] + {ints}
down = functools.cache(lambda n: n and down(n - 1))
def trial():
    depth.allow_depth(30_000)
    try: print(down(30_000) == 0)
    except RecursionError: print(False, sys.getrecursionlimit())
threading.stack_size(250 * 2**20)
threading.Thread(target=trial).start()
"""


@pytest.fixture(params=["3.12", "3.13"])
def python(request):
    found = shutil.which(f"python{request.param}")
    asked = [found, "-c", "import sys; print(sys.executable)"]
    path = found and subprocess.run(asked, capture_output=True, text=True).stdout.strip()
    return path or lacking(f"Python {request.param} is not installed")


def trial(python, pointers=0, ints=0):
    command = [python, "-Bc", TRIAL.format(pointers=pointers, ints=ints)]
    folder = ROOT / "judge" / "languages" / "python"
    return subprocess.check_output(command, cwd=folder, text=True).split()


def test_the_limit_is_lifted(python):
    assert trial(python) == ["True"]


@pytest.mark.parametrize(("pointers", "ints"), [(0, -1), (0, 1), (0, 2), (1, 0), (3, 1)])
def test_nothing_is_written_where_the_layout_is_not_as_expected(python, pointers, ints):
    assert trial(python, pointers, ints) == ["False", "121000"]


def test_a_cached_recursion_is_accepted(python, monkeypatch):
    monkeypatch.setattr(sys, "_base_executable", python)
    path = shipped("increasing_paths", "accepted/cached_sum")
    assert judge_file("increasing_paths", path).verdict.name == "AC"
