"""Which variables can be used where."""

from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import BLOCKS, contains
from judge.languages.outline import FUNCTIONS, LOOPS, name_of
from judge.languages.parsing import ancestors, field, text_of

SELF = "self", "this"

_AROUND_A_NAME = "pattern", "_list", "_declarator", "designation", "declaration_expression"
_COMPREHENSIONS = "comprehension", "generator_expression", "lambda"


class Variable(NamedTuple):
    name: Node
    scope: Node
    type: str
    """As it was declared, or "" if it was not."""


class Scope:
    def __init__(self, code: Code) -> None:
        self._code = code
        named = (n for n in code.nodes if n.type in ("identifier", "field_identifier"))
        self.variables = [found for name in named if (found := self._as_variable(name))]
        self._by_name: dict[str, list[Variable]] = {}
        for each in self.variables:
            self._by_name.setdefault(text_of(each.name), []).append(each)
        self._visible: dict[tuple[Node, bool], list[str]] = {}
        self._used: dict[Node, set[str]] = {}

    def _as_variable(self, name: Node) -> Variable | None:
        """Unless this is a use of the name, and does not introduce it."""
        holder: Node | None = name.parent
        part = name
        while holder and holder.type.endswith(_AROUND_A_NAME) and not _introduces(holder, part):
            if "argument" in holder.type or "initializer" in holder.type or _is_value(holder, part):
                return None
            part, holder = holder, holder.parent
        if not holder or not _introduces(holder, part):
            return None
        declares = self._code.dialect.declares_variables
        if declares and "assignment" in holder.type and "declaration" not in part.type:
            return None
        for around in holder, *ancestors(holder):
            is_block = around.type in (*BLOCKS, *LOOPS, "if_statement")
            is_class = "class" in around.type or "struct" in around.type
            is_function = around.type in FUNCTIONS or around.type.endswith(_COMPREHENSIONS)
            if is_function or is_class or (is_block and declares) or not around.parent:
                if is_class and self._code.dialect.own_object:  # It needs `self.` there.
                    return None
                return Variable(name, around, _declared_type(holder, name))
        return None

    def visible(self, node: Node, after: bool = False) -> list[str]:
        """The variables that have a value there or, with `after`, just past its end."""
        if (node, after) not in self._visible:
            self._visible[node, after] = self._find_visible(node, after)
        return self._visible[node, after]

    def _find_visible(self, node: Node, after: bool) -> list[str]:
        position, own = node.end_byte if after else node.start_byte, shapes.function_of(node)

        def is_visible(variable: Variable) -> bool:
            name, scope, _ = variable
            if not contains(scope, node) or (scope == node and after):
                return False
            is_earlier = name.end_byte <= position or scope.type.endswith(_COMPREHENSIONS)
            return is_earlier or bool(own and not contains(own, scope))

        return list(
            dict.fromkeys(text_of(each.name) for each in self.variables if is_visible(each))
        )

    def values(self, node: Node, after: bool = False) -> list[str]:
        """Those variables, and the fields that are reached through `self`."""
        names = [name for name in self.visible(node, after) if name not in self._not_values]
        owner = next((n for n in ancestors(node) if n.type.startswith("class")), None)
        fields = (text for text, use in self.fields.items() if owner and contains(owner, use))
        return [*names, *fields]

    def can_use(self, piece: Node, at: Node, after: bool = False) -> bool:
        if piece not in self._used:
            self._used[piece] = self._by_name.keys() & map(text_of, shapes.names_in(piece))
        return self._used[piece].issubset(self.visible(at, after))

    @cached_property
    def _not_values(self) -> set[str]:
        return {*SELF, "_", *map(name_of, self._code.functions)}

    @cached_property
    def fields(self) -> dict[str, Node]:
        members = self._code.of_type(*shapes.MEMBERS)
        own = (n for n in members if text_of(n.children[0]) in SELF)
        return {text_of(n): n for n in own if not shapes.is_called(n)}

    def variable_at(self, name: Node) -> Variable | None:
        """The one that this use of a name refers to."""
        return self.variable_named(text_of(name), name)

    def variable_named(self, name: str, at: Node) -> Variable | None:
        named = (each for each in self._by_name.get(name, ()) if contains(each.scope, at))
        return min(
            named, key=lambda each: each.scope.end_byte - each.scope.start_byte, default=None
        )

    def parameters(self, function: Node) -> list[Node]:
        body = shapes.body_of(function) or function
        own = (each.name for each in self.variables if each.scope == function)
        receiver = function.child_by_field_name("receiver")
        start = receiver.end_byte if receiver else 0
        return [n for n in own if start <= n.start_byte < body.start_byte and text_of(n) != "self"]


def _introduces(holder: Node, part: Node) -> bool:
    """Whether this part of it names a new variable, or in Python is assigned to."""
    if holder.type in ("parameters", "formal_parameters", "lambda_parameters"):
        return True
    is_binder = (
        holder.type.endswith(("parameter", "declaration", "_spec"))
        or holder.type in (*LOOPS, "for_in_clause", "range_clause", "assignment", "arrow_function")
        or holder.type in ("variable_declarator", "init_declarator", "assignment_expression")
    )
    is_a_type = any(kind in holder.type for kind in ("class", "method", "function_", "constructor"))
    if not is_binder or is_a_type or part.type == "function_declarator":
        return False
    fields = "name", "left", "declarator", "pattern", "parameter"
    named = [each for name in fields for each in holder.children_by_field_name(name)]
    return part in named or (holder.type == "typed_parameter" and part == holder.children[0])


def _is_value(holder: Node, part: Node) -> bool:
    is_function = holder.type == "function_declarator"
    is_after_a_sign = any(n.type == "=" and n.end_byte <= part.start_byte for n in holder.children)
    return is_function or is_after_a_sign or holder.child_by_field_name("size") == part


def _declared_type(holder: Node, name: Node) -> str:
    for typed in holder, holder.parent:
        if typed and (declared := field(typed, "type")):
            if declared in ("var", "auto") or typed.type not in _TYPED:
                return ""
            is_a_reference = name.parent and "reference" in name.parent.type
            return declared if name.parent in (holder, typed) or is_a_reference else f"{declared}*"
    return ""


_TYPED = {
    "declaration",
    "enhanced_for_statement",
    "field_declaration",
    "for_range_loop",
    "foreach_statement",
    "formal_parameter",
    "local_variable_declaration",
    "parameter",
    "parameter_declaration",
    "var_spec",
    "variable_declaration",
}
