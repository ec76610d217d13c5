"""What a submission's functions mention and store, in terms that hold for every language."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile

from tree_sitter import Node

from judge.languages.code import plain_name
from judge.languages.parsing import Tree, ancestors, text_of, tokens, walk
from judge.model.symptom import Outline, Routine, Store

FUNCTIONS = {
    "arrow_function",
    "constructor_declaration",
    "func_literal",
    "function_declaration",
    "function_definition",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "lambda_expression",
    "local_function_statement",
    "method_declaration",
    "method_definition",
}
LOOPS = {
    "do_statement",
    "enhanced_for_statement",
    "for_in_statement",
    "for_range_loop",
    "for_statement",
    "foreach_statement",
    "while_statement",
}


def outline_of(tree: Tree) -> Outline:
    functions = defaultdict[str, list[Node]](list)
    for function in tree.nodes(*FUNCTIONS):
        functions[plain_name(name_of(function))].append(function)

    def routine(name: str) -> Routine:
        reached, mentioned, stores = [plain_name(name)], set[str](), list[Store]()
        in_loops = set[str]()
        for caller in reached:
            for function in functions.get(caller, ()):
                words = list(map(text_of, tokens(function)))
                mentioned.update(words)
                stores += _stores(function, caller != reached[0], caller in in_loops)
                calls = [a for a, b in pairwise(tokens(function)) if b.type == "("]
                called = {plain_name(text_of(call)) for call in calls}
                in_loops |= {plain_name(text_of(c)) for c in calls if _is_in_a_loop(c, function)}
                reached += sorted(called.intersection(functions).difference(reached))
        return Routine(frozenset(mentioned), stores)

    return routine


def name_of(function: Node) -> str:
    """Its own, or that of what it is assigned to. Empty if it has neither."""
    named = function.child_by_field_name("name")
    declarator = function.child_by_field_name("declarator")
    while function.type == "function_definition" and declarator and not named:
        if declarator.type == "function_declarator":
            named = declarator.child_by_field_name("declarator")
        declarator = declarator.named_children[-1] if declarator.named_children else None
    holder = function.parent
    if holder and holder.type == "expression_list":
        holder = holder.parent
    for part in "name", "left", "key", "declarator":
        named = named or (holder and holder.child_by_field_name(part))
    return text_of(tokens(named)[-1]) if named and tokens(named) else ""


def _stores(function: Node, is_called: bool, is_called_in_a_loop: bool) -> Iterator[Store]:
    """A setter may name its field alone, as in `end = true`."""
    for node in walk(function):
        target, value = node.child_by_field_name("left"), node.child_by_field_name("right")
        if (
            "assignment" in node.type
            and target
            and value
            and (is_called or len(tokens(target)) > 1)
        ):
            in_loop = is_called_in_a_loop or _is_in_a_loop(node, function)
            yield Store(list(map(text_of, tokens(target))), text_of(value), in_loop)


def _is_in_a_loop(node: Node, function: Node) -> bool:
    inside = takewhile(lambda each: each != function, ancestors(node))
    return any(each.type in LOOPS for each in inside)
