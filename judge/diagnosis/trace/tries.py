"""Recognising a trie among a submission's containers: of dicts, of node objects or of arrays."""

from collections.abc import Iterator
from typing import Any

from judge.diagnosis.trace.memory import Memory, number_of
from judge.diagnosis.trace.recording import RawEvent

Words = dict[str, bool]
"""Each prefix in a trie, and whether a word is marked there."""

_MOST_NODES = 300
_BITS = {"zero": "0", "one": "1", "left": "0", "right": "1"}


class Tries:
    def __init__(self, memory: Memory, letters: str) -> None:
        """`letters` are those that its edges may have."""
        self._memory, self._letters = memory, letters
        self._root: Any = None
        self._table: Any = None
        """If the nodes are numbers: the list that holds each one's children."""
        self._rows: dict[int, str] = {}
        self.words: Words = {}
        self.prefixes: dict[int, str] = {}
        """By the number of a node's container."""
        self._callers_at: list[str | None] = []
        self.at: str | None = None

    def observe(self, event: RawEvent) -> None:
        if "heap" in event and self._letters and (self._memory.has_changed or not self.words):
            self._find_the_root()
            self._read()
        variables = self._memory.stack[-1].variables
        changed = variables if event["kind"] == "call" else event.get("variables", {})
        reached = [
            self.prefixes[n] for v in changed.values() if (n := number_of(v)) in self.prefixes
        ]
        if self._table and event["kind"] == "get" and event["in"] == self._table:
            reached = [self._rows[event["at"]]] if event["at"] in list(self._rows) else []
        if event["kind"] == "call":
            # The caller was at a node above the one that it passes on, or else its own is stale.
            given = min(reached, key=len, default=self.at)
            is_above = given is not None and given.startswith(self.at or "")
            self._callers_at.append(self.at if is_above else given)
        if reached:
            self.at = max(reached, key=len)
        if event["kind"] in ("return", "raise"):
            before, returned = self._callers_at.pop(), number_of(event.get("value"))
            if len(self._memory.stack) > 1:
                self.at = before if returned is None else self.prefixes.get(returned, before)

    def _find_the_root(self) -> None:
        memory = self._memory
        frames = () if self._root or self._table else memory.stack
        for value in (value for frame in frames for value in frame.variables.values()):
            for each in value, *(inner for _, inner in memory.entries(value)):
                first = (memory.items(each) or [None])[0] if number_of(each) is not None else None
                if any(
                    memory.kind(child) == memory.kind(each) for _, child in self._children(each)
                ):
                    self._root = each
                elif len(memory.items(each) or []) > 1 and any(self._numbered(first)):
                    self._table = each
                if self._root or self._table:
                    return

    def _read(self) -> None:
        if self._table:
            self._read_the_table()
        elif self._root:
            self.words, self.prefixes, nodes = {}, {}, [("", self._root)]
            for prefix, node in nodes:
                self.words[prefix] = bool(prefix) and self._is_an_end(node)
                if node["ref"] not in self.prefixes and len(nodes) < _MOST_NODES:
                    tables = (table["ref"] for table in self._tables(node))
                    self.prefixes = dict.fromkeys(tables, prefix) | self.prefixes
                    nodes += ((prefix + letter, child) for letter, child in self._children(node))

    def _tables(self, node: Any) -> list[Any]:
        """Where its children may be: in itself, or in one of its fields."""
        memory = self._memory
        fields = (v for k, v in memory.entries(node) if type(k) is str and len(k) > 1)
        slots = len(self._letters), len(self._letters) + 1
        tables = (
            v for v in fields if memory.kind(v) == "dict" or len(memory.items(v) or ()) in slots
        )
        return [node, *(each for each in tables if number_of(each) is not None)]

    def _keyed(self, table: Any) -> Iterator[tuple[str, Any]]:
        items = self._memory.items(table) if number_of(table) is not None else None
        if items and len(items) - len(self._letters) in (0, 1):
            yield from zip(self._letters, items, strict=False)
        for key, value in self._memory.entries(table):
            letter = _BITS.get(key, key) if type(key) is str else str(key)
            if type(key) is int and 0 <= key < len(self._letters):
                letter = self._letters[key]
            if len(letter) == 1 and letter.lower() in self._letters:
                yield letter, value

    def _children(self, node: Any) -> Iterator[tuple[str, Any]]:
        memory = self._memory
        for table in self._tables(node):
            for letter, child in self._keyed(table):
                kind, items = memory.kind(child), memory.items(child) or []
                is_like_it = (kind, len(items)) == (
                    memory.kind(node),
                    len(memory.items(node) or ()),
                )
                has_room = all(each is None or number_of(each) is not None for each in items[:2])
                if kind not in ("", "list", "set") or (kind == "list" and is_like_it and has_room):
                    yield letter, child

    def _is_an_end(self, node: Any) -> bool:
        """A count, which most nodes have, is not taken for a flag."""
        memory = self._memory
        if items := memory.items(node):
            return any(items[len(self._letters) :])
        for key, value in memory.entries(node):
            is_a_sign = type(key) is not str or not (key.isalnum() or key.isidentifier())
            if (is_a_sign and type(key) is not int and value is not False) or value is True:
                return True
            if type(value) is str and value and str(key) not in ("char", "ch", "letter", "val"):
                return True
        return False

    def _numbered(self, row: Any) -> Iterator[tuple[str, int]]:
        held = list(self._keyed(row))
        if all(each is None or type(each) is int for _, each in held):
            yield from ((letter, each) for letter, each in held if each and each > 0)

    def _read_the_table(self) -> None:
        memory = self._memory
        rows = memory.items(self._table) or []
        lists = (
            memory.items(v) for f in memory.stack for _, v in memory.named(f) if type(v) is dict
        )
        flags = [
            items
            for items in lists
            if items and len(items) == len(rows) and any(type(v) in (bool, str) for v in items)
        ]
        self.words, self._rows, nodes = {}, {}, [("", 0)]
        for prefix, number in nodes:
            if number < len(rows) and number not in self._rows:
                self._rows[number] = prefix
                self.words[prefix] = bool(flags and flags[0][number])
                nodes += ((prefix + letter, n) for letter, n in self._numbered(rows[number]))
