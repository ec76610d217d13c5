"""How alike two files are in syntax, whatever their names, order, layout and dead code."""

from collections import Counter
from collections.abc import Iterator
from zlib import crc32

from tree_sitter import Node

from judge.languages import language_of
from judge.languages.parsing import Tree, text_of, tokens, walk
from judge.model.program import Source
from judge.model.signature import Signature

ALIKE = 0.8
_FEWEST_SHAPES = 25
"""Shorter files are alike by nature."""
_LEAST_TOKENS, _MOST_TOKENS = 3, 80
_BLOCKS = "block", "body", "compound_statement", "declaration_list", "statement_list"
_IGNORED = "import", "using_directive", "preproc_include", "package_", "type_parameter"

Shapes = frozenset[int]


def shapes_of(source: Source, signature: Signature) -> Shapes:
    """Each expression, simple statement and header, with its names numbered as they appear."""
    language = language_of(source.path)
    own, starter = (
        frozenset(shape for shape, _ in _shapes(Tree(language.grammar, text).root))
        for text in (source.text, language.starter(signature))
    )
    return own - starter


def matching_lines(source: Source, own: Shapes, other: Shapes) -> list[int]:
    """Those on which most shapes are the other file's too. They count from 1."""
    votes = Counter[int]()
    for shape, words in _shapes(Tree(language_of(source.path).grammar, source.text).root):
        if shape in own:
            for line in {word.start_point[0] + 1 for word in words}:
                votes[line] += 1 if shape in other else -1
    return sorted(line for line, balance in votes.items() if balance >= 0)


def likeness(one: Shapes, other: Shapes) -> float:
    """The share of the smaller that the larger has too, so padding a copy does not hide it."""
    least = min(len(one), len(other))
    return len(one & other) / least if least >= _FEWEST_SHAPES else 0.0


def _shapes(root: Node) -> Iterator[tuple[int, list[Node]]]:
    seen: dict[int, int] = {}
    for node in walk(root):
        if (
            node is root
            or _is_block(node)
            or node.type.startswith(_IGNORED)
            or node.child_count < 2
        ):
            continue
        words = [word for child in node.children for word in _header(child)]
        if _LEAST_TOKENS <= len(words) <= _MOST_TOKENS:
            names: dict[str, int] = {}
            plain = (
                f"#{names.setdefault(text_of(word), len(names))}"
                if _is_a_name(word)
                else text_of(word)
                for word in words
            )
            shape = crc32(" ".join(plain).replace("'", '"').encode(errors="replace"))
            seen[shape] = seen.get(shape, 0) + 1  # How often it occurs tells too.
            yield shape + (seen[shape] << 32), words


def _header(node: Node) -> list[Node]:
    """Its tokens, but for those of the blocks in it and of annotations."""
    if _is_block(node) or node.type in ("type", "type_annotation"):
        return []
    if node.child_count == 0 or "string" in node.type or "comment" in node.type:
        return [each for each in tokens(node) if each.type not in (":", "->", ";")]
    return [word for child in node.children for word in _header(child)]


def _is_block(node: Node) -> bool:
    return node.type.endswith(_BLOCKS)


def _is_a_name(word: Node) -> bool:
    return word.type.endswith("identifier")
