"""Another operator, and one more or one less."""

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.shapes import ORDERINGS, operator_of, parts
from judge.diagnosis.repair.writing import OPPOSITES, replace
from judge.languages.parsing import text_of

_AT_THE_BOUNDARY = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_OTHERS = {
    "+": "- *",
    "-": "+",
    "*": "+ **",
    "/": "// %",
    "//": "%",
    "%": "/",
    "&": "| ^",
    "|": "& ^",
    "^": "| &",
    "<<": ">>",
    ">>": "<<",
    "++": "--",
    "--": "++",
}


def comparisons(editor: Editor) -> Edits:
    dialect = editor.dialect
    for node in editor.code.of_type(*shapes.BINARY):
        for sign in (child for child in node.children if not child.is_named):
            old = " ".join(text_of(sign).split())
            wrong = f"compares wrongly in {quoted(node)}"
            if old in ORDERINGS:
                left, right = (
                    quoted(each or node)
                    for each in (sign.prev_named_sibling, sign.next_named_sibling)
                )
                boundary = f"does the wrong thing when {left} equals {right}"
                yield edit(sign, boundary, 1, replace(sign, _AT_THE_BOUNDARY[old]))
                for new in _MIRRORED[old], OPPOSITES[old], dialect.equal, dialect.unequal:
                    yield edit(sign, wrong, 2.2, replace(sign, new))
            elif old in OPPOSITES:
                backwards = f"tests the opposite of what it should in {quoted(node)}"
                yield edit(sign, backwards, 1.5, replace(sign, OPPOSITES[old]))
                is_ordered = any(editor.scope.is_number(part) for part in parts(node))
                for new in ORDERINGS if is_ordered and "=" in old else ():
                    yield edit(sign, wrong, 2.2, replace(sign, new))
                if len(old) == 3 and "=" in old:
                    strict = f"compares two values of different types in {quoted(node)}"
                    yield edit(sign, strict, 3, replace(sign, old[:2]))


def arithmetic(editor: Editor) -> Edits:
    is_python = not editor.dialect.has_braces
    for node in editor.code.of_type(*shapes.BINARY, *shapes.COUNTING):
        sign = next(child for child in node.children if not child.is_named)
        for place, new in enumerate(_OTHERS.get(sign.type, "").split()):
            if is_python or new not in ("//", "**"):
                complaint = f"uses the wrong operator in {quoted(node)}"
                yield edit(sign, complaint, 1.5 + 2 * place, replace(sign, new))
        if operator_of(node) in ("-", "%", "<<"):
            left, right = parts(node)[0], parts(node)[-1]
            swapped = replace(left, text_of(right)), replace(right, text_of(left))
            yield edit(
                node, f"has the two sides of {quoted(node)} the wrong way round", 4, *swapped
            )
        yield from _without_a_term(node)
        yield from _regrouped(node)
        is_inside = node.parent and "argument" in node.parent.type
        if node.type in shapes.COUNTING and is_inside:
            stepped = editor.write.plus(text_of(parts(node)[0]), sign.type[0])
            complaint = f"changes the variable itself in {quoted(node)}"
            yield edit(node, complaint, 0, replace(node, stepped))


def _without_a_term(node: Node) -> Edits:
    if operator_of(node) in ("+", "-", "*", "%", "|"):
        left, right = parts(node)[0], parts(node)[-1]
        for kept, dropped in (left, right), (right, left):
            is_one = text_of(dropped) == "1"
            complaint = "is off by one in" if is_one else "has a term too many in"
            cost = 1.2 if is_one else 3 if kept is left else 4
            yield edit(node, f"{complaint} {quoted(node)}", cost, replace(node, text_of(kept)))


def _regrouped(node: Node) -> Edits:
    """Brackets that were forgotten, as in `a + b % m`."""
    if node.type not in shapes.BINARY or len(parts(node)) != 2:
        return
    left, right = parts(node)
    complaint = f"applies the operators of {quoted(node)} in another order than was meant"
    for inner, start, end in (right, node, None), (left, None, node):
        if operator_of(inner) and operator_of(inner) != operator_of(node):
            opening, closing = start or parts(inner)[-1], end or parts(inner)[0]
            is_a_test = operator_of(node) in (*OPPOSITES, *shapes.LOGICAL)
            if is_a_test == (operator_of(inner) in shapes.LOGICAL) or operator_of(inner) == "&":
                brackets = (opening.start_byte,) * 2, (closing.end_byte,) * 2
                yield edit(node, complaint, 2.5, (*brackets[0], "("), (*brackets[1], ")"))


def off_by_one(editor: Editor) -> Edits:
    """Where a number is compared, passed, stored, returned or used as an index."""
    code = editor.code
    places = [
        (part, 2.0) for n in code.nodes if operator_of(n) in OPPOSITES for part in parts(n)[1:]
    ]
    places += ((each, 2) for call in code.calls for each in call.arguments)
    places += ((each.value, 2.5) for each in code.bindings)
    places += ((value, 2.5) for each in code.statements if (value := shapes.returned(each)))
    places += ((each, 3) for n in code.of_type(*shapes.INDEXING, "slice") for each in parts(n))
    places += ((each, 2.5) for n in code.of_type(*shapes.GROUPS) for each in parts(n))
    places += ((parts(n)[-1], 3) for n in code.nodes if operator_of(n) in ("*", "<<"))
    introduced = {each.name for each in editor.scope.variables}
    for node, cost in places:
        is_constant = shapes.number_in(node) is not None or node.type in shapes.QUOTES
        is_a_target = node in introduced or editor.is_stored_to(node)
        is_stepped = operator_of(node) in ("+", "-") and text_of(parts(node)[-1]) == "1"
        is_a_count = editor.scope.is_number(node) or (node.type in shapes.CALLS and cost > 2)
        if is_a_count and not (is_constant or is_a_target or is_stepped):
            for sign in "+-":
                text = editor.write.plus(text_of(node), sign)
                is_tight = node.parent and operator_of(node.parent) in ("*", "<<")
                change = replace(node, f"({text})" if is_tight else text)
                yield edit(node, f"is off by one in {quoted(node)}", cost, change)


KINDS = comparisons, arithmetic, off_by_one
