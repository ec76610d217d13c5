"""Looking into a source with tree-sitter. The compiler stays the judge of what compiles.

A grammar may stumble on code that is right, so what has to work on any file goes by its tokens,
which are there even where the tree has errors.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser, Query, QueryCursor

from judge.languages.code import plain_name

Replacement = tuple[int, int, str]
"""From one byte offset to another, and the text to put there."""

_QUOTED = "string", "char_literal", "character_literal", "rune_literal", "regex"
_NAMED_BY = "name", "declarator", "left", "key"
_USES = "call", "invocation", "access", "import", "argument", "qualified", "generic", "binary"


class Tree:
    def __init__(self, grammar: str, text: str) -> None:
        self.grammar, self.data = grammar, text.encode(errors="surrogatepass")
        self.root = Parser(_language(grammar)).parse(self.data).root_node

    def nodes(self, *types: str) -> list[Node]:
        """In the order of the text. Types that the grammar lacks are passed over."""
        found = QueryCursor(_query(self.grammar, types)).captures(self.root).get("it", [])
        return sorted(found, key=lambda node: (node.start_byte, -node.end_byte))

    def words(self) -> list[str]:
        """The text of each token."""
        return list(map(text_of, tokens(self.root)))

    def defined(self) -> set[str]:
        """The plain names that it declares or assigns to. With errors, all that it mentions."""
        if self.root.has_error:
            return set(map(plain_name, self.words()))
        declaring = (n for n in walk(self.root) if not any(use in n.type for use in _USES))
        named = (node.child_by_field_name(field) for node in declaring for field in _NAMED_BY)
        written = (tokens(node) for node in named if node)
        return {plain_name(text_of(each[-1])) for each in written if each}

    def replacing(
        self, changes: Iterable[Replacement], start: int = 0, end: int | None = None
    ) -> str:
        """The text, or a part of it, with changes that must not overlap.

        Insertions at one place keep their order.
        """
        pieces = []
        for first, last, text in sorted(changes, key=lambda each: each[:2]):
            pieces += [self.data[start:first], text.encode(errors="surrogatepass")]
            start = last
        return b"".join([*pieces, self.data[start:end]]).decode(errors="surrogatepass")


def walk(node: Node) -> Iterator[Node]:
    """It and all within it, in the order of the text."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.children)


def tokens(node: Node) -> list[Node]:
    """Without comments. A quoted text is one token."""
    found, waiting = [], [node]
    while waiting:
        node = waiting.pop()
        if "comment" in node.type or node.is_missing:
            continue
        if node.child_count and not any(quoted in node.type for quoted in _QUOTED):
            waiting += reversed(node.children)
        else:
            found.append(node)
    return found


def text_of(node: Node | None) -> str:
    return ((node and node.text) or b"").decode(errors="surrogatepass")


def field(node: Node, name: str) -> str:
    """The text of one of its parts, or "" if it has no such part."""
    return text_of(node.child_by_field_name(name))


def in_its_place(first: Node, last: Node, text: str = "") -> Replacement:
    """Replaces these nodes and all between them, so that no later line moves."""
    lost = last.end_point[0] - first.start_point[0] - text.count("\n")
    return first.start_byte, last.end_byte, text + "\n" * lost


@cache
def _language(grammar: str) -> Language:
    module, _, function = grammar.partition(":")
    return Language(getattr(import_module(module), function)())


@cache
def _query(grammar: str, types: tuple[str, ...]) -> Query:
    language = _language(grammar)
    known = [f"({each})" for each in types if language.id_for_node_kind(each, True)]
    return Query(language, f"[{' '.join(known) or '(ERROR)'}] @it")


def ancestors(node: Node) -> Iterator[Node]:
    """Innermost first."""
    while parent := node.parent:
        yield (node := parent)
