"""Which class is the solution: the one with the required methods, whatever it is called."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from tree_sitter import Node

from judge.languages.code import plain_name
from judge.languages.parsing import Tree, text_of, tokens, walk
from judge.model.signature import Signature

_CLASSES = (
    "class",
    "class_declaration",
    "class_definition",
    "class_specifier",
    "record_declaration",
    "struct_declaration",
    "struct_specifier",
)


def as_named_in(tree: Tree, signature: Signature) -> Signature:
    """With the name that this file gives its class."""
    owner = signature.is_class and solution_class(tree, signature)
    if not owner or plain_name(owner) == plain_name(signature.name):
        return signature
    return replace(signature, name=owner)


def solution_class(tree: Tree, signature: Signature) -> str | None:
    """Of several, the one that is named as asked, or else the last that no other one uses."""
    wanted = {plain_name(method.name) for method in signature.methods}
    members, mentions = _classes(tree)
    fitting = [name for name in members if wanted <= members[name]]
    for name in members:
        is_an_heir = not mentions[name].isdisjoint(fitting)
        if plain_name(name) == plain_name(signature.name) and (name in fitting or is_an_heir):
            return name
    outermost = [n for n in fitting if not any(n in mentions[o] for o in fitting if o != n)]
    if outermost or fitting:
        return (outermost or fitting)[-1]
    if plain_name(signature.name) in map(plain_name, tree.words()):
        return None
    # Then the report can say which method is missing.
    return next((name for name in members if 2 * len(wanted & members[name]) > len(wanted)), None)


def _classes(tree: Tree) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """For each class, the plain names of its members, and all the words in it."""
    members, mentions = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for node in tree.nodes(*_CLASSES):
        holder = node if node.child_by_field_name("name") else node.parent
        name = text_of(holder and holder.child_by_field_name("name"))
        if name.isidentifier() and node.child_by_field_name("body"):
            words = _own_words(node)
            mentions[name].update(words)
            members[name].update(
                plain_name(word)
                for before, word, after in zip(words, words[1:], words[2:], strict=False)
                if after in ("(", "=") and before not in (".", "->")
            )
    for method in tree.nodes("method_declaration"):
        if receiver := method.child_by_field_name("receiver"):
            name = next((text_of(n) for n in walk(receiver) if n.type == "type_identifier"), "")
            members[name].add(plain_name(text_of(method.child_by_field_name("name"))))
    for each in tree.nodes("type_spec"):
        mentions[text_of(each.child_by_field_name("name"))].update(map(text_of, tokens(each)))
    words = tree.words()
    for place, pair in enumerate(pairwise(words[:-2])):
        if pair == (".", "prototype") and place:
            members[words[place - 1]].add(plain_name(words[place + 3]))
    return members, mentions


def _own_words(declaration: Node) -> list[str]:
    """Without those of the classes inside it."""
    inner = [n for n in walk(declaration) if n.type in _CLASSES and n.child_by_field_name("body")]
    left_out = {token.id for node in inner[1:] for token in tokens(node)}
    return [text_of(token) for token in tokens(declaration) if token.id not in left_out]
