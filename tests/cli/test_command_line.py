"""Names, exit statuses and JSON: what scripts rely on."""

import pytest

from judge.catalog import find_problem
from tests.support import exist_that, kata, kata_json, shipped

SLUG = "unique_paths_iii"
HEAVY = (
    "argcomplete",
    "hypothesis",
    "judge.solver",
    "judge.authoring.verify",
    "rich",
    "starlette",
    "tree_sitter",
    "watchfiles",
)


@pytest.mark.parametrize("typed", ["word_search_ii", "word-search-ii", "Word Search II", "212"])
def test_a_problem_may_be_typed_in_several_ways(typed):
    assert find_problem(typed).slug == "word_search_ii"


def test_an_accepted_report():
    done = kata(SLUG, shipped(SLUG))
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Accepted")


def test_the_json_of_an_accepted_run():
    report = kata_json(SLUG, shipped(SLUG))
    wanted = {"format": 1, "problem": SLUG, "language": "python", "verdict": "AC", "score": 100}
    assert (
        report.items() >= {**wanted, "counterexample": None, "mistake": None, "notes": []}.items()
    )
    groups = list(dict.fromkeys(test["group"] for test in report["tests"]))
    assert groups == ["examples", "edges", "small", "large", "speed"]
    for test in report["tests"]:
        assert test.keys() == {"name", "group", "verdict", "cpu_s", "limit_s"}
        assert 0 <= test["cpu_s"] <= test["limit_s"]


def test_the_json_is_alone_on_stdout_whatever_is_printed(tmp_path):
    body = "import os", "print('{')", "os.write(1, b'{\"value\":true}\\n')", "return False"
    (tmp_path / "mine.py").write_text(exist_that(*body))
    report = kata_json("word_search", tmp_path / "mine.py")
    example = report["counterexample"]
    assert (report["verdict"], example["expected"], example["got"]) == ("WA", True, False)
    assert example["input"].keys() == {"board", "word"}
    assert report["score"] == 0  # A constant earns nothing.
    assert report["tests"][-1]["verdict"] == "SKIP"
    assert kata("word_search", tmp_path / "mine.py").returncode == 1


def test_without_a_file_it_judges_the_one_in_solutions(tmp_path):
    (tmp_path / "solutions").mkdir()
    (tmp_path / "solutions" / f"{SLUG}.py").write_text(shipped(SLUG).read_text())
    assert kata("980", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["word_serch", "mine.py"], "did you mean word_search?"),
        (["word_search_2", "mine.py"], "did you mean word_search_ii?"),
        (["verfy"], "did you mean verify?"),
        (["word_search", "mien.py"], "did you mean mine.py?"),
        (["word_search", "."], "is a folder"),
        (["word_search", "big.py"], "limit of 1 MB"),
        (["word_search", "notes.txt"], "must end in"),
        (["word_search", "mine.py", "--jsno"], "--jsno"),
        (["word_search"], "there is no file"),
    ],
)
def test_no_verdict_is_status_2_and_one_line(arguments, words, tmp_path):
    for name, text in {"mine.py": "", "notes.txt": "", "big.py": "#" * (2**20 + 1)}.items():
        (tmp_path / name).write_text(text)
    done = kata(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr


def test_list_and_show():
    listed = kata_json("list")
    assert listed["format"] == 1
    entry = next(each for each in listed["problems"] if each["slug"] == SLUG)
    assert (entry["title"], entry["leetcode"], entry["status"]) == ("Unique Paths III", 980, "new")
    assert "## Bounds" in kata("show", "980").stdout


def test_an_accepted_run_imports_nothing_heavy():
    imported = kata(SLUG, shipped(SLUG), PYTHONPROFILEIMPORTTIME="1").stderr
    assert "judge.judging.batches" in imported
    assert not [name for name in HEAVY if name in imported]
