"""Leaving out the lines that a report gave for debugging, once they have been pasted in.

They fail by design, and may leave state behind, so running them would spoil the next report.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.languages.code import plain_name
from judge.model.program import Source
from judge.model.submission import Submission

if TYPE_CHECKING:
    from tree_sitter import Node

    from judge.languages.parsing import Tree

_SIGN = re.compile(r"(?m)^\s*assert\b|(?:#|//) Expected")
_OPENINGS = "{ ", "console.log(", "System.out.println(", "Console.WriteLine(", "fmt.Println("


def without_snippets(submission: Submission) -> Source:
    """Every line stays where it was."""
    problem, source, language, _ = submission
    text = source.text
    if not _SIGN.search(text):
        return submission.source
    from judge.languages.owners import as_named_in
    from judge.languages.parsing import Tree, in_its_place

    tree = Tree(language.grammar, text)
    name = plain_name(as_named_in(tree, problem.signature).name)
    find = _python_lines if tree.root.type == "module" else _lines_before_a_comment
    pasted = set(find(tree, name))
    if tree.root.type == "module":
        text = tree.replacing(in_its_place(each, each, "pass") for each in _nested_checks(tree))
    lines = (line * (n not in pasted) for n, line in enumerate(text.split("\n")))
    return source._replace(text="\n".join(lines))


def _python_lines(tree: Tree, name: str) -> Iterator[int]:
    """At the top level: assertions, bare calls of the solution, and the object called `it`."""
    from judge.languages.parsing import text_of, tokens

    statements = [] if tree.root.has_error else tree.root.named_children
    words = {each: [plain_name(text_of(token)) for token in tokens(each)] for each in statements}

    def is_pasted(kind: str, said: list[str], with_it: bool) -> bool:
        if kind != "expression_statement":
            return kind == "assert_statement"
        calls_it = (name, "(") in itertools.pairwise(said)
        if "=" in said:
            return with_it and calls_it and said[:2] == ["it", "="]
        return calls_it or (with_it and "it" in said)

    users = [each for each in statements if "it" in words[each] and "definition" not in each.type]
    with_it = all(is_pasted(each.type, words[each], True) for each in users)
    for each in statements:
        shares_a_line = each.start_point[1] or (each.next_sibling and each.next_sibling.type == ";")
        if is_pasted(each.type, words[each], with_it) and not shares_a_line:
            yield from range(each.start_point[0], each.end_point[0] + 1)


def _nested_checks(tree: Tree) -> Iterator[Node]:
    """Assertions in a loop or a condition at the top level."""
    if tree.root.has_error:
        return
    for check in tree.nodes("assert_statement"):
        outer = check.parent
        while outer and "definition" not in outer.type:
            outer = outer.parent
        if not outer and check.parent != tree.root:
            yield check


def _lines_before_a_comment(tree: Tree, name: str) -> Iterator[int]:
    """Inside a function, such as main, they are left to the language."""
    from judge.languages.outline import FUNCTIONS

    lines = tree.data.decode(errors="replace").split("\n")
    spans = [(each.start_point[0], each.end_point[0]) for each in tree.nodes(*FUNCTIONS)]
    for end, line in enumerate(lines):
        if line.lstrip().startswith("// Expected") and not any(a < end < b for a, b in spans):
            for number in reversed(range(end)):
                said = lines[number].strip()
                is_whole = said.startswith(_OPENINGS) and said.endswith((";", ")", "}"))
                if not is_whole or not (name in plain_name(said) or "Constructor(" in said):
                    break
                yield number
