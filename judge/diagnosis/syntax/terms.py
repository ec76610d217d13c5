"""The small expressions that could be written at a place in a file, with the type of each."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.inference import ITEM, KEY, Kind, Types, ValueType
from judge.diagnosis.syntax.scope import Scope
from judge.languages.parsing import text_of

_LONGEST = 44


class Term(NamedTuple):
    text: str
    type: ValueType
    made_from: str = ""
    """The variable that it begins with, unless it is only that variable."""


class Terms:
    def __init__(self, code: Code, scope: Scope, types: Types) -> None:
        self._code, self._scope, self._types = code, scope, types
        self._found: dict[object, list[Term]] = {}

    def at(self, node: Node, after: bool = False) -> list[Term]:
        """The variables, then what the file has nearby, then members and items of those."""
        names, function = self._scope.values(node, after), shapes.function_of(node)
        if (key := (function, *names)) not in self._found:
            variables = [Term(name, self._type_of(name, node)) for name in names]
            written = [
                Term(text_of(each), self._types.of(each), self._origin(each))
                for each in self._written
                if shapes.function_of(each) == function and self._scope.can_use(each, node, after)
            ]
            found: dict[str, Term] = {}
            for term in *variables, *written, *self._made(variables, written):
                found.setdefault("".join(term.text.split()), term)
            self._found[key] = list(found.values())
        return self._found[key]

    def _origin(self, piece: Node) -> str:
        names = shapes.names_in(piece)
        return text_of(next(filter(self._scope.variable_at, names), names[0]))

    def _type_of(self, name: str, at: Node) -> ValueType:
        variable = self._scope.variable_named(name, at)
        use = variable.name if variable else self._scope.fields.get(name)
        return self._types.of(use) if use else ValueType()

    @cached_property
    def _written(self) -> list[Node]:
        """Those that read something, and change nothing."""
        code = self._code
        reading = (c.node for c in code.calls if c.name.lower() in ("get", "charat", "len"))
        fields = (each for each in code.of_type(*shapes.MEMBERS) if not shapes.is_called(each))
        found = [*code.of_type(*shapes.INDEXING), *fields, *reading]
        return [
            each
            for each in found
            if len(text_of(each)) <= _LONGEST and shapes.names_in(each)
            if not {"++", "--", "pop"}.intersection(shapes.words_in(each))
        ]

    def _made(self, variables: Sequence[Term], written: Sequence[Term]) -> Iterator[Term]:
        members = [
            Term(owner.text + member, held, owner.text)
            for owner in variables
            for member, held in self._types.members_of(owner.type)
        ]
        yield from members
        contains = self._code.dialect.contains
        for (holder, key), (name, held, _) in product(self._flags, variables):
            if contains and held.root is holder.root:
                yield Term(contains[0][0].format(name, key), ValueType(Kind.TRUTH), name)
        letters = [each for each in written if each.type.kind is Kind.LETTER]
        for whole in *variables, *members:
            origin = whole.made_from or whole.text
            for item in self._items(whole, [*variables, *letters]):
                yield item._replace(made_from=origin)
                yield from (
                    each._replace(made_from=origin) for each in self._items(item, variables)
                )
            if whole.type.kind in (Kind.TEXT, Kind.COLLECTION) and not whole.made_from:
                yield Term(self.length_of(whole), ValueType(Kind.NUMBER), origin)

    @cached_property
    def _flags(self) -> list[tuple[ValueType, str]]:
        """For each store such as `node[END] = True`: the type of the container, and the key."""
        code = self._code
        stores = (each for each in code.bindings if text_of(each.value) == code.dialect.true)
        places = (shapes.indexing(each.target) for each in stores)
        return [(self._types.of(it), text_of(keys[0])) for it, keys in places if len(keys) == 1]

    def length_of(self, whole: Term) -> str:
        lengths = self._code.dialect.lengths
        if whole.type.kind is Kind.TEXT:
            return lengths[len(lengths) // 2].format(whole.text)
        is_an_array = "[" in (self._types.lookup_in(whole.type) or "")
        return lengths[0 if is_an_array else -1].format(whole.text)

    def _items(self, whole: Term, keys: Sequence[Term]) -> Iterator[Term]:
        """A number is a key only where it is already used with such a container, or a text."""
        if whole.type.kind not in (Kind.TEXT, Kind.COLLECTION):
            return
        template, wanted = self._types.lookup_in(whole.type), whole.type.part(KEY)
        is_new = not template and whole.type.kind is Kind.TEXT and not whole.made_from
        if not template and not is_new:
            return
        for key in keys:
            is_a_place = is_new and key.text not in self._code.coordinates
            is_alike = key.type.is_like(wanted) and (is_a_place or wanted.kind is not Kind.NUMBER)
            if is_alike or key.type.root is wanted.root:
                text = (template or self._code.dialect.letter_at).format(whole.text, key.text)
                yield Term(text, whole.type.part(ITEM))
