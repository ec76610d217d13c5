"""What every kind of edit is made with."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.caches import Cache
from judge.diagnosis.syntax.code import CellAccess, Code
from judge.diagnosis.syntax.inference import ITEM, Kind, Types, ValueType
from judge.diagnosis.syntax.marks import Marks
from judge.diagnosis.syntax.scope import Scope
from judge.diagnosis.syntax.shapes import contains
from judge.diagnosis.syntax.terms import Term, Terms
from judge.diagnosis.syntax.writing import Change, Writer, with_parts
from judge.languages.parsing import Replacement, ancestors, text_of, walk
from judge.model.repair import Concern

LARGE = 1_000
"""A number as large as this is a modulus or a limit, and not a step or a count."""


class Edit(NamedTuple):
    changes: Sequence[Replacement]
    line: int
    complaint: str
    """What is wrong on that line, if the edit mends it. It completes "Line 12 ..."."""
    cost: int
    concern: Concern | None = None
    family: str = ""
    """Equal for edits that make the same change at different places."""
    also: Sequence[int] = ()
    """The other lines on which it makes that change."""
    kind: str = ""


class Constants(NamedTuple):
    """Those that the problem's reference uses, which a submission may have got wrong."""

    numbers: Sequence[int] = ()
    letters: Sequence[str] = ()


Edits = Iterator[Edit | None]


def edit(
    at: Node,
    complaint: str,
    cost: int,
    *changes: Change,
    concern: Concern | None = None,
    family: str = "",
) -> Edit | None:
    """None if one of the changes cannot be made, or two of them overlap."""
    made = sorted(filter(None, changes))
    if len(made) < len(changes) or any(one[1] > other[0] for one, other in pairwise(made)):
        return None
    return Edit(made, shapes.line_of(at), complaint, cost, concern, family)


def quoted(node: Node) -> str:
    text = " ".join(text_of(node).split())
    return f"`{text}`" if len(text) <= 60 else f"`{text[:56]} ...`"


class Editor:
    def __init__(self, code: Code, constants: Constants) -> None:
        self.code, self.dialect, self.constants = code, code.dialect, constants
        self.scope, self.write, self.marks = Scope(code), Writer(code), Marks(code)
        self.types = Types(code, self.scope)
        self.terms = Terms(code, self.scope, self.types)

    def is_number(self, node: Node) -> bool:
        return self.types.kind_of(node) is Kind.NUMBER

    def cells_at(self, node: Node) -> list[CellAccess]:
        """The different ones that its function uses, and whose variables have values there."""
        function = shapes.function_of(node)
        own = {c[1:]: c for c in self.code.cells if shapes.function_of(c.node) == function}
        return [cell for cell in own.values() if self.scope.can_use(cell.node, node)]

    @cached_property
    def limits(self) -> list[str]:
        """The names of large constants. Variants may share them, so no edit stores into one."""
        given = ((text_of(each.target), text_of(each.value)) for each in self.code.bindings)
        return [name for name, value in given if value[0].isdigit() and len(value) > 3]

    def constants_like(self, wanted: ValueType) -> list[str]:
        """Those of the file and of the reference that such a value could be."""
        dialect = self.dialect
        if wanted.kind is Kind.TRUTH:
            return [dialect.true, dialect.false]
        if wanted.kind is Kind.NUMBER:
            return [str(each) for each in self.constants.numbers if -1 <= each <= 3]
        if wanted.kind is not Kind.LETTER:
            return []
        known = [dialect.letter.format(each) for each in self.constants.letters]
        known += map(text_of, self.code.of_type(*shapes.QUOTES))
        return list({text[1:-1]: text for text in known if len(text) == 3}.values())

    def holds_nodes(self, container: Node) -> bool:
        return self.is_a_node(self.types.of(container).part(ITEM))

    def is_a_node(self, value: ValueType) -> bool:
        """Whether it leads to others of its own type, as the nodes of a trie do."""
        holders = [value, *(each for _, each in self.types.members_of(value))]
        tables = (each for each in holders if each.kind is Kind.COLLECTION)
        return any(each.part(ITEM).root is value.root for each in tables)

    def is_a_field_of_a_node(self, term: Term, terms: Sequence[Term]) -> bool:
        owners = (t.type for t in terms if t.text == term.made_from and self.is_a_node(t.type))
        members = (written for each in owners for written, _ in self.types.members_of(each))
        return term.text.removeprefix(term.made_from) in members

    def ignores_the_path(self, cache: Cache) -> bool:
        """Whether its search marks a path, and its key says nothing of those marks."""
        visits = (each for each in self.marks.visits if self.marks.undoing(each))
        marked = {each.subject for each in visits if contains(cache.function, each.statement)}
        key = [cache.lookup] if cache.subject else self.scope.parameters(cache.function)
        words = {word for each in key for word in shapes.words_in(each)}
        for node, target, _, value in reversed(self.code.bindings):
            is_before = cache.function.start_byte < node.start_byte < cache.lookup.start_byte
            if is_before and words.issuperset(shapes.words_in(target)):
                words.update(shapes.words_in(value))
        return bool(marked) and marked.isdisjoint(words)

    def holder(self, block: Sequence[Node]) -> Node:
        """The branch, loop or function whose block it is."""
        return next(n for n in ancestors(block[0]) if n.type not in shapes.BLOCKS)

    def exits(self, statement: Node) -> list[str]:
        """The statements that could give up on a cell or a letter there, likeliest first."""
        function, dialect = shapes.function_of(statement) or statement, self.dialect
        if any(shapes.returned(n) for n in walk(function) if shapes.function_of(n) == function):
            nothing: dict[Kind | None, str] = {Kind.TRUTH: dialect.false, Kind.NUMBER: "0"}
            way = f"return {nothing.get(self.types.returned_by(function).kind, dialect.null)}"
        else:
            way = "return"
        ways = ["continue", way] if shapes.loop_of(statement) else [way]
        return list(map(self.write.ended, ways))

    def is_simple(self, statement: Node) -> bool:
        """Whether it holds no other statement."""
        holds = any(part.type in shapes.BLOCKS for part in walk(statement))
        return not holds and not shapes.body_of(statement)

    def renamed(self, node: Node, names: dict[str, str]) -> str:
        """Its text, with other variables in the place of these."""
        used = (name for name in shapes.names_in(node) if text_of(name) in names)
        return with_parts(node, {name: names[text_of(name)] for name in used})

    def for_each_cell(self, piece: Node, at: Node) -> list[str]:
        """A piece about one cell, written for each cell that is at hand."""
        names = shapes.names_in(piece)
        pair = list(dict.fromkeys(text_of(n) for n in names if text_of(n) in self.code.coordinates))
        others = (each for each in names if text_of(each) not in pair)
        if len(pair) != 2 or not all(self.scope.can_use(each, at) for each in others):
            return []
        pairs = dict.fromkeys(cell.indexes for cell in self.cells_at(at))
        return [self.renamed(piece, dict(zip(pair, each, strict=True))) for each in pairs]
