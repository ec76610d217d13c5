"""The pitfalls that each language lists in its dialect."""

from collections.abc import Iterator

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import filled
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.writing import replace
from judge.languages import complaints
from judge.languages.dialect import Rewrite
from judge.languages.parsing import text_of
from judge.model.repair import Concern, Cost

_KINDS_OF_PARTS = {"$n": Kind.NUMBER, "$m": Kind.NUMBER, "$l": Kind.LETTER, "$t": Kind.TEXT}
_KINDS_OF_PARTS["$s"] = Kind.COLLECTION


def _in_any_language(editor: Editor) -> Iterator[Rewrite]:
    yield Rewrite("$n = +$m", "$n += $m", "has `=+`, which assigns and does not add")
    complaint = "uses the number of rows where it needs the number of columns"
    for length in (each.removeprefix("(int)") for each in editor.dialect.lengths):
        yield Rewrite(length.format("$s"), length.format("$s[0]"), complaint, Cost.POSSIBLE)
    for sign, step in ("=", "$n++"), ("=", "++$n"), (":=", "$n++"):
        up, down = f"{sign} 0; $n < $m; {step}", f"{sign} $m - 1; $n >= 0; $n--"
        yield Rewrite(up, down, complaints.WRONG_END, Cost.POSSIBLE, Concern.REVERSAL)


def pitfalls(editor: Editor) -> Edits:
    code, rewrites = editor.code, [*editor.dialect.rewrites, *_in_any_language(editor)]
    for pattern, replacement, complaint, cost, concern, together in rewrites:
        found = []
        for first, last, match in code.find(pattern):
            typed = (name for name in match if name in _KINDS_OF_PARTS)
            if all(editor.types.kind_of(match[name]) is _KINDS_OF_PARTS[name] for name in typed):
                change = first.start_byte, last.end_byte, filled(replacement, match) or ""
                found.append((first, [change]))
        if together and found:
            also = [(a.start_byte, b.end_byte, n) for o, n in together for a, b, _ in code.find(o)]
            found = [(found[0][0], [*also, *(changes[0] for _, changes in found)])]
        for first, changes in found:
            yield edit(
                first, complaint, cost, *changes, concern=concern, family=pattern + replacement
            )


def synonyms(editor: Editor) -> Edits:
    variables = {text_of(each.name) for each in editor.scope.variables}
    for group in map(str.split, editor.dialect.synonyms):
        for node in editor.code.nodes:
            if not node.child_count and (old := text_of(node)) in group and old not in variables:
                complaint = f"uses {quoted(node)}, which does not do what is needed there"
                for new in group:
                    yield edit(node, complaint, Cost.POSSIBLE, replace(node, new), family=old + new)


def copies(editor: Editor) -> Edits:
    code = editor.code
    adding = [call for call in code.calls if call.name.lower() in shapes.ADDING]
    kept = [(each, Cost.LIKELY) for call in adding for each in call.arguments]
    kept += ((each, Cost.UNLIKELY) for call in code.own_calls for each in call.arguments)
    kept += ((binding.value, Cost.UNLIKELY) for binding in code.bindings)
    changed = {call.receiver for call in adding}
    changed |= {text_of(shapes.indexing(each.target)[0]) for each in code.bindings}
    for node, cost in kept:
        if text_of(node) in changed and editor.types.kind_of(node) in (Kind.COLLECTION, None):
            complaint = f"uses {quoted(node)} itself, which goes on changing afterwards"
            for template in editor.dialect.copies:
                change = replace(node, template.format(text_of(node)))
                yield edit(node, complaint, cost, change, concern=Concern.COPY)


def reversals(editor: Editor) -> Edits:
    code = editor.code
    looped = [iteration[1] for iteration in map(shapes.as_iteration, code.nodes) if iteration]
    passed = (each for call in code.calls for each in call.arguments if each.type == "identifier")
    for items in *looped, *(each for each in passed if editor.types.kind_of(each) is Kind.TEXT):
        cost = Cost.POSSIBLE if items in looped else Cost.UNLIKELY
        for template in editor.dialect.reversals:
            change = replace(items, template.format(text_of(items)))
            yield edit(items, complaints.WRONG_END, cost, change, concern=Concern.REVERSAL)


KINDS = pitfalls, synonyms, copies, reversals
