"""The kinds of syntax that every grammar has, under the names that each gives them."""

from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from judge.languages.outline import FUNCTIONS, LOOPS
from judge.languages.parsing import ancestors, field, text_of, tokens, walk

BLOCKS = {"block", "statement_block", "constructor_body", "compound_statement", "statement_list"}
BINARY = {"binary_expression", "binary_operator", "boolean_operator", "comparison_operator"}
CALLS = {"call", "call_expression", "method_invocation", "invocation_expression"}
INDEXING = {
    "array_access",
    "element_access_expression",
    "index_expression",
    "subscript",
    "subscript_expression",
}
MEMBERS = {
    "attribute",
    "field_access",
    "field_expression",
    "member_access_expression",
    "member_expression",
    "selector_expression",
}
GROUPS = {
    "array",
    "array_initializer",
    "array_pattern",
    "collection_expression",
    "expression_list",
    "initializer_expression",
    "initializer_list",
    "list",
    "literal_value",
    "pattern_list",
    "set",
    "tuple",
    "tuple_expression",
    "tuple_pattern",
}
NUMBERS = {
    "decimal_integer_literal",
    "int_literal",
    "integer",
    "integer_literal",
    "number",
    "number_literal",
}
QUOTES = {
    "char_literal",
    "character_literal",
    "interpreted_string_literal",
    "rune_literal",
    "string",
    "string_literal",
}
BRANCHES = {"if_statement", "elif_clause"}
EXITS = {"return_statement", "break_statement", "continue_statement"}
COUNTING = {"update_expression", "postfix_unary_expression", "inc_statement", "dec_statement"}
ORDERINGS = "<", "<=", ">", ">="
EQUALITIES = "==", "!=", "===", "!=="
LOGICAL = "and", "or", "&&", "||"
NOT = "not", "!"
CREATIONS = {"new_expression", "object_creation_expression", "composite_literal"}

# What the methods of the standard libraries do, by their names in small letters.
ADDING = (
    *("add", "insert", "emplace", "append", "appendleft", "push", "push_back", "emplace_back"),
    *("addlast", "offer", "enqueue", "put"),
)
TAKING = "pop", "popleft", "shift", "poll", "dequeue", "pop_front", "pollfirst", "removefirst"
REMOVING = "remove", "discard", "delete", "erase", "pop", "pop_back", "removeat", "removelast"
LOOKING = "has", "contains", "containskey", "count", "find", "includes"
GETTING = "get", "charat", "at", "setdefault", "getordefault", "computeifabsent"

_ASSIGNMENTS = {
    "assignment",
    "assignment_expression",
    "assignment_statement",
    "augmented_assignment",
    "augmented_assignment_expression",
    "short_var_declaration",
}
_DECLARATORS = {
    "const_spec",
    "field_declaration",
    "field_definition",
    "init_declarator",
    "property_declaration",
    "public_field_definition",
    "var_spec",
    "variable_declarator",
}
_WRAPPERS = {"argument", "literal_element", "collection_element", "expression_element"}
_ARGUMENT_LISTS = {"bracketed_argument_list", "subscript_argument_list"}


class Binding(NamedTuple):
    """One target of an assignment or a declaration, with its value."""

    node: Node
    target: Node
    operator: Node
    value: Node

    @property
    def declares(self) -> bool:
        return self.node.type in _DECLARATORS or self.operator.type == ":="


class Call(NamedTuple):
    node: Node
    receiver: str
    name: str
    arguments: list[Node]

    @property
    def owner(self) -> Node | None:
        """The receiver, as syntax."""
        callee = self.node.child_by_field_name("function")
        if callee and callee.type in MEMBERS:
            return callee.children[0]
        return self.node.child_by_field_name("object")


def parts(node: Node | None) -> list[Node]:
    """Its named children, without comments or the wrappers that some grammars add."""
    if node is None:
        return []
    found = []
    for part in node.named_children:
        while part.type in _WRAPPERS and part.named_child_count:
            part = part.named_children[-1]
        if "comment" not in part.type:
            found.append(part)
    return found


@lru_cache(maxsize=20_000)
def function_of(node: Node) -> Node | None:
    parent = node.parent
    return parent if not parent or parent.type in FUNCTIONS else function_of(parent)


def loop_of(node: Node) -> Node | None:
    """The innermost loop around it in its own function."""
    around = next((n for n in ancestors(node) if n.type in LOOPS or n.type in FUNCTIONS), None)
    return around if around and around.type in LOOPS else None


def contains(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def bare(node: Node) -> Node:
    """Without the brackets around it."""
    while node.type in ("parenthesized_expression", "condition_clause") and parts(node):
        node = parts(node)[-1]
    return node


def squeezed(node: Node) -> str:
    """Its text without spaces, to compare two pieces of syntax by."""
    return "".join(text_of(node).split())


def operator_of(node: Node) -> str:
    """The first one of a binary expression, and "" for anything else."""
    if node.type not in BINARY:
        return ""
    return " ".join(text_of(next(n for n in node.children if not n.is_named)).split())


def operands(node: Node) -> list[Node]:
    """The terms of a run of one operator, such as the three of `a or b or c`."""
    operator, found = operator_of(node), list[Node]()
    for part in parts(node):
        found += operands(part) if operator_of(part) == operator else [part]
    return found


def indexing(node: Node) -> tuple[Node, list[Node]]:
    """For `a[b][c]` or `a[b, c]`: a, and the indexes."""
    indexes: list[Node] = []
    while node.type in INDEXING:
        node, *given = parts(node)
        is_listed = given and given[0].type in _ARGUMENT_LISTS
        indexes[:0] = parts(given[0]) if is_listed else given
    return node, indexes


def as_call(node: Node) -> Call | None:
    listed = node.child_by_field_name("arguments") if node.type in CALLS else None
    if not listed:
        return None
    callee = (node.text or b"")[: listed.start_byte - node.start_byte].decode(errors="replace")
    receiver, _, name = callee.strip().replace("->", ".").rpartition(".")
    return Call(node, receiver, name, parts(listed))


def as_bindings(node: Node) -> list[Binding]:
    if node.type not in _ASSIGNMENTS and node.type not in _DECLARATORS:
        return []
    sign = next((n for n in node.children if not n.is_named and n.type.endswith("=")), None)
    after = [part for part in parts(node) if sign and part.start_byte > sign.start_byte]
    fields = map(node.child_by_field_name, ("left", "name", "declarator", "property"))
    target = next(filter(None, fields), None)
    if not sign or not after or not target:
        return []
    while target.type.endswith("_declarator") and "binding" not in target.type and parts(target):
        target = parts(target)[0]
    targets, values = parts(target), parts(after[0])
    if target.type in GROUPS and after[0].type in GROUPS and len(targets) == len(values):
        return [Binding(node, one, sign, value) for one, value in zip(targets, values, strict=True)]
    return [Binding(node, target, sign, after[0])]


def as_iteration(node: Node) -> tuple[Node, Node] | None:
    """Of a loop over items: its variable, and what it goes through."""
    if node.type not in (*LOOPS, "for_in_clause", "range_clause"):
        return None
    targets = map(node.child_by_field_name, ("left", "name", "declarator"))
    target = next(filter(None, targets), None)
    items = node.child_by_field_name("right") or node.child_by_field_name("value")
    return (target, items) if target and items else None


def is_called(node: Node) -> bool:
    return bool(node.parent and node.parent.child_by_field_name("function") == node)


def is_a_declaration(statement: Node) -> bool:
    return "declaration" in statement.type or "function" in statement.type


def tests_in(condition: Node) -> list[Node]:
    """The parts that `and` and `or` join, at any depth."""
    condition = bare(condition)
    if operator_of(condition) not in LOGICAL:
        return [condition]
    return [test for part in parts(condition) for test in tests_in(part)]


def negated_in(node: Node) -> Node | None:
    """The `a` of `not a`."""
    return node.children[1] if node.child_count == 2 and node.children[0].type in NOT else None


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def statements_in(block: Node | None) -> list[Node]:
    """A body without braces is its own only statement."""
    if block is None or block.type not in BLOCKS:
        return [block] if block else []
    found = parts(block)
    return parts(found[0]) if found and found[0].type == "statement_list" else found


def body_of(node: Node) -> Node | None:
    return node.child_by_field_name("consequence") or node.child_by_field_name("body")


def condition_of(node: Node) -> Node | None:
    """Of a branch, a loop or a conditional expression."""
    found = node.child_by_field_name("condition")
    if node.type == "for_statement" and not found and len(parts(node)) == 2:  # Go's while.
        found = parts(node)[0] if "clause" not in parts(node)[0].type else None
    return bare(found) if found and "statement" not in found.type else None


def returned(statement: Node) -> Node | None:
    value = next(iter(parts(statement)), None) if statement.type == "return_statement" else None
    is_wrapped = value and value.type == "expression_list" and len(parts(value)) == 1
    return parts(value)[0] if is_wrapped else value


def expression_of(statement: Node) -> Node:
    """What a statement such as `f(x);` consists of."""
    is_wrapped = statement.type == "expression_statement" and parts(statement)
    return parts(statement)[0] if is_wrapped else statement


def words_in(node: Node) -> list[str]:
    return list(map(text_of, tokens(node)))


def names_in(node: Node) -> list[Node]:
    """Its identifiers, other than those that name a member or a keyword argument."""

    def is_free(name: Node) -> bool:
        parent = name.parent
        assert parent
        if parent.type in MEMBERS:
            return parent.start_byte == name.start_byte
        is_labelled = parent.type in ("keyword_argument", "method_invocation")
        return not (is_labelled and parent.child_by_field_name("name") == name)

    return [each for each in walk(node) if each.type == "identifier" and is_free(each)]


def number_in(node: Node) -> int | None:
    """The value of a whole number, which may have a sign."""
    text = squeezed(node).replace("_", "").replace("'", "").rstrip("lLn")
    is_plain = node.type in NUMBERS or "unary" in node.type
    return int(text) if is_plain and text.removeprefix("-").isdecimal() and len(text) < 20 else None


def is_a_class(node: Node) -> bool:
    return node.type.startswith(("class_", "struct_spec", "struct_decl", "type_spec"))


def class_around(node: Node) -> str:
    """Its name, or "" if there is none."""
    named = (field(each, "name") for each in (node, *ancestors(node)) if is_a_class(each))
    return next(filter(None, named), "")


def is_a_method(function: Node) -> bool:
    around = (n for n in ancestors(function) if n.type in FUNCTIONS or n.type.startswith("class"))
    return next((each.type.startswith("class") for each in around), False)


def member_of(node: Node) -> str:
    """Of `a.b` or `a->b`, all but the `a`."""
    return text_of(node)[len(text_of(node.children[0])) :]


def is_fixed(test: Node) -> bool:
    return not names_in(test) and "this" not in words_in(test)
