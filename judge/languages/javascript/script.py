"""Making a script of a JavaScript file, and telling the harness what to look for in it."""

from collections.abc import Iterator
from typing import Any

from tree_sitter import Node

from judge.languages.code import plain_name
from judge.languages.outline import FUNCTIONS, name_of
from judge.languages.parsing import Replacement, Tree, field, in_its_place, text_of, tokens, walk
from judge.model.signature import Signature
from judge.model.types import BOARD


def as_a_script(tree: Tree) -> str:
    """A module is strict and a paste need not be, so all run as scripts. No line moves."""
    replacements: list[Replacement] = []
    for node in walk(tree.root):
        if node.type == "hash_bang_line":
            replacements.append(in_its_place(node, node))
        elif node.type == "meta_property" and text_of(node).startswith("import"):
            replacements.append(in_its_place(node, node, "({})"))
        elif node.type == "import_statement" and not node.has_error:
            replacements.append(in_its_place(node, node, " ".join(_requires(node))))
        elif node.type == "export_statement":
            replacements.append(_unexported(node))
    return tree.replacing(replacements)


def as_a_module(tree: Tree) -> str:
    """A script that exports what the module declared with `export`."""
    exports: list[str] = []
    for statement in tree.nodes("export_statement"):
        if declared := statement.child_by_field_name("declaration"):
            parts = [declared, *(n for n in declared.children if n.type == "variable_declarator")]
            names = list(filter(None, (field(each, "name") for each in parts)))
            if any(part.type == "default" for part in statement.children):
                exports.insert(0, f"module.exports = {names[0]};")
            else:
                exports.append(f"Object.assign(module.exports, {{{', '.join(names)}}});")
    return "\n;".join([as_a_script(tree), *exports])


def what_it_defines(tree: Tree, signature: Signature) -> dict[str, Any]:
    wanted = plain_name(signature.name), "solution"
    names = (text_of(each) for each in tree.nodes("identifier"))
    directive = next((n for n in tree.root.named_children if n.type != "comment"), tree.root)
    return {
        "names": list(dict.fromkeys(name for name in names if plain_name(name) in wanted)),
        "spaces": list(_namespaces(tree)),
        "strict": text_of(directive).startswith(("'use strict'", '"use strict"')),
        "rows": _takes_rows(tree, signature),
    }


def _requires(statement: Node) -> Iterator[str]:
    module = f"require({field(statement, 'source')})"
    clauses = [part for part in statement.children if part.type == "import_clause"]
    if not clauses:
        yield f"{module};"
    for part in (part for clause in clauses for part in clause.named_children):
        if part.type == "named_imports":
            pairs = (f"{name}: {alias}" for name, alias in _specifiers(part))
            yield f"var {{{', '.join(pairs)}}} = {module};"
        elif part.type != "comment":
            yield f"var {text_of(tokens(part)[-1])} = {module};"


def _unexported(statement: Node) -> Replacement:
    keywords = [part for part in statement.children if part.type in ("export", "default")]
    for part in statement.children:
        if part.type == "export_clause":
            pairs = ", ".join(f"{alias}: {name}" for name, alias in _specifiers(part))
            return in_its_place(
                statement, statement, f"Object.assign(module.exports, {{{pairs}}});"
            )
    is_a_value = statement.child_by_field_name("value")
    return in_its_place(keywords[0], keywords[-1], "module.exports =" if is_a_value else "")


def _specifiers(clause: Node) -> list[tuple[str, str]]:
    """Each name, and what it is renamed to."""
    listed = (each for each in clause.named_children if each.type != "comment")
    return [(field(each, "name"), field(each, "alias") or field(each, "name")) for each in listed]


def _namespaces(tree: Tree) -> Iterator[str]:
    """TypeScript turns one into an object that is filled by a call with `Name || (Name = {})`."""
    for statement in tree.root.children:
        match list(map(text_of, tokens(statement)[-11:])):
            case ["(", name, "||", "(", again, "=", "{", "}", ")", ")", ";"] if name == again:
                yield name


def _takes_rows(tree: Tree, signature: Signature) -> bool:
    """Whether the board's parameter is called `rows`, as the lesson calls a list of strings."""
    kinds = list(signature.parameters.values())
    if BOARD not in kinds:
        return False
    for function in tree.nodes(*FUNCTIONS):
        listed = function.child_by_field_name("parameters")
        is_exported = plain_name(name_of(function)) in (plain_name(signature.name), "exports", "")
        if listed and is_exported:
            names = [text_of(each) for each in listed.named_children if each.type != "comment"]
            if "rows" in names and names.index("rows") == kinds.index(BOARD):
                return True
    return False
