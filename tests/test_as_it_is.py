"""A class of another name, an import that is missing, a notebook, and the learner's own checks."""

import json
import re
from pathlib import Path

import pytest
from conformance import FOLDER, SWITCH
from support import diagnose, judge_file, judge_text, line_of, needing, problem_of, shipped

from judge.classroom.choosing import choose
from judge.classroom.uploads import File
from judge.judging.one_input import judge_case
from judge.languages import language_named
from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.model.submission import Options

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
    (path,) = FOLDER.glob(f"{language.name}/implement_trie.*")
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


STEPS = re.search(r"STEPS = .*", PATHS)[0]
WITHOUT_STEPS = PATHS.replace(STEPS, "")


@pytest.mark.parametrize(
    "cells",
    [
        [f"! pip install -q \\\n  x\nfiles = !ls\n%load_ext autoreload\n{PATHS}"],
        ["STEPS = []", f"STEPS.extend(({STEPS[8:]}))", "display(never_defined)", WITHOUT_STEPS],
        [f"%%time\n{WITHOUT_STEPS}", f"%time {STEPS}", "Solution?", "%%timeit\nSTEPS = []"],
        [f"%%writefile mine.py\n{PATHS}", "!python mine.py"],
        [f"%%writefile mine.py\n{STEPS}", f"from mine import STEPS as S\n{WITHOUT_STEPS}"],
        [PATHS, "%%writefile old.py\nclass Solution: ...", "%%bash\nfor f in *; do ls; done"],
        ["x = 1", f"from __future__ import annotations\ndef f(x: Unknown): ...\n{PATHS}"],
        ["class Solution:\n    def uniquePathsIII(self", PATHS],
        [PATHS, "for grid in grids:\n    print(Solution().uniquePathsIII(grid))"],
    ],
    ids="shell calls time written imported unused future draft loop".split(),  # noqa: SIM905
)
def test_a_notebook_that_is_right_in_jupyter(tmp_path, cells):
    assert judge_notebook(tmp_path, [{"source": each} for each in cells]).failure is None


def judge_notebook(folder, cells, **more):
    cells = [{"cell_type": "code", **each} for each in cells]
    (folder / "a.ipynb").write_text(json.dumps({"cells": cells, **more}))
    return judge_file("unique_paths_iii", folder / "a.ipynb")


def test_a_notebooks_interrupted_demo_is_not_run_and_its_last_typo_is_not_hidden(tmp_path):
    endless = "def wait():\n    while True: ...\nwait()"
    interrupted = {"source": endless, "outputs": [{"output_type": "error"}]}
    assert judge_notebook(tmp_path, [interrupted, {"source": PATHS}]).failure is None
    typo = {"source": "class Solution\n    pass"}
    assert judge_notebook(tmp_path, [{"source": PATHS}, typo]).verdict.name == "CE"
    with pytest.raises(CannotJudge, match="a notebook in java"):
        judge_notebook(tmp_path, [], metadata={"kernelspec": {"language": "java"}})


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
