"""Compiling a submission so that a recorder is told of each index that it uses.

`a[i]` becomes `_kata_at(a)[i]`. The submission's own objects are never replaced, so that it cannot
tell the difference.
"""

from __future__ import annotations

import ast
from types import CodeType

from .errors import FILE_NAME

INDEXED, LOOPED_OVER = "_kata_at", "_kata_each"
_HARMLESS = "abs all any enumerate len max min ord range reversed sum zip"


def compile_watched(source: str) -> tuple[CodeType, set[int]]:
    """With the lines that may change a container."""
    tree = ast.parse(source, FILE_NAME)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    harmless = own.union(_HARMLESS.split())
    changing = {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.expr | ast.stmt) and _may_change(node, harmless)
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }
    watched = ast.fix_missing_locations(_Watching().visit(tree))
    return compile(watched, FILE_NAME, "exec", dont_inherit=True), changing


def _may_change(node: ast.AST, harmless: set[str]) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") not in harmless
    if isinstance(node, ast.Subscript | ast.Attribute):
        return not isinstance(node.ctx, ast.Load)
    return isinstance(node, ast.AugAssign)


class _Watching(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = _through(INDEXED, node.value)
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        items = node.iter
        if isinstance(items, ast.Call) and getattr(items.func, "id", "") == "enumerate":
            if items.args and not isinstance(items.args[0], ast.Starred):
                items.args[0] = _through(LOOPED_OVER, items.args[0])
        else:
            node.iter = _through(LOOPED_OVER, items)
        return node

    visit_comprehension = visit_For

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """A dataclass may read an annotation as text, so it is left as it is."""
        node.target, node.value = self.visit(node.target), node.value and self.visit(node.value)
        return node


def _through(hook: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(hook, ast.Load()), [value], []), value)
