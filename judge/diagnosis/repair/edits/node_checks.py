"""A check that is missing in a trie: of a node, before pruning, or of a word's length."""

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.checks import Check, added_to, guarding, wrapping
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.edits.results import absence_tests, flags
from judge.diagnosis.repair.marks import REMOVING
from judge.diagnosis.repair.shapes import member_of, parts
from judge.diagnosis.repair.writing import replace
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of


def node_checks(editor: Editor) -> Edits:
    code, dialect = editor.code, editor.dialect
    same, other = ("==", "!=") if dialect.has_braces else ("is", "is not")
    for binding in code.bindings:
        statement, value, name = (
            code.statement_of(binding.node),
            binding.value,
            text_of(binding.target),
        )
        if (
            not statement
            or not editor.is_simple(statement)
            or name not in editor.nodes_at(statement, True)
        ):
            continue
        absent = f"goes on where there is no such node as {quoted(value)}"
        if value.type in shapes.INDEXING:
            key = text_of(shapes.indexing(value)[1][-1])
            tests = [*absence_tests(editor, text_of(parts(value)[0]), key)]
            for test in *tests, *[f"{text_of(value)} == {dialect.null}"] * dialect.has_braces:
                yield from guarding(editor, statement, Check(test, "", absent, 2.4))
        if value.type in shapes.INDEXING or value.type in shapes.CALLS:
            unchecked = f"uses {quoted(binding.target)}, which may be {dialect.null}"
            check = Check(
                f"{name} {same} {dialect.null}",
                f"{name} {other} {dialect.null}",
                unchecked,
                2.4,
                None,
                True,
            )
            siblings = code.siblings(statement)
            for user in [
                n for n in siblings[siblings.index(statement) + 1 :] if name in shapes.words_in(n)
            ][:1]:
                if given := shapes.returned(user):
                    yield edit(
                        user,
                        unchecked,
                        2,
                        replace(given, f"{check.holds} {dialect.both} {text_of(given)}"),
                    )
                yield from added_to(editor, user, check)
                yield from guarding(editor, user, check)


def pruning_checks(editor: Editor) -> Edits:
    """A branch of a trie is spent only if it has no children and holds no word."""
    code, dialect = editor.code, editor.dialect
    members = {
        member_of(n)
        for n in code.of_type(*shapes.MEMBERS)
        if n.parent
        and (
            n.parent.type in shapes.INDEXING
            or n.parent.type in shapes.MEMBERS
            or n.parent.type == "method_invocation"
        )
    }
    for effect in editor.marks.effects:
        statement = effect.statement
        words = {word.lower() for word in shapes.words_in(statement)}
        if not words & {*REMOVING, "del", dialect.null.lower()} or editor.marks.undoing(effect):
            continue
        complaint = "prunes a branch that may still lead to a word"
        names = editor.nodes_at(statement)
        tests = [
            empty.format(name + member)
            for name in names
            for member in ("", *sorted(members))
            for empty in dialect.is_empty
        ]
        for flag in flags(editor, statement):
            tests += [
                dialect.negation + flag,
                *[f"{flag} == {dialect.null}"] * bool(dialect.switch),
            ]
        holder = statement.parent and code.statement_of(statement.parent)
        for check in (Check("", test, complaint, 3.4) for test in dict.fromkeys(tests)):
            if holder and holder.type == "if_statement":
                yield from added_to(editor, holder, check)
            else:
                yield from wrapping(editor, statement, check)


def length_checks(editor: Editor) -> Edits:
    """Words that are too short to count: where they are stored, or where they are reported."""
    code, write = editor.code, editor.write
    complaint = "takes every word, however short"
    for bound in (each for each in editor.constants.numbers if each == 3):
        for node in code.of_type(*LOOPS, "if_statement"):
            body = shapes.statements_in(shapes.body_of(node))
            header = (
                [w for w in shapes.words_in(node)[:12] if w in editor.scope.visible(body[0])]
                if body
                else []
            )
            names = [name for name in dict.fromkeys(header) if name not in editor.scope.numbers]
            for size in (
                each.format(name) for name in names[:2] for each in editor.dialect.lengths
            ):
                if node.type in LOOPS:
                    guard = write.when(f"{size} < {bound}", write.ended("continue"))
                    yield edit(node, complaint, 3, write.before(body[0], guard))
                else:
                    yield from added_to(
                        editor, node, Check("", f"{size} >= {bound}", complaint, 3.1)
                    )


KINDS = node_checks, pruning_checks, length_checks
