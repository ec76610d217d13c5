"""`kata run`, the file of cases, and several --case flags."""

from functools import partial

import pytest

from judge.catalog.typed_input import cases_in_file
from judge.model.errors import CannotJudge
from judge.system.disk import write
from tests.support import exist_that, kata, kata_json, problem_of, shipped

RIGHT = shipped("word_search").read_text()
REUSING = shipped("word_search", "mistakes/cell_reused").read_text()
AB = {"board": [["a", "b"]], "word": "ab"}


@pytest.fixture
def run(tmp_path):
    write(tmp_path, {"solutions/word_search.py": RIGHT})
    return partial(kata_json, "run", "79", cwd=tmp_path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# One.\n['ab'], 'ab'\n['a1'], 'a'", "line 3: that is not a valid input"),
        ("['ab'], 'ab'\n['ab']", "line 2: .*keys must be board, word"),
        ("board=['ab']\nboard=['cd'], word='c'", "line 1: .*keys must be board, word"),
        ("\n[['a', 'b'], 'ab'", "line 2: cannot read"),
    ],
)
def test_a_slip_in_the_file_is_refused_by_its_line(tmp_path, text, words):
    (tmp_path / "a.cases").write_text(text)
    with pytest.raises(CannotJudge, match=words):
        cases_in_file(problem_of("word_search"), tmp_path / "a.cases", "")


def test_the_examples_then_the_saved_cases_then_each_flag(run, tmp_path):
    printing = RIGHT.replace("rows, columns =", "print(word); rows, columns =")
    write(tmp_path / "solutions", {"word_search.py": printing, "word_search.cases": "'ab', 'ba'"})
    cases = run("--case", "'ab', 'ab'", "--case", "'ab', 'aa'")["cases"]
    assert [(each["printed"], each["got"]) for each in cases[3:]] == [
        ("ba\n", True),
        ("ab\n", True),
        ("aa\n", False),
    ]
    assert [each["label"] for each in cases[:3]] == ["Example 1", "Example 2", "Example 3"]
    assert all(each["is_right"] and each["expected"] == each["got"] for each in cases)
    assert kata("run", "79", cwd=tmp_path).returncode == 0
    assert not any(each["attempts"] for each in kata_json("progress")["problems"])


def test_a_crash_does_not_stop_the_cases_after_it(run, tmp_path):
    write(tmp_path, {"solutions/word_search.py": exist_that("return word[3] == 'x'")})
    last, *_ = reversed(cases := run("--case", "'a', 'a'", "--case", "'a', 'bbbb'")["cases"])
    assert (cases[-2]["verdict"], cases[-2]["line"], last["is_right"]) == ("RE", 2, True)


def test_a_file_that_does_not_load_is_said_so_once(run, tmp_path):
    write(tmp_path, {"solutions/word_search.py": "def exist(:"})
    done = kata("run", "79", cwd=tmp_path)
    assert (done.returncode, done.stdout.count("SyntaxError")) == (1, 1)
    assert not any(each["is_right"] for each in run()["cases"])


@pytest.mark.slow
def test_a_failing_input_is_saved_once_and_stays_tested(run, tmp_path):
    pasted = "Input: board = ['ab'], word = 'ab'\nOutput: true"
    write(tmp_path / "solutions", {"word_search.py": REUSING, "word_search.cases": pasted})
    failing = kata_json("79", "--save", cwd=tmp_path)["counterexample"]["input"]
    assert "already" in kata("79", "--save", cwd=tmp_path).stdout
    assert [(e["input"], e["is_right"]) for e in run()["cases"][3:]] == [
        (AB, True),
        (failing, False),
    ]


def test_judging_runs_every_case_flag_and_tracing_refuses_several(tmp_path):
    write(tmp_path, {"mine.py": REUSING})
    words = "79", "mine.py", "--case", "'ab', 'aba'", "--case", "'ab', 'ab'"
    report = kata_json(*words, cwd=tmp_path)
    assert (report["verdict"], [each["verdict"] for each in report["tests"]]) == (
        "WA",
        ["WA", "AC"],
    )
    assert kata(*words, cwd=tmp_path).stdout.endswith("1 of 2 inputs right.\n")
    assert "give --case once" in kata("trace", *words, cwd=tmp_path).stderr
