"""Making variants that can be tried quickly: they count their steps, and may share one build.

A variant that would never end then fails after a fixed amount of work, on any machine.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.shapes import BLOCKS, contains
from judge.languages.outline import FUNCTIONS, LOOPS
from judge.languages.parsing import Replacement, Tree, text_of, walk

Changes = Sequence[Replacement]

_MARKER = "// kata variant "
_FIELDS = "field_declaration", "var_declaration", "const_declaration", "declaration"
_OF_FIELDS = {"public", "private", "protected", "internal", "static", "readonly", "inline"}


class Variants:
    def __init__(self, code: Code) -> None:
        self._code, self._tree = code, code.tree
        self._steps = list(self._counting(code.tree))

    def whole(self, changes: Changes) -> str:
        """The file with these changes, as a variant of its own."""
        start, end = (changes[0][0], changes[-1][1]) if changes else (0, 0)
        demos = [(each.start_byte, each.end_byte, "") for each in self._code.demos]
        epilogue = self._code.dialect.switch.epilogue if self._code.dialect.switch else ""
        if not any(start <= place <= end for place, _, _ in self._steps):
            return self._tree.replacing([*changes, *self._steps, *demos]) + epilogue
        changed = Tree(self._code.language.grammar, self._tree.replacing([*changes, *demos]))
        return changed.replacing(self._counting(changed)) + epilogue

    def _counting(self, tree: Tree) -> Iterator[Replacement]:
        """Insertions at the top of each function and each loop."""
        dialect = self._code.dialect
        for node in tree.nodes(*FUNCTIONS, *LOOPS):
            body = shapes.body_of(node)
            if not body or not _may_open_with_a_statement(node, body):
                continue
            if not dialect.has_braces and (colon := body.prev_sibling) and body.children:
                colon = next(each for each in reversed(node.children) if each.type == ":")
                first = body.children[0]
                indent = tree.data[first.start_byte - first.start_point[1] : first.start_byte]
                opening = (
                    f"\n{indent.decode()}{dialect.step}"
                    if not indent.strip()
                    else f" {dialect.step};"
                )
                yield colon.end_byte, colon.end_byte, opening
            elif body.type in BLOCKS:
                yield body.start_byte + 1, body.start_byte + 1, f"{dialect.step};"
            elif node.type in LOOPS:
                yield body.start_byte, body.start_byte, f"if (!{dialect.step}); else "

    def bodies(self, changes: Changes) -> dict[Node, str] | None:
        """The new body of each function that differs, or None if more than bodies differ."""
        start, end = changes[0][0], changes[-1][1]
        around = [f for f, b in self._bodies.items() if b.start_byte < start and end < b.end_byte]
        if around:
            return {around[-1]: self._inside(self._bodies[around[-1]], changes)}
        return self._with_a_local_table(changes)

    def _with_a_local_table(self, changes: Changes) -> dict[Node, str] | None:
        """A constant that is changed is hidden by a local one in each function that uses it."""
        start, end = changes[0][0], changes[-1][1]
        for name, value, declaration in self._tables:
            if value.start_byte <= start and end <= value.end_byte:
                modifiers = [
                    (n.start_byte, n.end_byte, "")
                    for n in walk(declaration)
                    if n.type in _OF_FIELDS
                ]
                local = self._spliced(
                    declaration.start_byte, declaration.end_byte, [*changes, *modifiers]
                )
                users = (
                    f
                    for f in self._bodies
                    if name in shapes.words_in(f) and not shapes.function_of(f)
                )
                return {f: f"{local}\n{self._inside(self._bodies[f], [])}" for f in users} or None
        return None

    @cached_property
    def _tables(self) -> list[tuple[str, Node, Node]]:
        """The name, value and declaration of each number, or table of them, that never changes."""
        code, found = self._code, []
        stored = [
            text_of(shapes.indexing(each.target)[0]).rpartition(".")[2] for each in code.bindings
        ]
        stored += (text_of(shapes.parts(each)[0]) for each in code.of_type(*shapes.COUNTING))
        for node, target, _, value in code.bindings:
            declaration = next(
                (n for n in (node, *shapes.ancestors(node)) if n.type in _FIELDS), None
            )
            is_of_numbers = any(
                n.type in shapes.NUMBERS for n in walk(value)
            ) and not shapes.names_in(value)
            if declaration and is_of_numbers and stored.count(text_of(target)) == 1:
                found.append((text_of(target), value, declaration))
        return found

    def shared(self, variants: Mapping[int, Mapping[Node, str]]) -> tuple[str, list[int]]:
        """One file that holds them all, by number, and the variant that each of its lines is in."""
        switch = self._code.dialect.switch
        assert switch
        by_function = defaultdict[Node, list[str]](list)
        for number, bodies in variants.items():
            for function, body in bodies.items():
                test = self._code.dialect.branch.format(f"{switch.chosen} == {number}")
                by_function[function].append(f"{_MARKER}{number}\n{test} {{{body}\n}} else ")

        def switched(start: int, end: int) -> str:
            within = [f for f in by_function if start <= f.start_byte and f.end_byte <= end]
            outermost = [f for f in within if not any(f != g and contains(g, f) for g in within)]
            changes = []
            for function in outermost:
                body = self._bodies[function]
                returns = (n for n in walk(body) if shapes.function_of(n) == function)
                gives_a_value = any(map(shapes.returned, returns))
                last = self._code.dialect.branch.format(f"{switch.chosen} >= 0") * gives_a_value
                original = switched(body.start_byte + 1, body.end_byte - 1)
                chain = "".join(by_function[function]).replace(
                    f"else {_MARKER}", f"else\n{_MARKER}"
                )
                ending = f"{_MARKER}0\n{original}\n}}\n{switch.give_up * gives_a_value}"
                text = f"{{\n{chain}{last} {{\n{ending}\n}}"
                changes.append((body.start_byte, body.end_byte, text))
            return self._spliced(start, end, changes)

        text, owners, owner = switched(0, len(self._tree.data)), [], 0
        for line in text.split("\n"):
            owner = int(line.removeprefix(_MARKER)) if line.startswith(_MARKER) else owner
            owners.append(owner)
        return text + switch.epilogue, owners

    @cached_property
    def _bodies(self) -> dict[Node, Node]:
        bodies = {function: shapes.body_of(function) for function in self._code.functions}
        return {
            function: body
            for function, body in bodies.items()
            if body and body.type in BLOCKS and _may_open_with_a_statement(function, body)
        }

    def _inside(self, body: Node, changes: Changes) -> str:
        return self._spliced(body.start_byte + 1, body.end_byte - 1, changes)

    def _spliced(self, start: int, end: int, changes: Changes) -> str:
        """A stretch of the file, with these changes and the steps that they leave room for."""
        steps = [
            step
            for step in self._steps
            if start <= step[0] <= end and not any(a <= step[0] <= b for a, b, _ in changes)
        ]
        pieces, data = list[str](), self._tree.data
        for first, last, text in sorted([*changes, *steps], key=lambda each: each[:2]):
            pieces += data[start:first].decode(errors="surrogatepass"), text
            start = last
        return "".join(pieces) + data[start:end].decode(errors="surrogatepass")


def _may_open_with_a_statement(function: Node, body: Node) -> bool:
    opening = (body.text or b"")[:40].lstrip(b"{ \t\n")
    is_constant = b"constexpr" in (function.text or b"")[: body.start_byte - function.start_byte]
    return not is_constant and not (
        body.type == "constructor_body" and opening.startswith((b"super(", b"this("))
    )
