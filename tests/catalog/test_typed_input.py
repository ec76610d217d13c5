"""The ways in which one input may be typed."""

import json

import pytest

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
