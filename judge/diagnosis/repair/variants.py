"""Making variants that can be tried quickly: they count their steps, and may share one build.

A variant that would never end then fails after a fixed amount of work, on any machine.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import BLOCKS, contains
from judge.languages.outline import FUNCTIONS, LOOPS
from judge.languages.parsing import Replacement, Tree, ancestors, text_of, walk

Changes = Sequence[Replacement]
Region = tuple[int, int]

_CLOSE_REGION, _OPEN_BODY, _COUNT, _OPEN_REGION, _CLOSE_BODY = range(5)
"""The order of insertions at one place. Of two regions, the longer opens first."""
_MARKER = "// kata variant "
_FIELDS = "field_declaration", "var_declaration", "const_declaration", "declaration"
_OF_FIELDS = {"public", "private", "protected", "internal", "static", "readonly", "inline"}


class Variants:
    def __init__(self, code: Code) -> None:
        self.code, self._tree = code, code.tree
        self._steps = list(self._counting(code.tree))

    def whole(self, changes: Changes) -> str:
        """The file with these changes, as a variant of its own."""
        start, end = (changes[0][0], changes[-1][1]) if changes else (0, 0)
        demos = [(each.start_byte, each.end_byte, "") for each in self.code.demos]
        epilogue = self.code.dialect.shared_build.epilogue if self.code.dialect.shared_build else ""
        if not any(start <= place <= end for place, _, _ in self._steps):
            return self._tree.replacing([*changes, *self._steps, *demos]) + epilogue
        changed = Tree(self.code.language.grammar, self._tree.replacing([*changes, *demos]))
        return changed.replacing(self._counting(changed)) + epilogue

    def parses(self, changes: Changes) -> bool:
        """A compiler stops at such an error, and so hides those of the other variants."""
        edited = Tree(self._tree.grammar, self._tree.replacing(changes))
        return self._tree.root.has_error or not edited.root.has_error

    def _counting(self, tree: Tree) -> Iterator[Replacement]:
        """Insertions at the top of each function and each loop."""
        dialect = self.code.dialect
        for node in tree.nodes(*FUNCTIONS, *LOOPS):
            body = shapes.body_of(node)
            if not body or not _may_open_with_a_statement(node, body):
                continue
            if not dialect.has_braces and body.children:
                colon = next(each for each in reversed(node.children) if each.type == ":")
                first = body.children[0]
                indent = tree.data[first.start_byte - first.start_point[1] : first.start_byte]
                before, after = (" ", ";") if indent.strip() else (f"\n{indent.decode()}", "")
                yield colon.end_byte, colon.end_byte, f"{before}{dialect.step}{after}"
            elif body.type in BLOCKS:
                yield body.start_byte + 1, body.start_byte + 1, f"{dialect.step};"
            elif node.type in LOOPS:
                yield body.start_byte, body.start_byte, f"if (!{dialect.step}); else "

    def regions(self, changes: Changes) -> dict[Region, str] | None:
        """The new text of each run of statements that differs. None if more than those do."""
        by_body = defaultdict[Node | None, list[Replacement]](list)
        for change in changes:
            around = (b for b in self._bodies.values() if _is_inside(change[0], change[1], b))
            by_body[next(around, None)].append(change)
        if None in by_body:
            return self._with_a_local_table(changes)
        found = {}
        for body, own in by_body.items():
            start, end = region = self._region_around(body, own[0][0], own[-1][1])
            found[region] = self._spliced(min(start, own[0][0]), max(end, own[-1][1]), own)
        return found

    def _region_around(self, body: Node | None, start: int, end: int) -> Region:
        """One statement, or else all from one to the end of its block, so that regions nest."""
        assert body
        blocks = (n for n in self._blocks if _is_inside(start, end, n) and contains(body, n))
        block = [body, *blocks][-1]
        statements = shapes.statements_in(block)
        if not statements or any("function" in each.type for each in statements):
            return block.start_byte + 1, block.end_byte - 1  # Those may be used above their lines.
        first = next((each for each in statements if each.end_byte > start), statements[-1])
        touched = [each for each in statements if first.start_byte < each.start_byte < end]
        last = statements[-1] if touched or shapes.is_a_declaration(first) else first
        return first.start_byte, last.end_byte

    @cached_property
    def _blocks(self) -> list[Node]:
        braced = self.code.of_type(*BLOCKS - {"statement_list"})
        return [n for n in braced if shapes.parts(n) and n.parent and "switch" not in n.parent.type]

    def _with_a_local_table(self, changes: Changes) -> dict[Region, str] | None:
        """A constant that is changed is hidden by a local one in each function that uses it."""
        start, end = changes[0][0], changes[-1][1]
        for name, value, declaration in self._tables:
            if value.start_byte <= start and end <= value.end_byte:
                words = (each for each in walk(declaration) if each.type in _OF_FIELDS)
                plain = [*changes, *((each.start_byte, each.end_byte, "") for each in words)]
                local = self._spliced(declaration.start_byte, declaration.end_byte, plain)
                outermost = (b for f, b in self._bodies.items() if not shapes.function_of(f))
                users = (body for body in outermost if name in shapes.words_in(body))
                insides = ((body.start_byte + 1, body.end_byte - 1) for body in users)
                return {each: f"{local}\n{self._spliced(*each, [])}" for each in insides} or None
        return None

    @cached_property
    def _tables(self) -> list[tuple[str, Node, Node]]:
        """The name, value and declaration of each number, or table of them, that never changes."""
        code, found = self.code, []
        stored = [text_of(shapes.indexing(each)[0]).rpartition(".")[2] for each in code.stored]
        for node, target, _, value in code.bindings:
            declarations = [n for n in (node, *ancestors(node)) if n.type in _FIELDS]
            is_constant = stored.count(text_of(target)) == 1 and not shapes.names_in(value)
            if declarations and is_constant and any(n.type in shapes.NUMBERS for n in walk(value)):
                found.append((text_of(target), value, declarations[0]))
        return found

    def shared(self, variants: Mapping[int, Mapping[Region, str]]) -> tuple[str, list[int]]:
        """One file that holds them all, by number, and the variant that each of its lines is in."""
        shared_build, branch = self.code.dialect.shared_build, self.code.dialect.branch
        assert shared_build
        chains = defaultdict[Region, str](str)
        for number, regions in variants.items():
            test = branch.format(f"{shared_build.chosen} == {number}")
            for region, text in regions.items():
                chains[region] += f"\n{_MARKER}{number}\n{test} {{\n{text}\n}} else "
        pieces = [(at, _COUNT, 0, text) for at, _, text in self._steps]
        for (start, end), chain in chains.items():
            pieces += (
                (start, _OPEN_REGION, -end, f"{chain}{{\n{_MARKER}0\n"),
                (end, _CLOSE_REGION, 0, "\n}\n"),
            )
        for function, body in self._bodies.items():
            returns = (n for n in walk(body) if shapes.function_of(n) == function)
            declared = function.child_by_field_name("type")
            is_void = declared and text_of(declared) == "void"  # C++ allows `return f();` there.
            # A variant may lack its last return.
            if any(map(shapes.returned, returns)) and not is_void:
                opening = f"{branch.format(f'{shared_build.chosen} >= 0')} {{"
                pieces.append((body.start_byte + 1, _OPEN_BODY, 0, opening))
                pieces.append(
                    (body.end_byte - 1, _CLOSE_BODY, 0, f"\n}}\n{shared_build.give_up}\n")
                )
        text = self._tree.replacing((at, at, piece) for at, _, _, piece in sorted(pieces))
        for word in shared_build.needless:
            text = re.sub(rf"\b{word} ", "", text)
        owners, owner = [], 0
        for line in text.split("\n"):
            owner = int(line.removeprefix(_MARKER)) if line.startswith(_MARKER) else owner
            owners.append(owner)
        return text + shared_build.epilogue, owners

    @cached_property
    def _bodies(self) -> dict[Node, Node]:
        bodies = {function: shapes.body_of(function) for function in self.code.functions}
        return {
            function: body
            for function, body in bodies.items()
            if body and body.type in BLOCKS and _may_open_with_a_statement(function, body)
        }

    def _spliced(self, start: int, end: int, changes: Changes) -> str:
        """A region of the file, with these changes and the steps that they leave room for."""
        steps = [
            step
            for step in self._steps
            if start <= step[0] <= end and not any(a <= step[0] <= b for a, b, _ in changes)
        ]
        return self._tree.replacing([*changes, *steps], start, end)


def _may_open_with_a_statement(function: Node, body: Node) -> bool:
    opening = (body.text or b"")[:40].lstrip(b"{ \t\n")
    is_constant = b"constexpr" in (function.text or b"")[: body.start_byte - function.start_byte]
    delegates = body.type == "constructor_body" and opening.startswith((b"super(", b"this("))
    return not is_constant and not delegates


def _is_inside(start: int, end: int, block: Node) -> bool:
    return block.start_byte < start and end < block.end_byte
