"""C++ as it is on macOS, where g++ is clang with its own library."""

import os
import shutil
from pathlib import Path

import pytest

from judge.judging import judge
from judge.judging.one_input import judge_case
from judge.languages import language_named
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from tests.samples import solution
from tests.support import lacking, problem_of, stand_in

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="needs a shell")]

HEAD = "class Solution { public: bool exist(vector<vector<char>>& board, string word) {\n"


@pytest.fixture(autouse=True)
def clang_as_gcc(tmp_path, monkeypatch):
    clang = shutil.which("clang++-19")
    if not clang:
        lacking("clang 19 and its libc++ are not installed")
    stand_in(tmp_path / "g++", f'exec {clang} -stdlib=libc++ "$@"')
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)


def outcome(rest):
    source, case = Source(Path("mine.cpp"), HEAD + rest), {"board": [["a"]], "word": "a"}
    result = judge_case(problem_of("word_search"), source, Options(), case)
    lines = [frame.line for frame in result.failure.frames] if result.failure else []
    return result.verdict, lines[-1:], result.message


def test_files_are_judged_and_their_faults_are_placed():
    """One test, so that the harnesses are built once."""
    fair = solution(language_named("cpp"), "word_search")
    assert judge(problem_of("word_search"), fair, Options()).verdict is Verdict.AC
    for rest, verdict, lines, words in [
        ("mt19937 random; cout << setw(3) << random(); return 1; } };", Verdict.AC, [], "right"),
        ("return board[0][9]; } };", Verdict.RE, [2], "an index is out of range"),
        ("return board.at(9)[0]; } };", Verdict.RE, [2], "it threw std::out_of_range"),
        ("list<int> l; sort(l.begin(), l.end()); return 1; } };", Verdict.CE, [2], "compiler"),
        ("return 1; }", Verdict.CE, [1], "expected '}'"),
    ]:
        found = outcome(rest)
        assert found[:2] == (verdict, lines), found
        assert words in found[2]
