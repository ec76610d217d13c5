"""Rules of the layout that import-linter cannot check."""

import ast
import re

from judge.catalog import all_problems
from tests.support import ROOT

JUDGE = ROOT / "judge"


def without_help_examples(path):
    text = path.read_text(encoding="utf-8")
    for node in ast.walk(ast.parse(text)) if path.parent.name == "cli" else ():
        if isinstance(node, ast.keyword) and node.arg == "examples":
            text = text.replace(ast.get_source_segment(path.read_text(encoding="utf-8"), node), "")
    return text


def test_there_is_no_loose_module():
    assert {path.name for path in JUDGE.glob("*.py")} == {"__init__.py", "__main__.py"}


def test_no_code_knows_a_problem_or_a_mistake_by_name():
    problems = all_problems()
    names = [*(p.slug for p in problems), *(m.id for p in problems for m in p.mistakes)]
    named = re.compile(rf"\b(?:{'|'.join(names)})\b")
    files = [path for path in JUDGE.rglob("*.py") if "sample" not in path.parts]
    assert len(files) > 100
    assert [path for path in files if named.search(without_help_examples(path))] == []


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
