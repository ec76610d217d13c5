"""What every kind of edit is made with."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.marks import Marks
from judge.diagnosis.repair.scope import Scope
from judge.diagnosis.repair.shapes import parts
from judge.diagnosis.repair.writing import Change, Writer, with_parts
from judge.languages.parsing import Replacement, text_of, walk
from judge.model.repair import Concern, Suspect
from judge.model.types import Type

LARGE = 1_000
"""A number as large as this is a modulus or a limit, and not a step or a count."""


class Edit(NamedTuple):
    changes: Sequence[Replacement]
    suspect: Suspect
    cost: float
    """How far-fetched it is: 0 for a fault that shows in the code, and 5 for a last resort."""
    concern: Concern | None


class Constants(NamedTuple):
    """Those that the problem's reference uses, which a submission may have got wrong."""

    numbers: Sequence[int] = ()
    letters: Sequence[str] = ()


class Cell(NamedTuple):
    """Two variables that index a grid, as `board[r][c]` does."""

    node: Node
    grid: str
    row: str
    column: str


Edits = Iterator[Edit | None]


def edit(
    at: Node, complaint: str, cost: float, *changes: Change, concern: Concern | None = None
) -> Edit | None:
    """None if one of the changes cannot be made, or two of them overlap."""
    made = sorted(filter(None, changes))
    if len(made) < len(changes) or any(one[1] > other[0] for one, other in pairwise(made)):
        return None
    return Edit(made, Suspect(at.start_point[0] + 1, complaint), cost, concern)


def quoted(node: Node) -> str:
    text = " ".join(text_of(node).split())
    return f"`{text}`" if len(text) <= 40 else f"`{text[:36]} ...`"


class Editor:
    def __init__(self, code: Code, constants: Constants) -> None:
        self.code, self.dialect, self.constants = code, code.dialect, constants
        self.scope, self.write, self.marks = Scope(code), Writer(code), Marks(code)

    @cached_property
    def cells(self) -> list[Cell]:
        found = []
        for node in self.code.of_type(*shapes.INDEXING):
            grid, indexes = shapes.indexing(node)
            if [each.type for each in indexes] == ["identifier"] * 2:
                found.append(Cell(node, text_of(grid), *map(text_of, indexes)))
        return found

    def cells_at(self, node: Node, after: bool = False) -> list[Cell]:
        """The different ones that its function uses, and whose variables have values there."""
        own = self._cells_by_function.get(shapes.function_of(node), {})
        return [cell for cell in own.values() if self.scope.can_use(cell.node, node, after)]

    @cached_property
    def _cells_by_function(self) -> dict[Node | None, dict[tuple[str, ...], Cell]]:
        found: dict[Node | None, dict[tuple[str, ...], Cell]] = {}
        for cell in self.cells:
            found.setdefault(shapes.function_of(cell.node), {})[cell[1:]] = cell
        return found

    @cached_property
    def inputs(self) -> dict[str, Type]:
        """By the names of the signature, and by those that the file gives them."""
        found = dict(self.code.signature.inputs)
        for entry in self.code.entries:
            names = map(text_of, self.scope.parameters(entry))
            found |= zip(names, self.code.signature.parameters.values(), strict=False)
        return found

    @cached_property
    def grids(self) -> list[str]:
        return [name for name, kind in self.inputs.items() if kind.is_grid]

    @cached_property
    def holds_numbers(self) -> bool:
        return any(self.inputs[name].leaf.kind == "int" for name in self.grids)

    def holder(self, block: Sequence[Node]) -> Node:
        """The branch, loop or function whose block it is."""
        return next(n for n in shapes.ancestors(block[0]) if n.type not in shapes.BLOCKS)

    @cached_property
    def blocks(self) -> list[list[Node]]:
        """The statements of each."""
        last = (each for each in self.code.statements if self.code.siblings(each)[-1] == each)
        return list(map(self.code.siblings, last))

    @cached_property
    def letters(self) -> list[str]:
        """The short texts that the file quotes."""
        texts = (text_of(node) for node in self.code.of_type(*shapes.QUOTES))
        return list(dict.fromkeys(text for text in texts if len(text) <= 12))

    def exits(self, statement: Node) -> list[str]:
        """The statements that could give up on a cell or a letter there, likeliest first."""
        function = shapes.function_of(statement)
        returns = (n for n in walk(function or statement) if n.type == "return_statement")
        values = [shapes.returned(n) for n in returns if shapes.function_of(n) == function]
        texts = [text_of(value) for value in values if value]
        dialect = self.dialect
        given = [text for text in (dialect.false, "0", dialect.null) if text in texts]
        guessed = [dialect.false] if dialect.true in texts else ["0", dialect.false]
        ways = [f"return {text}" for text in given or guessed] if texts else ["return"]
        ways += ["continue"] * bool(shapes.loop_of(statement))
        return list(map(self.write.ended, reversed(ways)))

    def is_simple(self, statement: Node) -> bool:
        """Whether it holds no other statement."""
        holds = any(part.type in shapes.BLOCKS for part in walk(statement))
        return not holds and not shapes.body_of(statement)

    def renamed(self, node: Node, names: dict[str, str]) -> str:
        """Its text, with other variables in the place of these."""
        used = (name for name in shapes.names_in(node) if text_of(name) in names)
        return with_parts(node, {name: names[text_of(name)] for name in used})

    def is_stored_to(self, node: Node) -> bool:
        return node in self._targets

    @cached_property
    def _targets(self) -> set[Node]:
        counted = (parts(node)[0] for node in self.code.of_type(*shapes.COUNTING))
        return {*(each.target for each in self.code.bindings), *counted}

    def nodes_at(self, at: Node, after: bool = False) -> list[str]:
        """The variables there that could hold a node of a trie."""
        scope = self.scope
        moving = {
            text_of(each.target) for each in self.code.bindings if shapes.function_of(each.node)
        }
        for call in self.code.searches:
            function = shapes.function_of(call.node)
            moving.update(map(text_of, scope.parameters(function)) if function else ())
        grids = {cell.grid for cell in self.cells}
        letters = {
            text_of(b.target) for b in self.code.bindings if len(shapes.indexing(b.value)[1]) == 2
        }
        others = scope.numbers | grids | letters
        return [name for name in scope.visible(at, after) if name in moving and name not in others]

    def steps_from(self, node: str, at: Node, after: bool = False) -> list[str]:
        """Ways to go from a node to a child, as the file writes them, that could be used there."""
        found: list[str] = []
        keys = [name for name in self.scope.visible(at, after) if name in self._keys]
        keys += (text_of(cell.node) for cell in self.cells_at(at, after))
        for lookup, key in self._lookups:
            root = next(iter(shapes.names_in(lookup)), None)
            if root and root.start_byte == lookup.start_byte:
                opening = text_of(lookup)[len(text_of(root)) : key.start_byte - lookup.start_byte]
                is_usable = self.scope.can_use(key, at, after) and key.type != "identifier"
                closing = "]" if lookup.type in shapes.INDEXING else ")"
                usable = [*keys, *[text_of(key)] * is_usable]
                found += (f"{node}{opening}{each}{closing}" for each in usable)
        return list(dict.fromkeys(found))

    @cached_property
    def _keys(self) -> set[str]:
        return {text_of(key) for _, key in self._lookups}

    @cached_property
    def _lookups(self) -> list[tuple[Node, Node]]:
        """Each place where one key is looked up in something other than a grid, and that key."""
        grids, found = {cell.grid for cell in self.cells}, []
        for node in self.code.of_type(*shapes.INDEXING):
            whole, keys = shapes.indexing(node)
            if len(keys) == 1 and text_of(whole) not in grids and shapes.names_in(keys[0]):
                found.append((node, keys[0]))
        gets = (call for call in self.code.calls if call.name == "get" and call.arguments)
        return found + [(call.node, call.arguments[0]) for call in gets]
