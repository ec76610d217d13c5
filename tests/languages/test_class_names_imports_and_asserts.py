"""A class of another name, an import that is missing, and the learner's own checks."""

import re
from pathlib import Path

import pytest

from judge.classroom.choosing import choose
from judge.classroom.uploads import File
from judge.judging.one_input import judge_case
from judge.languages import language_named
from judge.model.program import Source
from judge.model.submission import Options
from tests.samples import LANGUAGES, SWITCH
from tests.support import diagnose, judge_text, line_of, needing, problem_of, shipped

PATHS, TRIE = shipped("unique_paths_iii").read_text(), shipped("implement_trie").read_text()
RENAMED = re.sub(r"\bTrie\b", "PrefixTree", TRIE)
CALLS = {"operations": ["Trie", "insert", "search"], "arguments": [[], ["a"], ["a"]]}
IMPORTS = {
    "cpp": '#include "no_such_header.h"\nint main() { NoSuch::scan(); }\n',
    "csharp": "using No.Such.Library;\n",
    "go": 'import (\n"bufio"\n. "example.org/no/such")\nfunc main() { Go(bufio.ScanLines) }\n',
    "java": "import no.such.Test;\nclass Tests { @Test void check() {} }\n",
    "javascript": 'const { helper } = require("no-such-package");\ntest("a", helper());\n',
    "typescript": 'import "no-such-package";\n',
}


def notes(result):
    return {note.id: note.text for note in result.notes}


def fair_trie(language):
    (path,) = LANGUAGES.glob(f"{language.name}/implement_trie.*")
    return SWITCH.sub("false", path.read_text())


def on_one_input(text, suffix):
    source = Source(Path(f"mine{suffix}"), text)
    return judge_case(problem_of("implement_trie"), source, Options(), CALLS)


@pytest.mark.parametrize(
    "text",
    [
        RENAMED,
        f"class Trie:\n    pass\n{RENAMED}",
        f"{RENAMED}\nclass Helper:\n    def insert(self): ...\n",
        "class Outer:\n    def __init__(self): self.inner = PrefixTree()\n"
        "    def insert(self, w): self.inner.put(w)\n"
        "    def search(self, w): return self.inner.search(w)\n"
        "    def startsWith(self, w): return self.inner.startsWith(w)\n"
        + RENAMED.replace("    def insert(", "    def insert(self, w): ...\n    def put("),
    ],
    ids=["renamed", "its node is called Trie", "a helper comes last", "it wraps another"],
)
def test_the_class_with_the_methods_is_the_solution(text):
    assert on_one_input(text, ".py").failure is None
    answers = choose([File("a.py", "a.py").with_text(text)], [*map(problem_of, ["208", "79"])])
    assert answers.answers["implement_trie"].source


@pytest.mark.slow
def test_another_name_and_a_missing_import_in_each_language(language):
    text = re.sub(r"Trie\b", "PrefixTree", fair_trie(needing(language)))
    text = re.sub(r"(?m)\A(?s:(.*^package .*?\n))?", lambda h: h[0] + IMPORTS[language.name], text)
    result = on_one_input(text, language.suffixes[0])
    assert (result.failure, [*notes(result)]) == (None, ["missing_import"])


@pytest.mark.slow
def test_a_class_of_another_name_gets_its_line_and_a_snippet_that_runs():
    source = Source(Path("a.py"), re.sub(r"\bTrie\b", "PrefixTree", SLIPPED))
    result = diagnose("implement_trie", source, search_s=20)
    assert result.diagnosis.blamed
    assert "PrefixTree()" in result.snippet


SLIPPED = shipped("implement_trie", "mistakes/end_flag_in_loop").read_text()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from leetgo_py import *\n", "print(deserialize(read_line()))\n"),
        ("import no.such.thing as thing\nthing.mount('/drive')\n", ""),
        (
            "import pytest_ish\n",
            "@pytest_ish.mark.case(1)\ndef test(x: pytest_ish.Array[int]): ...",
        ),
    ],
)
def test_an_import_that_the_solution_never_uses_is_a_note(before, after):
    result = judge_text("unique_paths_iii", before + PATHS + after)
    assert (result.failure, [*notes(result)]) == (None, ["missing_import"])


def test_an_import_that_is_used_or_caught_fails_as_ever():
    used = judge_text("unique_paths_iii", "import nmp\ndef uniquePathsIII(g): return nmp.sum(g)")
    assert (used.verdict.name, "No module named 'nmp'" in used.message) == ("RE", True)
    caught = "try:\n    from fast import min\nexcept ImportError:\n    pass\n"
    assert judge_text("unique_paths_iii", caught + PATHS).notes == []


def test_a_misspelt_method_is_named_whatever_the_class_is_called():
    result = on_one_input(RENAMED.replace("startsWith", "startWith"), ".py")
    assert "no method startsWith in PrefixTree" in result.message


CHECK = "assert Solution().uniquePathsIII([[1, 2]]) == 7"


@pytest.mark.parametrize(
    "after",
    [
        f"assert True\n{CHECK}",
        f"if __name__ == '__main__':\n    {CHECK}",
        f"for _ in range(2):\n    {CHECK}",
        f"def test():\n    {CHECK}\nif __name__ == '__main__':\n    test()",
        f"for _ in range(2):\n    {CHECK}\ndef later(): ...",
    ],
)
def test_an_own_check_that_fails_is_a_note_with_its_line(after):
    result = judge_text("unique_paths_iii", f"{PATHS}{after}\n")
    assert result.failure is None
    assert f"on line {line_of(result.source, CHECK)} fails" in notes(result)["own_check_fails"]


def test_an_own_check_that_holds_is_not_mentioned():
    assert judge_text("unique_paths_iii", PATHS + CHECK.replace("7", "1")).notes == []


@pytest.mark.slow
@pytest.mark.parametrize("check", ["console.assert(false);", 'require("assert").ok(false);'])
def test_an_own_check_in_javascript(check):
    text = fair_trie(needing(language_named("javascript"))) + check
    result = diagnose("implement_trie", Source(Path("a.js"), text))
    assert result.failure is None
    assert f"on line {line_of(result.source, check)} fails" in notes(result)["own_check_fails"]
