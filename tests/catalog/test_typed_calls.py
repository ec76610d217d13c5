"""A class's calls, typed as LeetCode writes them."""

import re

import pytest

from judge.catalog.typed_input import read_case
from judge.model.errors import CannotJudge
from tests.support import problem_of


@pytest.mark.parametrize(
    "typed",
    [
        '["Trie","insert","search"]\n[[],["ab"],["a"]]',
        "operations=['Trie', 'insert', 'search'], arguments=[[], ['ab'], ['a']]",
    ],
)
def test_calls_are_read_as_leetcode_writes_them(typed):
    assert read_case(problem_of("208"), typed, "") == {
        "operations": ["Trie", "insert", "search"],
        "arguments": [[], ["ab"], ["a"]],
    }


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ('["insert"], [["a"]]', "only the first is Trie"),
        ('["Trie", "delete"], [[], ["a"]]', "has no operation 'delete'"),
        ('["Trie", "insert"], [[]]', "one list for each operation"),
        ('["Trie", "insert"], [[], "a"]', "must be the list [word]"),
        ('["Trie", "insert"], [[], [true]]', "word must be a string"),
    ],
)
def test_malformed_calls_are_refused(typed, words):
    with pytest.raises(CannotJudge, match=re.escape(words)):
        read_case(problem_of("208"), typed, "")
