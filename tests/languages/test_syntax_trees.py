"""What is read from a source's syntax tree."""

import pytest

from judge.judging.one_input import judge_case
from judge.languages import language_named
from judge.languages.javascript.script import as_a_script
from judge.languages.parsing import Tree
from judge.model.submission import Options
from tests.samples import solution
from tests.support import problem_of


def tree(language, text):
    return Tree(language_named(language).grammar, text)


def test_comments_are_no_tokens_and_a_string_is_one():
    text = 'int a /* main(\n */ = f(\'"\', "// main(", R"x(")x"); // c'
    assert tree("cpp", text).words()[:6] == ["int", "a", "=", "f", "(", "'\"'"]
    assert "main" not in tree("cpp", text).words()


@pytest.mark.parametrize(
    ("name", "defining", "using"),
    [
        ("python", "def find_words(b): ...", "# def findWords(\nprint(s.findWords(b))"),
        ("javascript", "const findWords = (b) => b;", "console.log(findWords(b), 'findWords(')"),
        ("javascript", "exports.findWords = function () {};", "import { findWords } from 'a';"),
        ("typescript", "function findWords<T>(b: T) {}", "findWords(b);"),
        ("java", "class A { int findWords() {} }", "class B { int f() { a.findWords(); } }"),
        ("csharp", "class A { int FindWords() {} }", "class B { int F() { a.FindWords(); } }"),
        ("cpp", "vector<int>& A::findWords() {}", "int main() { a.findWords(); findWords(b); }"),
        ("go", "package a\nfunc findWords() {}", "package a\nfunc main() { findWords() }"),
    ],
)
def test_a_definition_is_told_from_a_use(name, defining, using):
    assert "findwords" in tree(name, defining).defined()
    assert "findwords" not in tree(name, using).defined()


def test_a_file_with_a_syntax_error_still_defines_its_function():
    assert "exist" in tree("python", "def exist(board, word)\n  return (").defined()


def test_a_module_becomes_a_script_with_no_line_moved():
    module = (
        "import a, {\n b as c } from 'm';\nconst t = `\nexport const x`; export { t as u };\nf()"
    )
    assert as_a_script(tree("javascript", module)).split("\n") == [
        "var a = require('m'); var {b: c} = require('m');",
        "",
        "const t = `",
        "export const x`; Object.assign(module.exports, {u: t});",
        "f()",
    ]


MISLEADING = {
    "cpp": 'const char* note = R"(\nint main() { namespace fake { )";',
    "java": 'class Note { String text = """\n  "package a.b;\n  """; }',
    "go": 'var note = `\npackage other\nimport "sort"`',
    "javascript": "const quote = /['`]/; // export default 1",
}


@pytest.mark.slow
@pytest.mark.only(*MISLEADING)
def test_code_inside_a_string_misleads_nothing(language):
    source = solution(language, "word_search")
    source = source._replace(text=f"{source.text}\n{MISLEADING[language.name]}\n")
    result = judge_case(problem_of("79"), source, Options(), {"board": [["a"]], "word": "a"})
    assert result.verdict.name == "AC", result.message
