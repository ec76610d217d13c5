"""Leaving out the snippets and the assertions that stand at the top level of a file."""

import itertools
from collections.abc import Iterator

from tree_sitter import Node

from judge.languages.code import plain_name
from judge.languages.owners import as_named_in
from judge.languages.parsing import Tree, ancestors, in_its_place, text_of, tokens
from judge.model.submission import Submission


def without_pasted_lines(submission: Submission) -> str:
    tree = Tree(submission.language.grammar, submission.source.text)
    if tree.root.has_error:
        return submission.source.text
    name = plain_name(as_named_in(tree, submission.problem.signature).name)
    removed = [in_its_place(each, each) for each in _pasted_statements(tree, name)]
    passed = [in_its_place(each, each, "pass") for each in _nested_assertions(tree)]
    return tree.replacing([*removed, *passed])


def _pasted_statements(tree: Tree, name: str) -> Iterator[Node]:
    """Assertions, bare calls of the solution, and the uses of a snippet's object, `it`."""
    statements = tree.root.named_children
    words = {each: [plain_name(text_of(token)) for token in tokens(each)] for each in statements}

    def is_pasted(statement: Node, it_is_ours: bool) -> bool:
        if statement.type != "expression_statement":
            return statement.type == "assert_statement"
        calls_the_solution = (name, "(") in itertools.pairwise(words[statement])
        if "=" in words[statement]:
            return it_is_ours and calls_the_solution and words[statement][:2] == ["it", "="]
        return calls_the_solution or (it_is_ours and "it" in words[statement])

    users = [each for each in statements if "it" in words[each] and "definition" not in each.type]
    it_is_ours = all(is_pasted(each, it_is_ours=True) for each in users)
    for each in statements:
        shares_a_line = each.start_point[1] or (each.next_sibling and each.next_sibling.type == ";")
        if is_pasted(each, it_is_ours) and not shares_a_line:
            yield each


def _nested_assertions(tree: Tree) -> Iterator[Node]:
    """Those in a loop or a condition at the top level."""
    for check in tree.nodes("assert_statement"):
        is_in_a_definition = any("definition" in each.type for each in ancestors(check))
        if not is_in_a_definition and check.parent != tree.root:
            yield check
