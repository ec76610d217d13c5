"""Cases as people type or paste them, one at a time or in a file."""

import pytest

from judge.catalog.typed_input import cases_in_file
from tests.support import problem_of

AB = {"board": [["a", "b"]], "word": "ab"}


@pytest.mark.parametrize(
    "text",
    [
        "board=['ab'], word='ab'  # A comment.",
        "--case \"board=['ab'], word='ab'\"",
        '{"board": "ab", "word": "ab"}',
        '[["a","b"]]\n"ab"',
        'board =\n[["a","b"]]\nword =\n"ab"',
        'board = [\n  ["a", "b"],\n\n],\nword = "ab"',
        'Example 1:\n\nInput: board = ["ab"], word = "ab"\nOutput: true\nExplanation: It\'s [so.',
        'Input\nboard =\n[["a","b"]]\nword =\n"ab"\n\nOutput\nfalse\nExpected\ntrue',
        "Wrong Answer\nLast Executed Input\n['ab']\n'ab'\nUse Testcase\nConstraints:\n\nm <= 6",
        "[[\u201ca\u201d,\xa0\u201cb\u201d]], \u201cab\u201d",
    ],
)
def test_a_case_as_people_type_or_paste_it(tmp_path, text):
    (tmp_path / "a.cases").write_text(f"{text}\n\n{text}\n", encoding="utf-8-sig", newline="\r\n")
    found = cases_in_file(problem_of("word_search"), tmp_path / "a.cases", "")
    assert [case for _, case in found] == [AB, AB]


def test_a_class_as_leetcode_writes_it(tmp_path):
    text = 'Input\n["Trie", "search"]\n[[], ["a"]]\nOutput\n[null, false]\n\nExplanation\nTrie t;'
    (tmp_path / "a.cases").write_text(text)
    assert cases_in_file(problem_of("implement_trie"), tmp_path / "a.cases", "") == [
        (2, {"operations": ["Trie", "search"], "arguments": [[], ["a"]]})
    ]
