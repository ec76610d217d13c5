"""`pytest --kata`."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT, environment, kata, kata_json, shipped, slipped

II = "word_search_ii"
WRONG = slipped(shipped(II), "            board[row][column] = letter\n", "")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDKATA_SEARCH_S", "50")
    (tmp_path / "solutions").mkdir()
    (tmp_path / "solutions" / f"{II}.py").write_text(WRONG.text)
    return lambda *words, **more: kata(*words, cwd=tmp_path, **more)


@pytest.fixture
def file(run, tmp_path):
    return tmp_path / "solutions" / f"{II}.py"


def run_pytest(folder, *words, typed=""):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *map(str, words)]
    return subprocess.run(
        command,
        cwd=folder,
        env=environment(),
        input=typed,
        capture_output=True,
        text=True,
        timeout=100,
    )


@pytest.mark.slow
def test_pytest_makes_an_item_of_each_hidden_test(file, tmp_path):
    file.write_text(WRONG.text.replace("list[str]) ->", "List[str]) ->"))
    tests = kata_json(II, file)["tests"]
    shown = run_pytest(
        tmp_path, "--kata", "solutions", "-rA", "-k", "not all_a_board and not shared_prefix"
    ).stdout
    for test in tests[:-2]:
        outcome = "PASSED" if test["verdict"] == "AC" else "FAILED"
        assert f"{outcome} solutions/{II}.py::{test['name']}" in shown
    assert "is on the board" in shown


@pytest.mark.slow
def test_pytest_times_out_a_slow_file_and_has_room_for_a_deep_one(tmp_path):
    slow = f"{shipped(II, 'mistakes/found_words_kept')}::all_a_board"
    done = run_pytest(tmp_path, "--kata", slow, "--kata-problem", "212")
    assert (done.returncode, "Timeout" in done.stdout) == (1, True)
    deep = f"{shipped('increasing_paths')}::long_climb"
    assert (
        run_pytest(tmp_path, "--kata", deep, "--kata-problem=2328", "--timeout=60").returncode == 0
    )


def test_pdb_opens_in_the_learners_code_under_pytest(file, tmp_path):
    file.write_text(WRONG.text.replace("node = parent[", "node = 1 / 0 + parent["))
    shown = run_pytest(
        tmp_path, "--kata", f"{file}::one_cell", "--pdb", typed="p letter * 3\nq\n"
    ).stdout
    assert re.search(r"visit\(\).*'([a-z])\1\1'", shown, re.DOTALL)


def test_the_plug_in_is_inert_without_its_flag(tmp_path):
    (tmp_path / "test_it.py").write_text(
        "import sys\ndef test_it(): assert 'judge.catalog' not in sys.modules\n"
    )
    assert "1 passed" in run_pytest(tmp_path).stdout


def test_pytest_says_when_it_cannot_tell_the_problem(tmp_path):
    done = run_pytest(tmp_path, "--kata", ROOT / "noxfile.py")
    assert done.returncode == 4
    assert "--kata-problem" in done.stderr


@pytest.mark.parametrize("endless_on", ["one_cell", "all_a_board"])
@pytest.mark.slow
def test_without_sigalrm_a_timeout_ends_only_its_own_test(tmp_path, endless_on):
    """As on Windows. The second test's input is large, so its call has a thread of its own."""
    (tmp_path / f"{II}.py").write_text("def findWords(board, words):\n    while True: pass\n")
    tests = f"{II}.py::{endless_on}", f"{II}.py::examples"
    done = run_pytest(tmp_path, "--kata", *tests, "--timeout-method=thread")
    assert "2 failed" in done.stdout
    assert done.stdout.count("Timeout: it was still running") >= 2
