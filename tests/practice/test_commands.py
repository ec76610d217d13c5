"""The learner's commands, from an empty folder."""

import os
import re
import subprocess
from contextlib import contextmanager
from functools import partial

import pytest

from judge.catalog import all_problems, find_problem
from judge.catalog.files import code_of
from judge.catalog.guide import read_guide
from judge.cli import main
from judge.report import screen
from tests.support import KATA, environment, kata, kata_json, shipped, wait_until

SLUG = "unique_paths_iii"
RIGHT, WRONG = (code_of(shipped(SLUG, name)) for name in ("reference", "mistakes/cell_reused"))


@pytest.fixture
def run(tmp_path):
    return partial(kata, cwd=tmp_path)


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "solutions" / f"{SLUG}.py"


def test_from_the_first_command_to_a_solved_problem(run, mine):
    listed = run().stdout.splitlines()
    assert [listed[1], listed[2].split()[0]] == ["Backtracking on a board", "maze_paths"]
    assert listed[3].split() == ["word_search", "*", "79", "medium", "new", "backtracking"]
    assert sum(" * " in line for line in listed) == 5
    assert listed[-1] == "Next: kata start word_search"
    run("start", SLUG, "--timer", "25")
    mine.write_text(WRONG)
    assert "Time so far: 0:" in run(SLUG).stdout
    assert run().stdout.endswith(f"kata watch {SLUG}\n")
    mine.write_text(RIGHT)
    assert re.search(r"0:(00 of 25:00, 25:00|\d\d of 25:00, 24:)", report := run(SLUG).stdout)
    assert report.endswith("Next: kata start word_search\n")
    entry = next(each for each in kata_json("progress")["problems"] if each["slug"] == SLUG)
    assert (entry["status"], entry["attempts"]) == ("solved", 2)
    assert entry["mistakes"] == {"cell_reused": 1}
    assert 0 < entry["best_time_s"] < 120
    assert "cell_reused  once" in run("progress").stdout
    assert "## The reference" in run("explain").stdout


def test_start_never_overwrites_and_fresh_keeps_every_earlier_file(run, mine):
    run("start", SLUG)
    starter = mine.read_text()
    for text in "first", "second":
        mine.write_text(text)
        run("start", SLUG)
        assert mine.read_text() == text
        run("start", SLUG, "--fresh")
        assert mine.read_text() == starter
    assert [path.read_text() for path in sorted(mine.parent.glob("earlier/*"))] == [
        "first",
        "second",
    ]


def test_debug_gives_each_mistake_in_turn_without_its_header(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mistakes, given = find_problem(SLUG).mistakes, []
    for _ in mistakes:
        main(["start", SLUG, "--debug", "--fresh"])
        given.append((tmp_path / "solutions" / f"{SLUG}.debug.py").read_text())
    assert sorted(given) == sorted(code_of(mistake.path) for mistake in mistakes)
    assert not [text for text in given if "Looks right" in text]
    assert kata_json(SLUG, cwd=tmp_path)["verdict"] == "WA"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["start", SLUG, "--timer", "0"], "--timer takes minutes"),
        (["start", SLUG, "--timer", "nan"], "--timer takes minutes"),
        (["start", SLUG, "--debug", "--language", "go"], "written in Python"),
        (["hint", SLUG, "--step", "9"], "hints 1 to 4"),
        (["explain", SLUG, "nonsense"], "choose from cached_without_path"),
        (["watch"], "begin with: kata start word_search"),
        (["watch", SLUG, "absent.py"], "there is no file"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(arguments, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 2
    assert words in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_each_hint_goes_one_step_further(capsys):
    for step in 1, 2, 3, 4, 4:
        main(["hint", SLUG])
        assert capsys.readouterr().out.count(" of 4: ") == step


def test_explain_asks_first(run):
    assert "class Solution" not in run("explain", SLUG, typed="n\n").stdout
    unanswered = run("explain", SLUG)
    assert (unanswered.returncode, unanswered.stdout) == (2, "")
    shown = run("explain", SLUG, typed="y\n").stdout
    mistakes = len(find_problem(SLUG).mistakes)
    assert shown.count("```diff") == shown.count("  expected  ") == mistakes


def test_every_problem_has_a_guide_and_a_place_in_the_order():
    problems = all_problems()
    assert len({problem.order for problem in problems}) == len(problems)
    for problem in problems:
        guide = read_guide(problem)
        assert len(guide.hints) >= 3
        assert all([guide.approach, guide.complexity, problem.difficulty, problem.technique])


@contextmanager
def watching(folder, *arguments):
    log = folder / "watch.log"
    with log.open("w") as out:
        command = [*KATA, "watch", *map(str, arguments)]
        process = subprocess.Popen(command, cwd=folder, env=environment(), stdout=out, stderr=out)
    try:
        yield log
    finally:
        process.terminate()
        process.wait(30)


def test_watch_judges_each_save_however_it_is_made(run, mine, tmp_path):
    run("start", SLUG)
    with watching(tmp_path) as log:
        assert wait_until(lambda: "Write your solution in" in log.read_text())
        assert "A grid has one start" in log.read_text()
        assert "(RE)" not in log.read_text()
        mine.write_text(WRONG)
        assert wait_until(lambda: "(cell_reused)" in log.read_text())
        mine.rename(mine.with_suffix(".py~"))
        mine.with_name(".swap").write_text(RIGHT)
        mine.with_name(".swap").rename(mine)
        assert wait_until(lambda: "(AC)" in log.read_text())
    assert sum(each["attempts"] for each in kata_json("progress")["problems"]) == 2


def test_a_save_cancels_the_run_in_flight(tmp_path):
    path, began = tmp_path / "my file.py", tmp_path / "began"
    path.write_text(
        f"import time\nopen({str(began)!r}, 'w').close()\n"
        "until = time.time() + 20\nwhile time.time() < until: pass\n" + RIGHT
    )
    with watching(tmp_path, SLUG, path) as log:
        assert wait_until(began.exists)
        path.write_text(RIGHT)
        assert wait_until(lambda: "(AC)" in log.read_text())
        assert "(TLE)" not in log.read_text()
    assert sum(each["attempts"] for each in kata_json("progress")["problems"]) == 1


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("kata wa", ["watch"]),
        ("kata word_s", ["word_search", "word_search_ii"]),
        ("kata start ma", ["maximum_xor", "maze_paths"]),
        ("kata start maze_paths --language ja", ["java", "javascript"]),
        ("kata word_search --str", ["--stretch", "--strict"]),
    ],
)
def test_completion(line, offered, run, tmp_path):
    out = tmp_path / "completions"
    asked = {"COMP_LINE": line, "COMP_POINT": str(len(line)), "_ARGCOMPLETE": "1"}
    run(**asked, _ARGCOMPLETE_STDOUT_FILENAME=os.fspath(out))
    assert sorted(out.read_text().split()) == offered


@pytest.mark.parametrize(
    "name", ["start", "watch", "hint", "explain", "new", "grade", "completion"]
)
def test_help_has_examples(name, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    assert f"examples:\n  kata {name}" in capsys.readouterr().out


def test_no_help_is_too_wide_or_has_a_stray_indent(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    with pytest.raises(SystemExit):
        main(["--help"])
    shown = capsys.readouterr().out
    assert "\n\nWith no arguments, it lists the problems and suggests the next one.\n\n" in shown
    assert max(map(len, shown.splitlines())) <= 80


def test_a_hint_is_about_the_file_that_is_named(run, tmp_path):
    (tmp_path / "right.py").write_text(RIGHT)
    (tmp_path / "my file.py").write_text(WRONG)
    run(SLUG, "right.py")
    shown = run("hint", SLUG, "my file.py").stdout
    assert shown.startswith("Hint 1 on my file.py: what goes wrong.")
    assert shown.endswith(f"kata hint {SLUG} 'my file.py'\n")
    assert run("hint", SLUG, "right.py").stdout.startswith("Hint 1 of 4")
    assert "there is no file" in run("hint", SLUG, "absent.py").stderr


def test_show_gives_the_signature_in_the_learners_language(run):
    assert "def uniquePathsIII(self" in run("show", SLUG).stdout
    run("start", SLUG, "--language", "java")
    shown = run("show", SLUG).stdout
    assert ("public int uniquePathsIII(int[][]" in shown, "def " in shown) == (True, False)
    assert "func exist(" in run("show", "79", "--language", "go").stdout


@pytest.mark.parametrize("height", [24, 40])
def test_the_list_leaves_room_for_the_prompt(height, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(screen, "size", lambda: os.terminal_size((80, height)))
    main([])
    shown = capsys.readouterr().out.splitlines()
    assert len(shown) < height
    assert {each.slug for each in all_problems()} <= {line.partition(" ")[0] for line in shown}
    assert ("Tries" in shown) == (height == 40)
