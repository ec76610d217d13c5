"""Rules of the layout that import-linter cannot check."""

import ast
import re

import pytest

from judge.catalog import all_problems
from judge.languages import all_languages
from tests.support import ROOT

JUDGE = ROOT / "judge"
SOURCES = sorted(path for path in JUDGE.rglob("*.py") if "sample" not in path.parts)


def texts_and_definitions(path):
    """Its strings, but for the examples in --help, and the names that it defines."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    examples = [n.value for n in nodes if isinstance(n, ast.keyword) and n.arg == "examples"]
    in_examples = {id(node) for each in examples for node in ast.walk(each)}
    for node in nodes:
        if isinstance(node, ast.Constant) and id(node) not in in_examples:
            yield str(node.value)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def files_naming(names):
    named = re.compile(rf"\b(?:{'|'.join(names)})\b")
    assert len(SOURCES) > 100
    found = (path for path in SOURCES if any(map(named.search, texts_and_definitions(path))))
    return [path.relative_to(JUDGE).as_posix() for path in found]


def test_there_is_no_loose_module():
    assert {path.name for path in JUDGE.glob("*.py")} == {"__init__.py", "__main__.py"}


def test_no_code_knows_a_problem_by_name():
    assert files_naming(problem.slug for problem in all_problems()) == []


def test_only_the_symptoms_that_problems_share_know_a_mistake_by_name():
    mistakes = (mistake.id for problem in all_problems() for mistake in problem.mistakes)
    assert files_naming(mistakes) == ["kit/word_symptoms.py"]


def test_only_its_own_folder_knows_a_language_by_name():
    names = [language.name for language in all_languages()]
    naming = re.compile(rf"""(?:["']|judge\.languages\.)({"|".join(names)})(?:["'.]| import)""")
    found = {
        path.relative_to(JUDGE).as_posix()
        for path in SOURCES
        if set(path.parts[len(JUDGE.parts) :]).isdisjoint(names)
        and naming.search(path.read_text(encoding="utf-8"))
    }
    assert found == {"system/notebook.py"}  # It reads the name of a notebook's kernel.


def is_a_condition(node):
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("bool", "any", "all")
    is_negated = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    is_a_flag = isinstance(node, ast.Name) and node.id.startswith(("is_", "has_"))
    return isinstance(node, ast.Compare) or is_negated or is_a_flag


def hides_an_if(node):
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Add | ast.Sub):
        return is_a_condition(node.left) or is_a_condition(node.right)
    return isinstance(node, ast.For | ast.comprehension) and isinstance(node.iter, ast.IfExp)


@pytest.mark.parametrize("code", ["[x] * (a < b)", "n + is_late", "for x in xs if a else (): pass"])
def test_an_if_in_disguise_is_recognised(code):
    assert any(map(hides_an_if, ast.walk(ast.parse(code))))


def test_no_if_is_written_as_arithmetic_or_as_a_loop():
    nodes = ((p, n) for p in SOURCES for n in ast.walk(ast.parse(p.read_text(encoding="utf-8"))))
    assert [f"{path.name}: {ast.unparse(node)}" for path, node in nodes if hides_an_if(node)] == []


def test_the_shipped_problems_import_only_the_documented_kit():
    documented = (ROOT / "docs" / "kit.md").read_text(encoding="utf-8")
    imports = [
        node
        for path in ROOT.glob("problems/*/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("judge")
    ]
    assert {node.module for node in imports if not node.module.startswith("judge.kit")} == set()
    names = {name for node in imports for name in (node.module, *(n.name for n in node.names))}
    assert {name for name in names if not re.search(rf"`{name}[`(]", documented)} == set()


def test_the_tests_import_no_benchmark():
    importing = re.compile(r"(?m)^(?:from|import) benchmarks")
    assert [p for p in ROOT.glob("tests/**/*.py") if importing.search(p.read_text("utf-8"))] == []
