"""--case runs one input."""

import json
import shlex

import pytest
from support import exist_that, kata, kata_json, shipped

from judge.catalog import find_problem
from judge.catalog.typed_input import read_case
from judge.model.errors import CannotJudge
from judge.model.submission import DEFAULT_SEED

CASE = {"board": [["a", "b"], ["c", "d"]], "word": "abd"}


def read(typed):
    return read_case(find_problem("word_search"), typed, DEFAULT_SEED)


@pytest.mark.parametrize(
    "typed",
    [
        json.dumps(CASE),
        json.dumps(CASE, indent=2),
        'board = [["a","b"],["c","d"]], word = "abd"',
        '[["a","b"],["c","d"]]\n"abd"',
        "word='abd', board=['ab', 'cd']",
        "'ab/cd', 'abd'",
    ],
)
def test_an_input_may_be_written_in_several_ways(typed):
    assert read(typed) == CASE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_input_may_be_in_a_file(encoding, tmp_path):
    path = tmp_path / "my case [1].json"
    path.write_bytes(json.dumps(CASE, indent=2).replace("\n", "\r\n").encode(encoding))
    assert read(str(path)) == CASE


def test_a_hidden_input_is_named_by_its_test_and_number():
    assert [read(typed)["word"] for typed in ("examples", "examples:3")] == ["SEE", "ABCB"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("'abcdefg', 'a'", 'the bound "columns: 1 to 6"'),
        ("'a', ''", 'the bound "letters in the word: 1 to 15"'),
        ("'ab/c', 'a'", "of one length"),
        ("board='a'", "its keys must be board, word"),
        ("board=[[1]], word='a'", "a list of lists of letters"),
        ("board='a', word=exit()", "cannot read"),
        ("'a', 'a', 'a'", "cannot read"),
        ("[" * 5000, "cannot read"),
        ("examples:4", "examples:1 to examples:3"),
        ("examples:x", "examples:1 to examples:3"),
        ("nothing.json", "neither a test nor a file"),
        ("", "neither a test nor a file"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_input_is_refused_with_its_cause(typed, words):
    with pytest.raises(CannotJudge) as refusal:
        read(typed)
    assert words in str(refusal.value)


def test_the_argument_that_a_report_offers_repeats_its_failure():
    path = shipped("word_search_ii", "mistakes/cell_reused")
    offered = shlex.split(kata("212", path).stdout.rpartition("add: ")[2])
    again = kata_json("212", path, *offered)
    assert again["verdict"] == "WA"
    assert again["counterexample"] == kata_json("212", path)["counterexample"]


def test_all_the_prints_are_shown_even_when_the_answer_is_right(tmp_path):
    (tmp_path / "mine.py").write_text(
        exist_that("for n in range(900): print('step', n)", "return True")
    )
    done = kata("79", tmp_path / "mine.py", "--case", json.dumps(CASE))
    assert done.returncode == 0
    assert done.stdout.count("step") == 900
    assert "It may still fail the hidden tests." in done.stdout
    assert "Accepted" not in done.stdout
