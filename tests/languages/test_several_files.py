"""A solution in several files is judged as it runs on its author's machine."""

from collections import Counter

import pytest

from judge.classroom.choosing import choose
from judge.classroom.files import open_source
from judge.classroom.uploads import read_uploads, upload_of
from judge.judging.one_input import judge_case
from judge.languages import language_of
from judge.model.submission import Options
from judge.system.process.confinement import confined
from judge.system.source import read_source
from tests.support import needing, problem_of

JAVA = "class Solution { boolean exist(char[][] b, String w) { return Helper.yes(); } }"
CPP = "class Solution { public: bool exist(vector<vector<char>>& b, string w) { return yes(); } };"
GO = "func exist(board [][]byte, word string) bool { return yes() }"
SCRIPT = "function exist(board, word) { return yes(); }"
SOLUTIONS = {
    "python": {
        "mine.py": "from parts.helper import yes\ndef exist(board, word): return yes()",
        "parts/helper.py": "from . import truth\ndef yes(): return truth.IT",
        "parts/truth.py": "IT = True",
    },
    "java": {
        "Solution.java": JAVA,
        "Helper.java": "public class Helper { static boolean yes() { return true; } }",
        "Other.java": "class Helper {} class Solution {}",
    },
    "cpp": {
        "mine.cpp": f'#include "helper.h"\n{CPP}',
        "helper.h": "bool yes();",
        "helper.cpp": '#include "helper.h"\nbool yes() { return true; }',
    },
    "csharp": {
        "Mine.cs": JAVA.replace("boolean", "public bool").replace("String", "string"),
        "Helper.cs": "static class Helper { public static bool yes() => true; }",
    },
    "go": {"mine.go": GO, "helper.go": 'func yes() bool { return strings.Contains("a", "") }'},
    "commonjs": {
        "mine.js": f'const {{ yes }} = require("./helper");\n{SCRIPT}',
        "helper.js": "exports.yes = () => true;",
    },
    "modules": {
        "mine.mjs": f'import {{ yes }} from "./helper.mjs";\n{SCRIPT}',
        "helper.mjs": "export const yes = () => true;",
    },
    "typescript": {
        "mine.ts": f'import yes from "./helper";\n{SCRIPT}',
        "helper.ts": "export default function yes(): boolean { return true; }",
    },
}
NAMES = [pytest.param(each, marks=[pytest.mark.slow] * (each != "python")) for each in SOLUTIONS]


def judged(source):
    needing(language_of(source.path))
    case = {"board": [["a"]], "word": "a"}
    return judge_case(problem_of("word_search"), source, Options(), case)


def written(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return folder / next(iter(files))


@pytest.mark.parametrize("name", NAMES)
def test_here_and_in_a_class(name, tmp_path, bubblewrap):
    main = written(tmp_path, SOLUTIONS[name])
    assert judged(read_source(main)).failure is None
    with open_source(tmp_path, []) as listing:
        files = read_uploads([upload_of(e) for e in listing.items if not e.is_folder], Counter())
    chosen = choose(files, [problem_of("word_search")]).answers["word_search"]
    with confined(bubblewrap):
        assert judged(chosen.source).failure is None
        assert judged(read_source(main)).failure is None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["java", "cpp", "csharp", "go", "typescript"])
def test_an_error_in_another_file_is_a_compile_error_that_names_it(name, tmp_path):
    files = dict(SOLUTIONS[name])
    helper = list(files)[1]
    files[helper] = files[helper].replace("yes(", "yes(,")
    result = judged(read_source(written(tmp_path, files)))
    assert (result.verdict.name, helper in result.message) == ("CE", True), result.message
