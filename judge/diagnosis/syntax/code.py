"""A submission's syntax: its functions, statements, bindings, calls and conditions."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.shapes import BLOCKS, Binding, Call, contains, parts
from judge.languages.code import plain_name
from judge.languages.dialect import dialect_of
from judge.languages.outline import FUNCTIONS, LOOPS, name_of
from judge.languages.owners import as_named_in
from judge.languages.parsing import Replacement, Tree, ancestors, field, text_of, tokens
from judge.model.program import Language
from judge.model.signature import Signature

Match = Mapping[str, Node]

_PLACEHOLDER = re.compile(r"(\$[a-z])")
_NEVER_RUN = "comment", "import", "using", "include", "package"
_TYPES = {"type", "type_annotation", "type_arguments", "template_argument_list"}
_DEFINITIONS = "definition", "function", "class", "struct", "type_decl", "method"


class CellAccess(NamedTuple):
    """Two variables that index a grid, as `board[r][c]` does."""

    node: Node
    grid: str
    row: str
    column: str

    @property
    def indexes(self) -> tuple[str, str]:
        return self.row, self.column


class Code:
    def __init__(self, text: str, language: Language, signature: Signature) -> None:
        self.text, self.language, self.signature = text, language, signature
        self.dialect, self.tree = dialect_of(language), Tree(language.grammar, text)
        if signature.is_class and not re.search(rf"class {signature.name}\b", text):
            self.signature = as_named_in(self.tree, signature)
        self.demos: list[Node] = []
        """Statements at the top level that call the solution."""
        self.nodes = list(self._judged_nodes())
        """Without comments, imports, annotations and demos."""
        self._by_types: dict[tuple[str, ...], list[Node]] = {}

    def _judged_nodes(self) -> Iterator[Node]:
        waiting = list(reversed(self.tree.root.children))
        while waiting:
            node = waiting.pop()
            if self._is_a_demo(node):
                self.demos.append(node)
            elif not _is_never_run(node):
                yield node
                waiting += reversed(node.children)

    def _is_a_demo(self, node: Node) -> bool:
        is_statement = node.type.endswith("_statement") or node.type == "statement_block"
        if not is_statement or node.parent != self.tree.root or node.type == "export_statement":
            return False
        words = list(map(plain_name, shapes.words_in(node)))
        called = itertools.pairwise(words)
        calls_it = (plain_name(self.signature.name), "(") in called
        defines = shapes.as_bindings(shapes.expression_of(node)) or "function" in words[:2]
        is_a_check = node.type == "assert_statement" or "main" in "".join(words[:4])
        return is_a_check or (calls_it and not defines)

    def of_type(self, *types: str) -> list[Node]:
        if types not in self._by_types:
            self._by_types[types] = [node for node in self.nodes if node.type in types]
        return list(self._by_types[types])

    @cached_property
    def functions(self) -> list[Node]:
        return self.of_type(*FUNCTIONS)

    @cached_property
    def classes(self) -> list[str]:
        return [n for each in self.nodes if shapes.is_a_class(each) and (n := field(each, "name"))]

    @cached_property
    def names(self) -> list[Node]:
        judged = set(self.nodes)
        return [name for name in shapes.names_in(self.tree.root) if name in judged]

    @cached_property
    def entries(self) -> list[Node]:
        """The functions with which an input begins."""
        owner = plain_name(self.signature.name)
        names = {owner, "init", "constructor"} if self.signature.is_class else {owner}

        def is_entry(function: Node) -> bool:
            classes = (n for n in ancestors(function) if n.type.startswith("class"))
            owners = [plain_name(name_of(each)) for each in classes if "body" not in each.type]
            is_ours = not self.signature.is_class or owners[:1] in ([], [owner])
            return plain_name(name_of(function)) in names and is_ours

        return list(filter(is_entry, self.functions))

    @cached_property
    def statements(self) -> list[Node]:
        """Those that run inside a function."""
        found: list[Node] = []
        for node in self.nodes:
            if node.type in BLOCKS and node.parent and not node.parent.type.startswith("class"):
                found += (each for each in parts(node) if each.type != "statement_list")
            elif node.type in LOOPS or node.type in ("if_statement", "else_clause"):
                other = node.child_by_field_name("alternative")
                bodies = parts(node) if node.type == "else_clause" else [shapes.body_of(node)]
                if other and "clause" not in other.type:
                    bodies.append(other)
                # These are bodies without braces. An `if` inside an `if` is part of its chain.
                skipped = {*BLOCKS, "if_statement"} if node.type == "if_statement" else BLOCKS
                found += (body for body in bodies if body and body.type not in skipped)
        running = (each for each in found if shapes.function_of(each) and not _defines(each))
        return sorted(set(running), key=lambda each: each.start_byte)

    @cached_property
    def _statement_set(self) -> set[Node]:
        return set(self.statements)

    def statement_of(self, node: Node) -> Node | None:
        """The innermost, which may be the node itself."""
        around = node, *ancestors(node)
        return next((each for each in around if each in self._statement_set), None)

    def statements_around(self, node: Node) -> list[Node]:
        """In its own function, innermost first."""
        around = (each for each in ancestors(node) if each in self._statement_set)
        return [each for each in around if shapes.function_of(each) == shapes.function_of(node)]

    def siblings(self, statement: Node) -> list[Node]:
        """The statements of its block, itself among them."""
        block = statement.parent
        return parts(block) if block and block.type in BLOCKS else [statement]

    @cached_property
    def bindings(self) -> list[Binding]:
        return [binding for node in self.nodes for binding in shapes.as_bindings(node)]

    @cached_property
    def calls(self) -> list[Call]:
        return [call for node in self.nodes if (call := shapes.as_call(node))]

    @cached_property
    def own_calls(self) -> list[Call]:
        """Calls of functions that the file defines."""
        defined = set(map(name_of, self.functions))
        return [call for call in self.calls if call.name in defined]

    @cached_property
    def searches(self) -> list[Call]:
        """Calls of functions that call themselves, or call each other."""
        calls = {
            (name_of(around), call.name)
            for call in self.own_calls
            for around in ancestors(call.node)
            if around.type in FUNCTIONS
        }
        recursive = {caller for caller, called in calls if (called, caller) in calls}
        return [call for call in self.own_calls if call.name in recursive]

    def is_in_a_search(self, node: Node) -> bool:
        function = shapes.function_of(node)
        return bool(function and name_of(function) in {call.name for call in self.searches})

    def searches_in(self, node: Node) -> list[Call]:
        return [call for call in self.searches if contains(node, call.node)]

    @cached_property
    def conditions(self) -> list[Node]:
        return [found for node in self.nodes if (found := shapes.condition_of(node))]

    @cached_property
    def has_dead_code(self) -> bool:
        """Then what is written is not what runs. `while True` switches nothing off."""
        found = (shapes.condition_of(each) for each in self.nodes if each.type not in LOOPS)
        return any(shapes.is_fixed(t) for each in found if each for t in shapes.tests_in(each))

    @cached_property
    def blocks(self) -> list[list[Node]]:
        """The statements of each."""
        last = (each for each in self.statements if self.siblings(each)[-1] == each)
        return list(map(self.siblings, last))

    @cached_property
    def stored(self) -> set[Node]:
        """Whatever is assigned to, or counted up or down."""
        counted = (parts(node)[0] for node in self.of_type(*shapes.COUNTING))
        return {*(each.target for each in self.bindings), *counted}

    @cached_property
    def cells(self) -> list[CellAccess]:
        found = []
        for node in self.of_type(*shapes.INDEXING):
            grid, indexes = shapes.indexing(node)
            if [each.type for each in indexes] == ["identifier"] * 2:
                found.append(CellAccess(node, text_of(grid), *map(text_of, indexes)))
        return found

    @cached_property
    def coordinates(self) -> set[str]:
        """The variables that give a row or a column."""
        return {name for cell in self.cells for name in cell.indexes}

    @cached_property
    def given_by_value(self) -> set[str]:
        return {field(each, "declarator") for each in self.of_type("parameter_declaration")}

    def edited(self, changes: Iterable[Replacement]) -> "Code":
        return Code(self.tree.replacing(changes), self.language, self.signature)

    @cached_property
    def _tokens(self) -> list[Node]:
        judged = set(self.nodes)
        return [token for token in tokens(self.tree.root) if token in judged]

    @cached_property
    def _words(self) -> list[str]:
        return ["".join(text_of(token).split()) for token in self._tokens]

    @cached_property
    def _pieces(self) -> dict[int, list[tuple[Node, int]]]:
        """By the place of its first token, each piece of syntax and the place after its last."""
        starts = {token.start_byte: place for place, token in enumerate(self._tokens)}
        ends = {token.end_byte: place + 1 for place, token in enumerate(self._tokens)}
        found = defaultdict[int, dict[int, Node]](dict)
        for node in self.nodes:
            if node.is_named and node.start_byte in starts and node.end_byte in ends:
                found[starts[node.start_byte]][ends[node.end_byte]] = node
        return {start: [(n, end) for end, n in each.items()] for start, each in found.items()}

    def find(self, pattern: str) -> Iterator[tuple[Node, Node, Match]]:
        """The first token, the last token and the named parts of each match of a Rewrite's."""
        pieces = [each for each in _PLACEHOLDER.split(pattern.replace(" ", "")) if each]
        whole = "".join(self._words)
        if not all(_PLACEHOLDER.fullmatch(piece) or piece in whole for piece in pieces):
            return
        opening = "" if _PLACEHOLDER.fullmatch(pieces[0]) else pieces[0]
        for start, word in enumerate(self._words):
            if opening and not opening.startswith(word):
                continue
            for end, match in self._matches(pieces, start, {}):
                is_one_piece = any(end == each for _, each in self._pieces.get(start, ()))
                last = match.get(pieces[-1])
                is_part = last and last.parent and last.parent.start_byte == last.start_byte
                if is_one_piece or (opening and not is_part):
                    yield self._tokens[start], self._tokens[end - 1], match

    def _matches(
        self, pieces: Sequence[str], place: int, match: Match
    ) -> Iterator[tuple[int, Match]]:
        if not pieces:
            yield place, match
        elif len(piece := pieces[0]) == 2 and piece[0] == "$":
            for node, end in self._pieces.get(place, ()):
                if piece not in match or shapes.squeezed(match[piece]) == shapes.squeezed(node):
                    yield from self._matches(pieces[1:], end, {**match, piece: node})
        else:
            while piece and place < len(self._words) and piece.startswith(self._words[place]):
                piece, place = piece[len(self._words[place]) :], place + 1
            if not piece:
                yield from self._matches(pieces[1:], place, match)


def filled(template: str, match: Match) -> str | None:
    """None if the template has a part that the match lacks."""
    if not match.keys() >= set(_PLACEHOLDER.findall(template)):
        return None
    return _PLACEHOLDER.sub(lambda name: text_of(match[name[0]]), template)


def _is_never_run(node: Node) -> bool:
    is_main = node.type in FUNCTIONS and name_of(node).lower() == "main"
    return is_main or node.type in _TYPES or any(word in node.type for word in _NEVER_RUN)


def _defines(statement: Node) -> bool:
    """Whether it defines a function or a type, or is a docstring."""
    is_text = shapes.expression_of(statement).type in shapes.QUOTES
    return is_text or any(word in statement.type for word in _DEFINITIONS)
