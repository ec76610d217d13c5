"""Another operator, or one more or one less."""

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.shapes import ORDERINGS, operator_of, parts
from judge.diagnosis.syntax.writing import OPPOSITES, replace
from judge.languages.parsing import text_of
from judge.model.repair import Cost

_AT_THE_BOUNDARY = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_OTHERS = {"+": "- *", "-": "+", "*": "+", "/": "%", "//": "%", "%": "/", "++": "--", "--": "++"}
_OTHERS |= {"&": "| ^", "|": "& ^", "^": "| &", "<<": ">>", ">>": "<<"}


def comparisons(editor: Editor) -> Edits:
    dialect = editor.dialect
    for node in editor.code.of_type(*shapes.BINARY):
        for sign in (child for child in node.children if not child.is_named):
            old = " ".join(text_of(sign).split())
            left, right = sign.prev_named_sibling or node, sign.next_named_sibling or node
            others: list[str] = []
            if old in ORDERINGS:
                complaint = f"does the wrong thing when {quoted(left)} equals {quoted(right)}"
                change = replace(sign, _AT_THE_BOUNDARY[old])
                yield edit(sign, complaint, Cost.LIKELY, change, family=old)
                others = [_MIRRORED[old], OPPOSITES[old], dialect.equal, dialect.unequal]
            elif old in OPPOSITES:
                complaint = f"tests the opposite of what it should in {quoted(node)}"
                yield edit(sign, complaint, Cost.POSSIBLE, replace(sign, OPPOSITES[old]))
                if old in shapes.EQUALITIES and editor.is_number(left):
                    others = list(ORDERINGS)
            for new in others:
                complaint = f"compares in the wrong way in {quoted(node)}"
                yield edit(
                    sign, complaint, Cost.UNLIKELY, replace(sign, new), family=f"{old} {new}"
                )


def arithmetic(editor: Editor) -> Edits:
    for node in editor.code.of_type(*shapes.BINARY, *shapes.COUNTING):
        sign = next(child for child in node.children if not child.is_named)
        for place, new in enumerate(_OTHERS.get(sign.type, "").split()):
            complaint = f"uses the wrong operator in {quoted(node)}"
            yield edit(sign, complaint, Cost.POSSIBLE + place, replace(sign, new))
        if node.type in shapes.COUNTING and node.parent and "argument" in node.parent.type:
            stepped = editor.write.plus(text_of(parts(node)[0]), sign.type[0])
            complaint = f"changes the variable itself in {quoted(node)}"
            yield edit(node, complaint, Cost.PLAIN, replace(node, stepped), family="stepped")
        others = [each for each in parts(node) if text_of(each) != "1"]
        if operator_of(node) in ("+", "-") and len(others) == 1:
            change = replace(node, text_of(others[0]))
            for way in "1", text_of(node.parent):
                yield edit(
                    node, f"is off by one in {quoted(node)}", Cost.LIKELY, change, family=way
                )


def off_by_one(editor: Editor) -> Edits:
    """Where a number is compared, passed, stored, returned or used as an index."""
    code = editor.code
    likelier = [part for n in code.nodes if operator_of(n) in OPPOSITES for part in parts(n)[1:]]
    likelier += (each for call in code.calls for each in call.arguments)
    others = [each.value for each in code.bindings]
    others += filter(None, map(shapes.returned, code.statements))
    listing = code.of_type(*shapes.INDEXING, *shapes.GROUPS, "slice")
    others += (each for node in listing for each in parts(node))
    others += (parts(node)[-1] for node in code.nodes if operator_of(node) in ("*", "<<"))
    fixed = {*code.stored, *(each.name for each in editor.scope.variables)}
    for places, cost in (likelier, Cost.POSSIBLE), (others, Cost.UNLIKELY):
        for node in places:
            is_stepped = operator_of(node) in ("+", "-") and text_of(parts(node)[-1]) == "1"
            is_constant = shapes.number_in(node) is not None
            if editor.is_number(node) and not (is_constant or is_stepped or node in fixed):
                is_tight = node.parent and operator_of(node.parent) in ("*", "<<")
                for text in (editor.write.plus(text_of(node), sign) for sign in "+-"):
                    change = replace(node, f"({text})" if is_tight else text)
                    yield edit(node, f"is off by one in {quoted(node)}", cost, change)


KINDS = comparisons, arithmetic, off_by_one
