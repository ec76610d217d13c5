"""Changing statements in a file's own indentation, spacing, braces and semicolons."""

import textwrap
from collections.abc import Mapping
from functools import cached_property

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import BLOCKS, operator_of
from judge.languages.parsing import Replacement, text_of

Change = Replacement | None
"""None where the layout does not allow it."""

_OPPOSITES = {"<": ">=", "<=": ">", "==": "!=", "===": "!==", "in": "not in", "is": "is not"}
OPPOSITES = {**_OPPOSITES, **{other: one for one, other in _OPPOSITES.items()}}


def replace(node: Node, text: str) -> Replacement:
    return node.start_byte, node.end_byte, text


def with_parts(node: Node, parts: Mapping[Node, str]) -> str:
    """Its text, with these parts of it replaced."""
    data, start = node.text or b"", node.start_byte
    for part in sorted(parts, key=lambda each: -each.start_byte):
        data = (
            data[: part.start_byte - start] + parts[part].encode() + data[part.end_byte - start :]
        )
    return data.decode(errors="surrogatepass")


def without_the_term(term: Node) -> Replacement:
    """One operand of a binary expression goes, with the operator beside it."""
    left, right = shapes.parts(term.parent)[0], shapes.parts(term.parent)[-1]
    if term == right:
        return left.end_byte, term.end_byte, ""
    return term.start_byte, right.start_byte, ""


def grouped(node: Node) -> str:
    """Its text, in brackets if an operator beside it could split it."""
    is_loose = node.type in shapes.BINARY or node.type.startswith(("conditional", "ternary"))
    return f"({text_of(node)})" if is_loose else text_of(node)


class Writer:
    def __init__(self, code: Code) -> None:
        self._code, self._data, self._dialect = code, code.tree.data, code.dialect

    @cached_property
    def unit(self) -> str:
        """One level of indentation."""
        for statement in self._code.statements:
            outer = shapes.function_of(statement)
            inner, base = self.indent(statement), self.indent(outer or statement)
            if inner.startswith(base) and inner != base:
                return inner[len(base) :]
        return "    "

    @cached_property
    def _end(self) -> str:
        simple = self._code.of_type("expression_statement", "return_statement")
        return ";" if 2 * sum(text_of(each).endswith(";") for each in simple) > len(simple) else ""

    @cached_property
    def _space(self) -> str:
        sums = [text_of(node) for node in self._code.nodes if operator_of(node) in ("+", "-")]
        return " " if 2 * sum(" + " in text or " - " in text for text in sums) >= len(sums) else ""

    def plus(self, text: str, sign: str, amount: str = "1") -> str:
        return self._space.join([text, sign, amount])

    def ended(self, statement: str) -> str:
        return statement + self._end

    def negated(self, node: Node) -> str:
        if (operator := operator_of(node)) in OPPOSITES and len(shapes.parts(node)) == 2:
            left, right = map(text_of, shapes.parts(node))
            return f"{left} {OPPOSITES[operator]} {right}"
        if inner := shapes.negated_in(node):
            return text_of(inner)
        return self._dialect.negation + grouped(node)

    def when(self, condition: str, statements: str) -> str:
        opening = self._dialect.branch.format(condition)
        body = textwrap.indent(statements, self.unit)
        if not self._dialect.has_braces:
            return f"{opening}\n{body}"
        if "\n" not in statements and any(map(self._is_braceless, self._code.statements)):
            return f"{opening} {statements}"
        return f"{opening} {{\n{body}\n}}"

    def indent(self, node: Node) -> str:
        """That of the line on which it begins."""
        line = self._data[self._line_start(node) : node.start_byte]
        return line[: len(line) - len(line.lstrip())].decode()

    def alone(self, statement: Node) -> str:
        """Its text, as it would be at no indentation."""
        return text_of(statement).replace(f"\n{self.indent(statement)}", "\n")

    def instead(self, statement: Node, lines: str) -> Change:
        if self._is_braceless(statement) and ("\n" in lines or lines.startswith("if")):
            return replace(statement, f"{{ {self._in_one_line(lines)} }}")
        if self._begins_its_line(statement):
            return replace(statement, lines.replace("\n", f"\n{self.indent(statement)}"))
        flat = self._in_one_line(lines)
        return replace(statement, flat) if flat else None

    def before(self, statement: Node, lines: str) -> Change:
        if not self._begins_its_line(statement) or self._is_braceless(statement):
            return self.instead(statement, f"{lines}\n{self.alone(statement)}")
        start = self._line_start(statement)
        return start, start, textwrap.indent(lines, self.indent(statement)) + "\n"

    def after(self, statement: Node, lines: str) -> Change:
        end = self._next_line(statement)
        if not self._begins_its_line(statement) or self._is_braceless(statement) or not end:
            return self.instead(statement, f"{self.alone(statement)}\n{lines}")
        return end, end, textwrap.indent(lines, self.indent(statement)) + "\n"

    def remove(self, statement: Node) -> Change:
        if self._is_braceless(statement):
            return replace(statement, "{}")
        end, is_alone = self._next_line(statement), len(self._code.siblings(statement)) == 1
        is_needed = not self._dialect.has_braces and (is_alone or not end)
        if end and self._begins_its_line(statement) and not is_needed:
            return self._line_start(statement), end, ""
        return replace(statement, "" if self._dialect.has_braces else "pass")

    def _in_one_line(self, lines: str) -> str:
        """Empty if that cannot be done."""
        rows = [row.strip() for row in lines.split("\n")]
        if not self._dialect.has_braces:
            return "" if any(row.endswith(":") for row in rows) else "; ".join(rows)
        ended = (row if row.endswith((";", "{", "}", ",")) else f"{row};" for row in rows[:-1])
        return " ".join([*ended, rows[-1]])

    def _is_braceless(self, statement: Node) -> bool:
        holder = statement.parent
        return bool(holder and holder.type not in BLOCKS and shapes.function_of(statement))

    def _line_start(self, node: Node) -> int:
        return self._data.rfind(b"\n", 0, node.start_byte) + 1

    def _begins_its_line(self, node: Node) -> bool:
        return not self._data[self._line_start(node) : node.start_byte].strip()

    def _next_line(self, node: Node) -> int | None:
        """Where it starts, unless more code follows the node on its own line."""
        end = self._data.find(b"\n", node.end_byte - 1)
        rest = self._data[node.end_byte : end].strip()
        return end + 1 if end >= 0 and (not rest or rest.startswith((b"#", b"//"))) else None
