"""Finding what a search does to a cell on its way in, and undoes on its way out."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.caches import Cache, caches_in
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import ADDING, REMOVING, contains, operator_of, parts, squeezed
from judge.languages.outline import FUNCTIONS, name_of
from judge.languages.parsing import ancestors, text_of, walk

_COPYING = "+", "-", "|", "^", "&"


class Effect(NamedTuple):
    """A statement that changes a cell, a container or a counter."""

    statement: Node
    subject: str
    """What it changes, without indexes."""
    target: Node | None
    """What it assigns to, unless it is a call."""
    is_on_the_way_in: bool


class Marks:
    def __init__(self, code: Code) -> None:
        self._code = code

    @cached_property
    def effects(self) -> list[Effect]:
        """Those of the functions that make a recursive call."""
        found: list[Effect] = []
        for statement in self._code.statements:
            function = shapes.function_of(statement)
            searches = self._code.searches_in(function) if function else []
            own = [call.node for call in searches if _named_function_of(call.node) == function]
            if own and not self._code.searches_in(statement):
                way_in = statement.start_byte < own[0].start_byte
                found += (Effect(statement, *each, way_in) for each in changes_in(statement))
        return [each for each in found if not _sets_a_named_flag(each)]

    @cached_property
    def caches(self) -> list[Cache]:
        return list(caches_in(self._code))

    @cached_property
    def visits(self) -> list[Effect]:
        return list(filter(self.is_about_visits, self.effects))

    def is_about_visits(self, effect: Effect) -> bool:
        """Whether it changes a cell of a grid, or a container in which cells are looked up."""
        indexes = shapes.indexing(effect.target)[1] if effect.target else []
        is_a_cell = len(indexes) == 2 or any("*" in shapes.words_in(each) for each in indexes)
        is_cached = effect.subject in (each.subject for each in self.caches)
        is_looked_in = effect.subject in self.looked_in and not self._sets_up(effect)
        return (is_a_cell or is_looked_in) and not is_cached

    def _sets_up(self, effect: Effect) -> bool:
        """Such as `path = []`, or filling a set of prefixes before the search starts."""
        statement, words = effect.statement, shapes.words_in(effect.statement)
        if effect.target and effect.target.type not in shapes.INDEXING and "=" in words:
            return words.count(shapes.words_in(effect.target)[-1]) == 1
        loop = shapes.loop_of(statement)
        return not (self._code.is_in_a_search(statement) or (loop and self._code.searches_in(loop)))

    def undoing(self, effect: Effect) -> list[Effect]:
        """The effects on the same thing, on the other side of the recursive calls."""
        function = shapes.function_of(effect.statement)
        return [
            other
            for other in self.effects
            if other.subject == effect.subject
            and other.is_on_the_way_in != effect.is_on_the_way_in
            and shapes.function_of(other.statement) == function
        ]

    @cached_property
    def looked_in(self) -> set[str]:
        code = self._code
        tests = (n for n in code.nodes if operator_of(n) in ("in", "not in"))
        found = {squeezed(parts(test)[-1]) for test in tests}
        masking = (n for n in code.nodes if operator_of(n) in ("&", ">>"))
        found |= {squeezed(shapes.bare(part)) for each in masking for part in parts(each)}
        found |= {call.receiver for call in code.calls if call.name.lower() in shapes.LOOKING}
        for node in code.of_type(*shapes.INDEXING):
            is_tested = any(contains(condition, node) for condition in code.conditions)
            if is_tested and operator_of(node.parent or node) in ("", *shapes.LOGICAL):
                found.add(squeezed(shapes.indexing(node)[0]))
        # A trie's node is looked in too, but it is another one in each call.
        moving = {squeezed(b.target) for b in code.bindings if b.value.type in shapes.INDEXING}
        return {name for name in found if name not in moving and _is_own(name)}

    @property
    def are_copied(self) -> bool:
        """Whether each call is given visited cells of its own, so that there is nothing to undo."""
        code = self._code
        if any(each.target and each.target.type in shapes.INDEXING for each in self.visits):
            return False
        made = [each for call in code.searches for each in call.arguments]
        made += (each.value for each in code.bindings if code.is_in_a_search(each.node))
        copies = {squeezed(parts(each)[0]) for each in made if operator_of(each) in _COPYING}
        return bool(copies & self.looked_in - {each.subject for each in self.effects})

    @property
    def prunes(self) -> bool:
        return any(map(self._prunes, self._code.statements))

    def _prunes(self, statement: Node) -> bool:
        """Whether it takes a child from a node, or counts one less, for good."""
        words = set(shapes.words_in(statement))
        if any(node.type in shapes.QUOTES for node in walk(statement)):  # A flag, and no child.
            return False
        added_to = {each.subject for each in self.effects if not removes(each.statement)}
        for subject, target in changes_in(statement):
            kind = target.type if target else ""
            if kind in shapes.MEMBERS and words & {"-=", "--"}:
                return True
            is_emptied = kind in shapes.INDEXING and self._code.dialect.null in words
            if is_emptied or (removes(statement) and subject not in added_to):
                return True
        return False


def _named_function_of(node: Node) -> Node | None:
    """A callback, as in `steps.some(...)`, is part of the function that it is written in."""
    return next((n for n in ancestors(node) if n.type in FUNCTIONS and name_of(n)), None)


def _sets_a_named_flag(effect: Effect) -> bool:
    """Such as `node["$"] = True`, which ends a word in a trie and is not to be undone."""
    keys = shapes.indexing(effect.target)[1] if effect.target else []
    is_named = any(key.type in shapes.QUOTES and "{" not in text_of(key) for key in keys)
    return is_named and "=" in shapes.words_in(effect.statement)


def removes(statement: Node) -> bool:
    return not {*REMOVING, "del"}.isdisjoint(map(str.lower, shapes.words_in(statement)))


def _is_own(name: str) -> bool:
    return "." not in name.replace("->", ".").removeprefix("self.").removeprefix("this.")


def changes_in(statement: Node) -> Iterator[tuple[str, Node | None]]:
    node = shapes.expression_of(statement)
    targets = [each.target for each in shapes.as_bindings(node) if not each.declares]
    if node.type in shapes.COUNTING:
        targets += parts(node)[:1]
    for target in targets:
        yield squeezed(shapes.indexing(target)[0]), target
    if (call := shapes.as_call(node)) and call.name.lower() in (*ADDING, *REMOVING):
        yield call.receiver or "".join(map(squeezed, call.arguments[:1])), None
    for taking in filter(None, (shapes.as_call(each.value) for each in shapes.as_bindings(node))):
        if taking.name == "pop" and any(map(shapes.names_in, taking.arguments)):
            yield taking.receiver, None
    if text_of(node.children[0] if node.children else node) in ("del", "delete") and parts(node):
        yield squeezed(shapes.indexing(parts(node)[0])[0]), None
