"""Watching with keys, the interview, and what the learner is told to do next."""

import os
import re
import shlex
import subprocess
import threading
from contextlib import contextmanager, suppress
from functools import partial

import pytest

from judge.catalog import all_problems
from judge.catalog.files import code_of
from judge.catalog.starters import starter_text
from judge.cli import main
from judge.languages import all_languages, is_starter
from judge.model.program import Source
from judge.practice.history import ATTEMPT, Event, History
from tests.support import KATA, environment, kata, kata_json, problem_of, shipped, wait_until

SLUG = "unique_paths_iii"
RIGHT, WRONG = (code_of(shipped(SLUG, name)) for name in ("reference", "mistakes/cell_reused"))


@pytest.fixture
def run(tmp_path):
    return partial(kata, cwd=tmp_path)


@pytest.fixture
def only_one_is_new():
    for problem in all_problems():
        if problem.slug != SLUG:
            History().record(Event(problem.slug, ATTEMPT, {"verdict": "AC", "digest": "d"}))


class Terminal:
    def __init__(self, descriptor):
        self._descriptor, self._shown = descriptor, bytearray()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._descriptor, 4096):
                self._shown += data

    def press(self, key):
        self._shown.clear()
        os.write(self._descriptor, key.encode())

    def shows(self, words):
        return wait_until(lambda: words in " ".join(self._shown.decode(errors="replace").split()))


@contextmanager
def in_a_terminal(folder, *words, program=KATA):
    pty, termios = map(pytest.importorskip, ("pty", "termios"))
    ours, theirs = pty.openpty()
    settings, name = termios.tcgetattr(theirs), os.ttyname(theirs)
    # A new session makes the first terminal that it opens its own.
    command = ["sh", "-c", f'exec "$@" <{name} >{name} 2>&1', "sh", *program, *words]
    variables = environment(NO_COLOR="1")
    with subprocess.Popen(command, cwd=folder, env=variables, start_new_session=True) as process:
        try:
            yield Terminal(ours)
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert termios.tcgetattr(ours) == settings
    os.close(theirs)
    os.close(ours)


def test_watch_takes_keys_and_shows_the_clock(run, tmp_path):
    run("start", SLUG, "--timer", "10")
    with in_a_terminal(tmp_path, "watch") as terminal:
        assert terminal.shows("A grid has one start")
        assert terminal.shows("left h: hint s: statement t: trace r: run a: add n: next q: quit")
        (tmp_path / "solutions" / f"{SLUG}.py").write_text(WRONG)
        assert terminal.shows("Time so far")
        for key, words in ("h", "Hint 1"), ("t", "a second time"), ("s", "Follow-up"):
            terminal.press(key)
            assert terminal.shows(words)
        for key, words in ("a", "is saved in"), ("r", "Your case on line 3"):
            terminal.press(key)
            assert terminal.shows(words)
        (tmp_path / "solutions" / f"{SLUG}.py").write_text(f"{WRONG}#")
        assert terminal.shows("Your own cases that fail: 1 of 1.")
        terminal.press("n")
        assert terminal.shows("Write your solution in solutions/number_of_islands.py")
        terminal.press("q")


@pytest.mark.parametrize("under_way", [None, "elsewhere.py"])
def test_n_opens_the_problem_that_watch_and_the_list_name(run, tmp_path, under_way):
    slug, shown = "word_search", "Write your solution in solutions/word_search.py"
    if under_way:
        slug, shown = "subsets", "Subsets, elsewhere.py"
        (tmp_path / under_way).write_text("def subsets(nums): return []")
        run(slug, under_way)
    (tmp_path / "mine.py").write_text(RIGHT)
    with in_a_terminal(tmp_path, "watch", SLUG, "mine.py") as terminal:
        assert terminal.shows("Accepted after")
        assert terminal.shows(f"Next, press n for {slug}.")
        assert slug in run().stdout.splitlines()[-1].split()
        terminal.press("n")
        assert terminal.shows(shown)
        terminal.press("q")


def test_the_keys_work_after_ctrl_z_and_fg(run, tmp_path):
    run("start", SLUG)
    with in_a_terminal(tmp_path, program=["bash", "--norc", "-i"]) as terminal:
        terminal.press(f"unset HISTFILE; {shlex.join(KATA)} watch\n")
        assert terminal.shows("q: quit")
        terminal.press("\x1a")
        assert terminal.shows("Stopped")
        terminal.press("fg; exit\n")
        assert terminal.shows("q: quit")
        terminal.press("s")
        assert terminal.shows("Follow-up")
        terminal.press("q")


@pytest.mark.slow
def test_an_interview_runs_only_the_examples_until_it_is_submitted(run, tmp_path, only_one_is_new):
    asked, mine = run("interview").stdout, tmp_path / "solutions" / "interviews" / "interview_1.py"
    assert "A grid has one start" in asked
    assert not re.search(
        "(?i)unique.paths|backtracking|980", asked + mine.read_text().split("class")[0]
    )
    assert run().stdout.endswith("kata interview\n")
    mine.write_text("def uniquePathsIII(grid):\n    return 2 * (grid[1][1] == 0)\n")
    mine.with_suffix(".cases").write_text("[[1, 0], [2, 0]]")
    tried = run("interview").stdout
    assert "The examples pass." in tried
    assert ("Your own cases: 0 of 1 right." in tried, SLUG in tried) == (True, False)
    assert next(p for p in kata_json("progress")["problems"] if p["slug"] == SLUG)["attempts"] == 0
    ended = run("interview", "--submit")
    assert ended.returncode == 1
    for words in "chessboard", "**Unique Paths III**", "passed the examples, but failed":
        assert words in ended.stdout
    assert "no interview is under way" in run("interview", "--submit").stderr


def test_an_interview_by_keys_asks_before_it_submits(tmp_path, only_one_is_new):
    with in_a_terminal(tmp_path, "interview") as terminal:
        assert terminal.shows("s: submit")
        (tmp_path / "solutions" / "interviews" / "interview_1.py").write_text(RIGHT)
        assert terminal.shows("The examples pass.")
        terminal.press("s")
        assert terminal.shows("Submit, and end the interview?")
        terminal.press("y")
        assert terminal.shows("Your answer was accepted.")


@pytest.mark.parametrize("asked", [[], ["hint", SLUG], ["explain", SLUG, "cell_reused", "--yes"]])
@pytest.mark.slow
def test_progress_tells_a_solve_with_help_from_one_without(run, tmp_path, asked):
    (tmp_path / "mine.py").write_text(RIGHT)
    run(*asked)
    run(SLUG, "mine.py")
    entry = next(each for each in kata_json("progress")["problems"] if each["slug"] == SLUG)
    assert (entry["status"], entry["with_help"]) == ("solved", bool(asked))
    assert ("with help" in run("progress").stdout) == bool(asked)


@pytest.mark.slow
def test_next_never_points_to_an_accepted_file(run, tmp_path):
    run("start", SLUG)
    (tmp_path / "solutions" / f"{SLUG}.py").write_text(RIGHT)
    run(SLUG)
    (tmp_path / "other.py").write_text(WRONG)
    run(SLUG, "other.py")
    assert run().stdout.endswith(f"Next, go on with other.py: kata watch {SLUG} other.py\n")
    (tmp_path / "other.py").unlink()
    assert run().stdout.endswith("Next: kata start word_search\n")


def test_explain_shows_the_reference_in_the_learners_language(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    main(["start", SLUG, "--language", "go"])
    capsys.readouterr()
    main(["explain", SLUG, "--yes"])
    shown = capsys.readouterr().out
    assert (
        shown.index("## Approach") < shown.index("```go\n// Backtracking") < shown.index("```diff")
    )
    assert "# Key line" not in shown.partition("```diff")[2]


@pytest.mark.parametrize("problem", all_problems(), ids=lambda problem: problem.slug)
def test_a_starter_carries_the_task_and_an_example(problem):
    for each in all_languages():
        text = starter_text(problem, each)
        assert re.search(r"(?s)Example:.*[#/]     \S.*Bounds:", text)
        assert is_starter(Source(problem.folder / f"x{each.suffixes[0]}", text), problem.signature)


def test_the_core_problems_have_a_reference_in_every_language():
    for number in "79", "212", "1032", "1219", "980":
        suffixes = {path.suffix for path in problem_of(number).folder.glob("reference.*")}
        assert suffixes == {each.suffixes[0] for each in all_languages()}
