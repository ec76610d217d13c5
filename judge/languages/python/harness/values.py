"""Turning what a submission returns into plain data, which no __eq__ of its own can follow."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, KeysView, ValuesView
from itertools import chain
from typing import Any

from .cells import Cell, ListCell

_PLAIN = {"int": int, "bool": bool, "char": str, "string": str}
_ORDERED = (list, tuple, deque, Iterator, KeysView, ValuesView)
_MAX_DEPTH = 4
_MAX_INT = 2**256


def as_answer(value: Any, call: dict[str, Any]) -> Any:
    """`call` describes a function or a method, or a class, which gives a list of answers."""
    declared = call["returns"]
    if call.get("operations"):
        return value
    if call.get("method"):
        declared = {"kind": "list", "item": declared}
    elif call["any_order"] and isinstance(value, set | frozenset):
        value = list(value)
    if call["any_order_inside"] and not call.get("method") and isinstance(value, list):
        value = [list(each) if isinstance(each, set | frozenset) else each for each in value]
    return _as_declared(value, declared, copy="method" not in call)


def changed_arguments(
    arguments: list[Any], originals: list[Any], signature: dict[str, Any]
) -> dict[str, Any]:
    if signature["operations"] or arguments == originals:
        return {}
    named = zip(signature["parameters"], arguments, originals, strict=False)
    return {name: as_data(after) for name, after, before in named if after != before}


def reader_for(operation: dict[str, Any]) -> Callable[[Any], Any]:
    """What takes a method's answer, at once, since a later call may change it."""
    kind = operation["returns"]["kind"]
    if kind == "void":
        return lambda _: None
    if kind == "bool":  # As on LeetCode, `return node and node.is_end` will do.
        return bool
    return lambda value: as_answer(value, operation)


def _is_plain(value: Any, declared: dict[str, Any]) -> bool:
    """Whether it can be sent as it is. A level at a time is far quicker than an item at a time."""
    level = [value]
    while declared["item"]:
        if not set(map(type, level)) <= {list, tuple, Cell, ListCell}:
            return False
        level, declared = list(chain.from_iterable(level)), declared["item"]
    plain = _PLAIN[declared["kind"]]
    if not set(map(type, level)) <= {plain}:
        return False
    return plain is not int or max(map(abs, level), default=0) < _MAX_INT


def _copied(value: Any, declared: dict[str, Any]) -> Any:
    item = declared["item"]
    return [_copied(each, item) for each in value] if item["item"] else list(value)


def _as_declared(value: Any, declared: dict[str, Any], copy: bool) -> Any:
    kind, item = declared["kind"], declared["item"]
    if kind == "list" and isinstance(value, _ORDERED):
        values = list(value)
        if not _is_plain(values, declared):
            return [_as_declared(each, item, copy) for each in values]
        return _copied(values, declared) if copy else values
    # In Python True is 1, and `found |= ...` or `return left == 0` is fair code.
    if kind == "bool" and type(value) is int and value in (0, 1):
        return bool(value)
    if kind == "int" and type(value) is bool:
        return int(value)
    return as_data(value)


def as_data(value: Any, depth: int = 0) -> Any:
    """JSON data. Anything else becomes {"object": its description}, which is never right."""
    if value is None or type(value) is bool:
        return value
    if issubclass(type(value), str):
        return str.__str__(value)
    if issubclass(type(value), int) and int.__abs__(value) < _MAX_INT:
        return int.__int__(value)
    if type(value) in (list, tuple, Cell, ListCell) and depth < _MAX_DEPTH:
        if set(map(type, value)) == {str}:
            return list(value)
        return [as_data(each, depth + 1) for each in value]
    if type(value) is float:
        return {"object": repr(value)}
    return {"object": f"<{type(value).__name__} object>"}
