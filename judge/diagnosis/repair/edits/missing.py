"""A statement that was never written. It is made from what the file has elsewhere."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit
from judge.diagnosis.repair.edits.results import flags
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import EXITS, contains, member_of, operator_of, parts, squeezed
from judge.diagnosis.repair.writing import replace, with_parts
from judge.languages import complaints
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of, walk


def words_taken(editor: Editor) -> Edits:
    """A word that is reported, and stays in the trie."""
    code, dialect, write = editor.code, editor.dialect, editor.write
    for call in code.calls:
        statement = code.statement_of(call.node)
        branch = next((n for n in shapes.ancestors(call.node) if n.type == "if_statement"), None)
        condition = branch and shapes.condition_of(branch)
        is_report = call.name.lower() in ADDING and shapes.function_of(call.node) in map(
            shapes.function_of, (c.node for c in code.searches)
        )
        if not (statement and condition and is_report):
            continue
        read = [
            n
            for each in (condition, call.node)
            for n in walk(each)
            if n.type in shapes.MEMBERS or n.type in shapes.INDEXING
        ]
        read += (b.value for b in code.bindings if text_of(b.target) in shapes.words_in(condition))
        ways: list[str] = []
        for node in read:
            lookup = shapes.as_call(node)
            if node.type in shapes.INDEXING or (lookup and lookup.arguments):
                where = (
                    (lookup.receiver, text_of(lookup.arguments[0]))
                    if lookup
                    else (text_of(parts(node)[0]), text_of(parts(node)[-1]))
                )
                ways += (template.format(*where) for template in dialect.discards)
            is_called = node.parent and node.parent.child_by_field_name("function") == node
            if not lookup and not is_called and len(shapes.indexing(node)[1]) < 2:
                ways += (
                    f"{text_of(node)} = {value}"
                    for value in (dialect.null, dialect.false, '""', "-1", "0")
                )
        for node in walk(condition):
            if operator_of(node) == "in":
                ways += (each.format(*map(text_of, parts(node)[::-1])) for each in dialect.discards)
            elif (asked := shapes.as_call(node)) and asked.receiver and len(asked.arguments) == 1:
                where = asked.receiver, text_of(asked.arguments[0])
                ways += (each.format(*where) for each in dialect.discards)
        for way in ways:
            yield edit(
                statement, complaints.WORD_NOT_TAKEN, 1.4, write.after(statement, write.ended(way))
            )


def end_flags(editor: Editor) -> Edits:
    """Nothing says where a word ends."""
    code, dialect, write = editor.code, editor.dialect, editor.write
    ways = [
        member_of(n)
        for n in code.of_type(*shapes.MEMBERS)
        if not (n.parent and n.parent.child_by_field_name("function") == n)
    ]
    ways += (f"[{letter}]" for letter in editor.letters if not dialect.switch)
    ways += (f"[{text_of(b.target)}]" for b in code.bindings if b.value.type in shapes.QUOTES)
    for loop in code.of_type(*LOOPS):
        moved = [
            b
            for b in code.bindings
            if shapes.loop_of(b.node) == loop
            and not b.declares
            and text_of(b.target) in editor.nodes_at(loop)
        ]
        if not moved or code.statement_of(loop) != loop:
            continue
        complaint = "walks to the end of a word, and nothing records that a word ends there"
        words = [
            name
            for name in editor.scope.visible(loop)
            if name in shapes.words_in(loop)[:16] and name not in editor.scope.numbers
        ]
        for way in dict.fromkeys(ways):
            for value in dialect.true, *words:
                line = write.ended(f"{text_of(moved[-1].target)}{way} = {value}")
                yield edit(loop, complaint, 3, write.after(loop, line))


def steps(editor: Editor) -> Edits:
    """A walk down a trie that never moves, or never goes back to the root."""
    code, write = editor.code, editor.write
    for block in editor.blocks:
        holder = editor.holder(block)
        is_a_search = bool(code.searches_in(holder)) and holder in code.functions
        for statement in block if holder.type in LOOPS or is_a_search else ():
            is_passed_by = editor.is_simple(statement) and not {"=", ":="} & {
                *shapes.words_in(statement)
            }
            if (
                statement.type in EXITS
                or code.searches_in(statement)
                or (is_passed_by and statement != block[-1])
            ):
                continue
            names = editor.nodes_at(statement, after=True)
            for name in editor.nodes_at(block[0]):
                is_moved = any(
                    text_of(b.target) == name and contains(holder, b.node) for b in code.bindings
                )
                is_used = name in shapes.words_in(holder)
                values = (
                    [*editor.steps_from(name, statement, after=True), *names]
                    if is_used and not is_moved
                    else []
                )
                for value in values:
                    complaint = f"never moves `{name}` on to the next node"
                    yield edit(
                        holder if holder.type in LOOPS else statement,
                        complaint,
                        3,
                        write.after(statement, write.ended(f"{name} = {value}")),
                    )


def counts(editor: Editor) -> Edits:
    """A node's count that only ever goes one way."""
    code, ways = editor.code, dict[str, dict[str, Node]]()
    changes = [
        (b.target, b.operator.type[0]) for b in code.bindings if b.operator.type in ("+=", "-=")
    ]
    changes += (
        (parts(n)[0], "+" if "++" in text_of(n) else "-") for n in code.of_type(*shapes.COUNTING)
    )
    for target, sign in changes:
        if target.type in shapes.MEMBERS:
            ways.setdefault(member_of(target), {})[sign] = target
    for member, signs in ways.items():
        for sign, target in signs.items() if len(signs) == 1 else ():
            other, way = ("-", "down") if sign == "+" else ("+", "up")
            for block in editor.blocks:
                for name in editor.nodes_at(block[-1], after=True):
                    change = editor.write.at_the_end(
                        block, editor.write.ended(f"{name}{member} {other}= 1")
                    )
                    yield edit(target, f"changes a count that never goes {way}", 2.2, change)


def exits(editor: Editor) -> Edits:
    dialect, write = editor.dialect, editor.write
    for block in editor.blocks:
        holder, last = editor.holder(block), block[-1]
        if last.type in EXITS:
            continue
        if holder.type in shapes.BRANCHES:
            ways = [*editor.exits(last), *[write.ended("break")] * bool(shapes.loop_of(last))]
            for way in ways:
                yield edit(
                    holder,
                    "goes on after this case, where it should stop",
                    2.8,
                    write.after(last, way),
                )
        elif holder in editor.code.functions and not dialect.switch:
            assigned = {text_of(b.target) for b in editor.code.bindings}
            names = [name for name in editor.scope.values(last, after=True) if name in assigned]
            for value in dialect.false, dialect.true, "0", *names, *flags(editor, last):
                complaint = "is the end of a function that may finish without returning a value"
                yield edit(last, complaint, 2.8, write.after(last, write.ended(f"return {value}")))


def word_ends(editor: Editor) -> Edits:
    """A walk down a trie that asks whether a word ends at the last node alone, or at none."""
    dialect, write = editor.dialect, editor.write
    complaint, yes = "goes past a node without asking whether a word ends there", dialect.true
    for block in editor.blocks:
        if (loop := editor.holder(block)).type not in LOOPS:
            continue
        for flag in flags(editor, block[-1]):
            found = write.when(flag, write.ended(f"return {yes}"))
            yield edit(block[-1], complaint, 3, write.at_the_end(block, found))
        value = shapes.returned(editor.code.siblings(loop)[-1])
        if value and shapes.names_in(value) and not editor.scope.is_number(value):
            found = write.when(text_of(value), write.ended(f"return {yes}"))
            changes = write.at_the_end(block, found), replace(value, dialect.false)
            yield edit(block[-1], complaint, 3.2, *changes)


def unused_parameters(editor: Editor) -> Edits:
    """Such as the letter of a query, which should have been added to the stream."""
    scope, write = editor.scope, editor.write
    for block in editor.blocks:
        function = editor.holder(block)
        given = scope.parameters(function) if function in editor.code.functions else []
        names = list(map(text_of, given))
        for name in (each for each in names if shapes.words_in(function).count(each) == 1):
            kept = (v for v in scope.values(block[0]) if v not in (*names, *scope.numbers))
            for store in kept:
                ways = [
                    f"{store}.{method}({name})" for method in editor.dialect.synonyms[0].split()
                ]
                for way in *ways, f"{store} += {name}", f"{store} = {name} + {store}":
                    change = write.before(block[0], write.ended(way))
                    yield edit(function, f"takes `{name}`, and nothing uses it", 2, change)


def repeats(editor: Editor) -> Edits:
    """A statement like one that is there, for another cell or at another place."""
    code, write = editor.code, editor.write
    simple = [
        each
        for each in code.statements
        if editor.is_simple(each) and each.type not in EXITS and "decl" not in each.type
    ]
    for block in editor.blocks:
        last, holder = block[-1], editor.holder(block)
        present = set(map(squeezed, block))
        for statement in simple:
            for text in _adapted(editor, statement, last):
                if "".join(text.split()) not in present:
                    yield edit(
                        holder,
                        "begins a block in which a step is missing",
                        4.2,
                        write.at_the_end(block, text),
                    )
        for text in _updates(editor, last):
            yield edit(
                holder,
                "begins a block in which a value should change, and does not",
                4.4,
                write.at_the_end(block, write.ended(text)),
            )


def other_sides(editor: Editor) -> Edits:
    """A search that is started from one edge of the board, and not from the opposite one."""
    for call in editor.code.own_calls:
        statement = editor.code.statement_of(call.node)
        if (
            statement
            and shapes.expression_of(statement) == call.node
            and not editor.code.is_in_a_search(statement)
        ):
            for given in call.arguments:
                for value in _other_ends(editor, given):
                    change = editor.write.after(statement, with_parts(statement, {given: value}))
                    yield edit(
                        statement, "covers one side, and nothing covers the other", 3.4, change
                    )


def _other_ends(editor: Editor, given: Node) -> Iterator[str]:
    if text_of(given) == "0":
        sizes = (name for name in editor.scope.values(given) if name in editor.scope.numbers)
        yield from (editor.write.plus(name, "-") for name in sizes)
    elif operator_of(given) == "-":
        yield "0"


def _adapted(editor: Editor, statement: Node, at: Node) -> Iterator[str]:
    if editor.scope.can_use(statement, at, after=True) and shapes.function_of(
        statement
    ) == shapes.function_of(at):
        yield text_of(statement)
    used = list(
        dict.fromkeys(text_of(n) for n in shapes.names_in(statement) if editor.scope.is_number(n))
    )
    others = [n for n in shapes.names_in(statement) if text_of(n) not in used]
    if len(used) == 2 and all(editor.scope.can_use(each, at, after=True) for each in others):
        for cell in editor.cells_at(at, after=True)[-2:]:
            yield editor.renamed(statement, dict(zip(used, cell[2:], strict=True)))


def _updates(editor: Editor, at: Node) -> Iterator[str]:
    """For numbers that are given a first value, and that nothing else changes."""
    code, scope = editor.code, editor.scope
    values = [name for name in scope.values(at, after=True) if name in scope.numbers]
    for binding in code.bindings:
        name = text_of(binding.target)
        stores = [n for n in code.nodes if editor.is_stored_to(n) and text_of(n) == name]
        if name in values and len(stores) == 1 and shapes.number_in(binding.value) is not None:
            yield from (f"{name} += 1", f"{name} -= 1")
            sizes = [editor.dialect.lengths[0].format(each) for each in scope.visible(at)[-2:]]
            for other in *values, *sizes, *(text_of(cell.node) for cell in editor.cells_at(at)):
                yield from (
                    f"{name} = {editor.dialect.maximum.format(name, other)}",
                    f"{name} += {other}",
                )


KINDS = (
    words_taken,
    end_flags,
    steps,
    counts,
    exits,
    word_ends,
    unused_parameters,
    repeats,
    other_sides,
)
