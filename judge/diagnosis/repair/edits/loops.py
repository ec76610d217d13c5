"""A loop that never advances, spoils its own starting point, or never adds to its queue."""

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import contains, parts
from judge.diagnosis.repair.writing import grouped, replace
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of
from judge.model.repair import Concern

_TAKING = "pop", "popleft", "shift"


def counters(editor: Editor) -> Edits:
    for loop in editor.code.of_type(*LOOPS):
        condition, body = shapes.condition_of(loop), shapes.statements_in(shapes.body_of(loop))
        stored = {
            text_of(n) for n in editor.code.nodes if contains(loop, n) and editor.is_stored_to(n)
        }
        tested = (
            [n for n in shapes.names_in(condition) if editor.scope.is_number(n)]
            if condition and body
            else []
        )
        for name in tested if not stored.intersection(map(text_of, tested)) else ():
            for sign in "+-":
                change = editor.write.at_the_end(
                    body, editor.write.ended(f"{text_of(name)} {sign}= 1")
                )
                yield edit(loop, f"tests {quoted(name)}, which the loop never changes", 0.5, change)


def drifts(editor: Editor) -> Edits:
    """As in `r += dr`, where each direction should start from the same cell."""
    code, write = editor.code, editor.write
    for loop in code.of_type(*LOOPS):
        body, outer = shapes.statements_in(shapes.body_of(loop)), editor.scope.values(loop)
        moving = [
            binding
            for binding in code.bindings
            if code.statement_of(binding.node) in body[:3]
            and text_of(binding.target) in outer
            and editor.scope.is_number(binding.target)
            and (binding.operator.type == "+=" or shapes.operator_of(binding.value) == "+")
        ]
        if len(moving) != 2:
            continue
        fresh = {text_of(each.target): f"next_{text_of(each.target)}" for each in moving}
        lines = []
        for _, target, sign, value in moving:
            total = (
                write.plus(text_of(target), "+", text_of(value))
                if sign.type == "+="
                else text_of(value)
            )
            lines.append(write.ended(editor.dialect.declare.format(fresh[text_of(target)], total)))
        first, last = (code.statement_of(moving[end].node) or loop for end in (0, -1))
        later = [
            n
            for n in shapes.names_in(loop)
            if n.start_byte >= last.end_byte and text_of(n) in fresh
        ]
        changes = [(first.start_byte, last.end_byte, f"\n{write.indent(first)}".join(lines))]
        changes += (replace(name, fresh[text_of(name)]) for name in later)
        complaint = "moves the cell itself, so each direction starts where the last one ended"
        yield edit(first, complaint, 0.8, *changes)


def queues(editor: Editor) -> Edits:
    code, write = editor.code, editor.write
    for call in code.calls:
        loop = shapes.loop_of(call.node)
        if call.name not in _TAKING or not loop or loop.type != "while_statement":
            continue
        others = (c for c in code.calls if c.receiver == call.receiver and c != call)
        if any(contains(loop, each.node) for each in others):
            continue
        adding, pair = ("push", "[{}, {}]") if editor.dialect.has_braces else ("append", "({}, {})")
        for block in (each for each in editor.blocks if contains(loop, each[0])):
            for _, _, row, column in editor.cells_at(block[-1])[-1:]:
                around = [(write.plus(row, s), column) for s in "+-"] + [
                    (row, write.plus(column, s)) for s in "+-"
                ]
                lines = (
                    write.ended(f"{call.receiver}.{adding}({pair.format(*each)})")
                    for each in around
                )
                complaint = (
                    f"takes cells from `{call.receiver}`, and nothing adds their neighbours to it"
                )
                yield edit(call.node, complaint, 2, write.at_the_end(block, "\n".join(lines)))


def paths_of_their_own(editor: Editor) -> Edits:
    """In Python, a search may give each branch a path of its own, made from the one before."""
    code = editor.code
    if editor.dialect.has_braces:
        return
    for pattern, grown in ("$a.add($b)", "{} | {{{}}}"), ("$a.append($b)", "{} + [{}]"):
        for first, _, match in code.find(pattern):
            statement, name = code.statement_of(first), text_of(match["$a"])
            siblings = code.siblings(statement) if statement else []
            for following in siblings[siblings.index(statement) + 1 :][:1] if statement else ():
                for use in (n for n in shapes.names_in(following) if text_of(n) == name):
                    assert statement
                    changes = (
                        editor.write.remove(statement),
                        replace(use, grown.format(name, text_of(match["$b"]))),
                    )
                    complaint = f"changes the one `{name}` that every branch of the search shares"
                    yield edit(statement, complaint, 2.2, *changes, concern=Concern.UNMARK)
    for literal in code.of_type("set", "list"):
        for name in sorted(editor.marks.looked_in) if len(parts(literal)) == 1 else ():
            sign, complaint = (
                "|" if literal.type == "set" else "+",
                "forgets the earlier cells of the path",
            )
            cells = [f"({cell.row}, {cell.column})" for cell in editor.cells_at(literal)]
            for item in [text_of(parts(literal)[0]), *cells] * (
                name in editor.scope.values(literal)
            ):
                text = f"{name} {sign} {text_of(literal)[0]}{item}{text_of(literal)[-1]}"
                yield edit(literal, complaint, 2.6, replace(literal, text))


def carried_over(editor: Editor) -> Edits:
    """A change that is meant for one turn of a loop, and stays for the next."""
    code, write = editor.code, editor.write
    for node, target, sign, value in code.bindings:
        statement, loop, name = code.statement_of(node), shapes.loop_of(node), text_of(target)
        if not (statement and loop and sign.type in ("+=", "-=", "|=")):
            continue
        siblings = code.siblings(statement)
        later = siblings[siblings.index(statement) + 1 :]
        uses = [n for each in later for n in shapes.names_in(each) if text_of(n) == name]
        if uses and name in editor.scope.visible(loop):
            text = write.plus(name, sign.type[0], grouped(value))
            changes = write.remove(statement), *(replace(use, text) for use in uses)
            complaint = f"changes `{name}` for one neighbour, and the next one inherits the change"
            concern = Concern.UNMARK if sign.type == "|=" else None
            yield edit(node, complaint, 1.8, *changes, concern=concern)


def restarts(editor: Editor) -> Edits:
    """A variable that is set once, where each turn of a loop should start it afresh."""
    code, write = editor.code, editor.write
    changes = [(text_of(shapes.indexing(b.target)[0]), b.node) for b in code.bindings]
    changes += ((c.receiver, c.node) for c in code.calls if c.name.lower() in ADDING)
    changes += ((text_of(parts(n)[0]), n) for n in code.of_type(*shapes.COUNTING))
    for node, target, sign, value in code.bindings:
        name, home = text_of(target), shapes.loop_of(node)
        is_first = sign.type in ("=", ":=") and name not in editor.scope.values(node)
        places = (place for changed, place in changes if changed == name and place != node)
        around = (each for place in places for each in (place, *shapes.ancestors(place)))
        for each in dict.fromkeys(around if is_first else ()):
            is_a_stage = each.type in LOOPS or (code.searches_in(each) and editor.is_simple(each))
            loop = shapes.loop_of(each)
            if is_a_stage and loop and loop != home and code.statement_of(each) == each:
                complaint = f"sets `{name}` only once, and a loop must set it again on each turn"
                again = write.ended(f"{name} = {text_of(value)}")
                yield edit(node, complaint, 2.6, write.before(each, again))


KINDS = counters, drifts, carried_over, restarts, queues, paths_of_their_own
