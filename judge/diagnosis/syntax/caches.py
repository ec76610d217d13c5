"""Finding memoization: a search that looks up a result before it works, and stores it after."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import parts, squeezed
from judge.languages.parsing import text_of, walk


class Cache(NamedTuple):
    subject: str
    """The table, or "" for a decorator."""
    lookup: Node
    """The test that finds a result there, or the decorator."""
    function: Node


class _Write(NamedTuple):
    subject: str
    node: Node
    is_a_flag: bool
    """Whether it only notes its key, as a set of failed searches does."""
    is_a_sum: bool


def caches_in(code: Code) -> Iterator[Cache]:
    for function in code.functions:
        calls = [each.node for each in code.searches if shapes.function_of(each.node) == function]
        if not calls or not code.is_in_a_search(calls[0]):
            continue
        for sibling in parts(function.parent):
            if sibling.type == "decorator" and "method" not in text_of(sibling):
                yield Cache("", sibling, function)
        writes, start = list(_writes(code, function)), calls[0].start_byte
        marked = {each.subject for each in writes if each.node.end_byte <= start}
        later = (each for each in writes if each.node.end_byte > start)
        kept = {each.subject: each for each in later if each.is_a_sum or each.subject not in marked}
        for write in kept.values():
            lookups = (each for each in _lookups(code, function, write) if each.end_byte <= start)
            if lookup := next(lookups, None):
                yield Cache(write.subject, lookup, function)


def _writes(code: Code, function: Node) -> Iterator[_Write]:
    for node, target, sign, value in code.bindings:
        if target.type in shapes.INDEXING and shapes.function_of(node) == function:
            is_a_sum = sign.type == "+=" or bool(code.searches_in(value))
            is_a_flag = text_of(value) == code.dialect.true
            yield _Write(squeezed(shapes.indexing(target)[0]), node, is_a_flag, is_a_sum)
    for node, receiver, name, given in code.calls:
        if name.lower() in ("add", "insert", "put", "set") and shapes.function_of(node) == function:
            yield _Write(receiver, node, len(given) == 1, False)


def _lookups(code: Code, function: Node, write: _Write) -> Iterator[Node]:
    """The tests of a table of results, if the function returns what it holds or gives up on it."""
    own = [each for each in walk(function) if shapes.function_of(each) == function]

    def is_read(node: Node) -> bool:
        call = shapes.as_call(node)
        return write.subject == (call.receiver if call else squeezed(shapes.indexing(node)[0]))

    bindings = (binding for node in own for binding in shapes.as_bindings(node))
    copies = {text_of(each.target) for each in bindings if is_read(each.value)}
    returned = list(filter(None, map(shapes.returned, own)))
    is_returned = any(is_read(each) or text_of(each) in copies for each in returned)
    if not is_returned and not (write.is_a_flag and returned):
        return
    names = {write.subject.rpartition(".")[2], *copies}
    for branch in (each for each in own if each.type == "if_statement"):
        if is_returned or any(map(shapes.returned, walk(branch))):
            tests = shapes.tests_in(shapes.condition_of(branch) or branch)
            yield from (each for each in tests if names.intersection(shapes.words_in(each)))
