"""Inferring what kind of value each expression holds, from how values flow into each other."""

from __future__ import annotations

import re
from collections import defaultdict
from enum import Enum, auto

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.scope import SELF, Scope
from judge.diagnosis.syntax.shapes import Call, operator_of, parts
from judge.languages.code import plain_name
from judge.languages.outline import name_of
from judge.languages.parsing import field, text_of
from judge.model import types


class Kind(Enum):
    NUMBER = auto()
    TRUTH = auto()
    LETTER = auto()
    TEXT = auto()
    COLLECTION = auto()
    OBJECT = auto()


ITEM, KEY = "item", "key"
_DECLARED = {
    Kind.NUMBER: r"int|long|long long|size_t|int32|int64|short|Integer",
    Kind.TRUTH: r"bool|boolean|Boolean",
    Kind.LETTER: r"char|byte|rune|Character",
    Kind.TEXT: r"(std::)?[Ss]tring",
}
_RESULTS = {
    Kind.NUMBER: "len size length count ord abs charcodeat getlength min max sum int floor",
    Kind.TRUTH: "any all some every bool has contains containskey includes isempty empty equals "
    "startswith endswith",
    Kind.TEXT: "join str tostring substring substr",
    Kind.COLLECTION: "set dict deque defaultdict make",
}
_LIKE_ITS_INPUT = "list sorted reversed tuple tochararray slice copy clone split reverse"
_ARITHMETIC = "-", "/", "//", "%", "<<", ">>", "**", "^"


class ValueType:
    """Values that flow into each other share one. In code with a bug, the first use decides."""

    def __init__(self, kind: Kind | None = None) -> None:
        self._same, self._kind, self._parts = self, kind, dict[str, ValueType]()
        if kind is Kind.TEXT:
            self._parts = {ITEM: ValueType(Kind.LETTER), KEY: ValueType(Kind.NUMBER)}

    @property
    def root(self) -> ValueType:
        while self._same._same is not self._same:
            self._same = self._same._same
        return self._same

    @property
    def kind(self) -> Kind | None:
        return self.root._kind or (Kind.COLLECTION if ITEM in self.root._parts else None)

    def part(self, name: str) -> ValueType:
        return self.root._parts.setdefault(name, ValueType())

    def join(self, other: ValueType) -> None:
        one, other = self.root, other.root
        could_be_text = {one._kind, other._kind} == {Kind.TEXT, None}
        kinds_differ = one.kind and other.kind and one.kind != other.kind
        if one is other or (kinds_differ and not could_be_text):
            return
        other._same, one._kind = one, one._kind or other._kind
        for name, part in list(other._parts.items()):
            one.root._parts.setdefault(name, part).join(part)

    def is_like(self, other: ValueType, depth: int = 2) -> bool:
        if self.root is other.root:
            return True
        if self.kind is Kind.COLLECTION and other.kind is Kind.COLLECTION and depth:
            return self.part(ITEM).is_like(other.part(ITEM), depth - 1)
        return self.kind is other.kind and self.kind not in (None, Kind.OBJECT)


class Types:
    def __init__(self, code: Code, scope: Scope) -> None:
        self._code, self._scope = code, scope
        self._named = defaultdict[object, ValueType](ValueType)
        self._of: dict[Node, ValueType] = {}
        self._members: dict[str, str] = {}
        """By the name of each field, how it is written after its owner."""
        self._lookups: list[tuple[ValueType, str]] = []
        self._classes = set(code.classes)
        self._functions = {name_of(each): each for each in code.functions}
        self._from_declarations()
        self._from_flows()
        self._from_operators()

    def of(self, node: Node) -> ValueType:
        node = shapes.bare(node)
        if node not in self._of:
            self._of[node] = self._infer(node)
        return self._of[node]

    def kind_of(self, node: Node) -> Kind | None:
        return self.of(node).kind

    def returned_by(self, function: Node) -> ValueType:
        return self._named["returned by", name_of(function)]

    def members_of(self, owner: ValueType) -> list[tuple[str, ValueType]]:
        """Such as `.children` or `["$"]`, with its type."""
        return [
            (written, self._named["member", name])
            for name, written in self._members.items()
            if self._named["owner of", name].root is owner.root
        ]

    def lookup_in(self, container: ValueType) -> str | None:
        """How the file reads an item of such a container, as a template."""
        alike = (way for other, way in self._lookups if other.root is container.root)
        return next(alike, None)

    def _from_declarations(self) -> None:
        signature = self._code.signature
        for name, scope, declared in self._scope.variables:
            kind = next(
                (k for k, names in _DECLARED.items() if re.fullmatch(names, declared)), None
            )
            if kind or declared.rstrip("*") in self._classes:
                self.of(name).join(ValueType(kind) if kind else self._class(declared.rstrip("*")))
            if not shapes.function_of(name) and (owner := shapes.class_around(scope)):
                self._member(text_of(name), self._class(owner)).join(self.of(name))
        wanted = {plain_name(m.name): (m.parameters, m.returns) for m in signature.methods}
        for function in self._code.functions:
            if function in self._code.entries:
                given = signature.parameters
                answer = None if signature.is_class else signature.returns
            else:
                given, answer = wanted.get(plain_name(name_of(function)), ({}, None))
            parameters = self._scope.parameters(function)
            for name, declared_type in zip(parameters, given.values(), strict=False):
                self.of(name).join(_from_signature(declared_type))
            if answer and not signature.in_place:
                self.returned_by(function).join(_from_signature(answer))

    def _from_flows(self) -> None:
        code = self._code
        for _, target, sign, value in code.bindings:
            if sign.type in ("=", ":=") or self.kind_of(value) is Kind.NUMBER:
                self.of(target).join(self.of(value))
        for node in filter(lambda each: each.is_named, code.nodes):
            self.of(node)
            if (given := shapes.returned(node)) and (function := shapes.function_of(node)):
                self.returned_by(function).join(self.of(given))
        # Last, since a loop goes through the keys of some containers and the items of others.
        for node in code.nodes:
            if iteration := shapes.as_iteration(node):
                target, items = iteration
                names = parts(target) if node.type == "range_clause" else []
                for name, part in zip(names, (KEY, ITEM), strict=False):
                    self.of(name).join(self.of(items).part(part))
                is_a_map = self.of(items).part(KEY).kind is Kind.LETTER
                self.of(target).join(self.of(items).part(KEY if is_a_map else ITEM))

    def _from_operators(self) -> None:
        for node in self._code.of_type(*shapes.BINARY, *shapes.COUNTING):
            operator, sides = operator_of(node), list(map(self.of, parts(node)))
            is_numeric = operator in ("+", "*") and Kind.NUMBER in (each.kind for each in sides)
            if operator in (*shapes.EQUALITIES, *shapes.ORDERINGS):
                sides[0].join(sides[-1])
            if is_numeric or operator in (*_ARITHMETIC, *shapes.ORDERINGS, ""):
                for side in sides:
                    side.join(ValueType(Kind.NUMBER))

    def _infer(self, node: Node) -> ValueType:
        text, dialect, inner = text_of(node), self._code.dialect, parts(node)
        if node.type in shapes.NUMBERS or shapes.number_in(node) is not None:
            return ValueType(Kind.NUMBER)
        if text in (dialect.true, dialect.false) or shapes.negated_in(node):
            return ValueType(Kind.TRUTH)
        if node.type in shapes.QUOTES:
            return ValueType(Kind.LETTER if len(text) == 3 else Kind.TEXT)
        if text in SELF and (owner := shapes.class_around(node)):
            return self._class(owner)
        if node.type in ("identifier", "field_identifier"):
            variable = self._scope.variable_at(node)
            return self._named[variable.scope, text] if variable else ValueType()
        if operator := operator_of(node):
            return self._of_an_operation(operator, inner[0], inner[-1])
        if node.type in shapes.INDEXING:
            return self._of_an_item(node)
        if node.type in shapes.MEMBERS and not shapes.is_called(node):
            name = text_of(node.children[-1])
            if name.lower() in ("length", "size", "count") and not self._is_a_field(name):
                return ValueType(Kind.NUMBER)
            self._members.setdefault(name, shapes.member_of(node))
            return self._member(name, self.of(node.children[0]), Kind.OBJECT)
        if call := shapes.as_call(node):
            return self._of_a_call(call)
        if node.type in shapes.CREATIONS:
            made = field(node, "type") or field(node, "constructor")
            return self._class(made) if made in self._classes else ValueType(Kind.COLLECTION)
        if node.type == "object" and inner:
            made_here = ValueType(Kind.OBJECT)
            for pair in (each for each in inner if each.type == "pair"):
                self._members.setdefault(field(pair, "key"), f".{field(pair, 'key')}")
                self._member(field(pair, "key"), made_here).join(self.of(parts(pair)[-1]))
            return made_here
        if node.type == "expression_list" and len(inner) == 1:
            return self.of(inner[0])
        if node.type in (*shapes.GROUPS, "dictionary") or node.type.endswith("comprehension"):
            group = ValueType(Kind.COLLECTION)
            for place, each in enumerate(inner[:1] if "compr" in node.type else inner):
                group.part(str(place)).join(self.of(each))
            group.part(ITEM).join(group.part("0"))
            return group
        is_a_wrapper = node.type.startswith(("unary", "pointer_", "reference_", "cast", "non_null"))
        return self.of(inner[-1]) if is_a_wrapper and inner else ValueType()

    def _of_an_operation(self, operator: str, left: Node, right: Node) -> ValueType:
        if operator in ("in", "not in"):
            self.of(right).part(KEY).join(self.of(left))
            self.of(right).part(ITEM)
        if operator in _ARITHMETIC and self.kind_of(right) is Kind.LETTER:
            return ValueType(Kind.NUMBER)
        if operator == "+" and Kind.LETTER in (self.kind_of(left), self.kind_of(right)):
            return ValueType(Kind.TEXT)
        if operator in (*_ARITHMETIC, "+", "*", "|", "&", "??"):
            return self.of(left)
        return self.of(right) if operator in shapes.LOGICAL else ValueType(Kind.TRUTH)

    def _of_an_item(self, node: Node) -> ValueType:
        whole, keys = parts(node)[0], shapes.indexing(node)[1]
        own = keys[len(shapes.indexing(whole)[1]) :]
        found = self.of(whole)
        if own and own[0].type == "slice":
            return found
        if own and own[0].type in shapes.QUOTES:
            self._members.setdefault(text_of(own[0]), shapes.member_of(node))
            return self._member(text_of(own[0]), found)
        for key in own:
            self._lookups.append((found, "{}[{}]"))
            found.part(KEY).join(self.of(key))
            found = found.part(ITEM)
        return found

    def _of_a_call(self, call: Call) -> ValueType:
        name, given = call.name.lower(), list(map(self.of, call.arguments))
        if call.name in self._classes:
            return self._class(call.name)
        is_a_library = call.owner and self.kind_of(call.owner) in (Kind.COLLECTION, Kind.TEXT)
        if (function := self._functions.get(call.name)) and not is_a_library:
            for parameter, value in zip(self._scope.parameters(function), given, strict=False):
                self.of(parameter).join(value)
            return self.returned_by(function)
        if name == "range":
            return _from_signature(types.list_of(types.INT))
        subject = self.of(call.owner) if call.owner else next(iter(given), ValueType())
        if call.owner and given and name in (*shapes.GETTING, *shapes.LOOKING, "put", "set"):
            subject.part(KEY).join(given[0])
        if call.owner and given and name in (*shapes.ADDING, "set"):
            subject.part(ITEM).join(given[-1])
        if name in ("get", "charat", "at"):
            self._lookups.append((subject, f"{{}}.{call.name}({{}})"))
        if name in (*shapes.GETTING, *shapes.TAKING, "front", "back", "top", "peek"):
            return subject.part(ITEM)
        if name == "values":
            (items := ValueType()).part(ITEM).join(subject.part(ITEM))
            return items
        if name in _LIKE_ITS_INPUT.split():
            return subject
        return ValueType(
            next((kind for kind, names in _RESULTS.items() if name in names.split()), None)
        )

    def _is_a_field(self, name: str) -> bool:
        stored = (each for each in self._code.stored if each.type in shapes.MEMBERS)
        return any(text_of(each.children[-1]) == name for each in stored)

    def _member(self, name: str, owner: ValueType, kind: Kind | None = None) -> ValueType:
        owner.join(ValueType(kind))
        self._named["owner of", name].join(owner)
        return self._named["member", name]

    def _class(self, name: str) -> ValueType:
        self._named["class", name].join(ValueType(Kind.OBJECT))
        return self._named["class", name]


def _from_signature(declared: types.Type) -> ValueType:
    kinds = {"int": Kind.NUMBER, "bool": Kind.TRUTH, "char": Kind.LETTER, "string": Kind.TEXT}
    if not declared.item:
        return ValueType(kinds.get(declared.kind))
    found = ValueType(Kind.COLLECTION)
    found.part(KEY).join(ValueType(Kind.NUMBER))
    found.part(ITEM).join(_from_signature(declared.item))
    return found
