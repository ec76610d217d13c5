"""Another value in the place of one: a constant, or any expression of its type that is in scope."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations, pairwise

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import LARGE, Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.inference import Kind, ValueType
from judge.diagnosis.syntax.scope import SELF
from judge.diagnosis.syntax.shapes import operator_of, parts, squeezed
from judge.diagnosis.syntax.terms import Term
from judge.diagnosis.syntax.writing import replace
from judge.languages.outline import name_of
from judge.languages.parsing import ancestors, text_of
from judge.model.repair import Cost

_COMPARING = *shapes.EQUALITIES, *shapes.ORDERINGS


def constants(editor: Editor) -> Edits:
    for node, new, cost in *_other_numbers(editor), *_other_words(editor):
        around = next(n for n in ancestors(node) if len(text_of(n)) > len(text_of(node)) + 2)
        where = around.parent if "argument" in around.type and around.parent else around
        complaint = f"has the wrong value, {text_of(node)}, in {quoted(where)}"
        yield edit(node, complaint, cost, replace(node, new), family=f"{text_of(node)} {new}")


def _other_numbers(editor: Editor) -> Iterator[tuple[Node, str, int]]:
    signed = {n: value for n in editor.code.nodes if (value := shapes.number_in(n)) is not None}
    written = {node: value for node, value in signed.items() if node.parent not in signed}
    known = dict.fromkeys([*written.values(), *editor.constants.numbers])
    for node, old in written.items():
        costs = {new: Cost.REMOTE for new in known if (abs(new) >= LARGE) == (abs(old) >= LARGE)}
        costs |= dict.fromkeys([old - 1, old + 1, -old], Cost.POSSIBLE)
        if node.prev_sibling and node.prev_sibling.type in ("+", "-"):
            costs = {new: Cost.UNLIKELY for new in (old - 1, old + 1) if new > 0}
        yield from ((node, str(new), cost) for new, cost in costs.items() if new != old)
    for node in (each.value for each in editor.code.bindings):
        if text_of(node)[0].isdigit() and len(text_of(node)) > 2 and not shapes.names_in(node):
            yield from ((node, str(new), Cost.LIKELY) for new in known if new >= LARGE)


def _other_words(editor: Editor) -> Iterator[tuple[Node, str, int]]:
    code, dialect = editor.code, editor.dialect
    texts = [each for each in code.of_type(*shapes.QUOTES) if len(text_of(each)) <= 12]
    for node in texts:
        others = editor.constants_like(editor.types.of(node))
        others += [dialect.letter.format("#")] if others else map(text_of, texts)
        # A text that is written only once matches nothing else, so it is more likely mistyped.
        is_alone = sum(text_of(each) == text_of(node) for each in texts) == 1
        cost = Cost.LIKELY if is_alone else Cost.POSSIBLE
        yield from ((node, new, cost) for new in others if new[1:-1] != text_of(node)[1:-1])
    opposites = {dialect.true: dialect.false, dialect.false: dialect.true}
    stores = Counter(map(text_of, code.stored))
    # A flag that is set only once is a switch, and its other value would switch a branch off or on.
    switches = {b.value for b in code.bindings if stores[text_of(b.target)] == 1}
    switches &= {b.value for b in code.bindings if b.target.type == "identifier"}
    for node in code.nodes:
        is_free = node not in switches and node not in code.conditions
        if not node.child_count and text_of(node) in opposites and is_free:
            yield node, opposites[text_of(node)], Cost.LIKELY


def expressions(editor: Editor) -> Edits:
    uses = Counter(map(text_of, editor.code.names))
    introduced = [text_of(each.name) for each in editor.scope.variables]
    twins = [*map(set, pairwise(introduced)), *({*cell.indexes} for cell in editor.code.cells)]
    for slot in _slots(editor):
        old, own, wanted = text_of(slot), editor.types.of(slot), _wanted_at(editor, slot)
        is_amiss = bool(wanted and wanted.kind and not wanted.is_like(own) and own.kind)
        is_a_name = slot.type in ("identifier", "this") or old in editor.scope.fields
        complaint = f"uses {quoted(slot)} where another value is needed"
        for term in editor.terms.at(slot):
            extends_it = term.made_from == old or term.text.startswith((f"{old}.", f"{old}["))
            is_fitting = term.type.is_like(own) or bool(wanted and term.type.is_like(wanted))
            is_a_guess = not (own.kind and term.type.kind) and (extends_it or not term.made_from)
            is_fixed = term.made_from or term.text in editor.limits
            if not (is_fitting or is_a_guess) or (slot in editor.code.stored and is_fixed):
                continue
            cost = Cost.POSSIBLE + _distance(term, is_a_name, extends_it, {old, term.text} in twins)
            if is_amiss and wanted and term.type.is_like(wanted):
                cost -= 2
            elif uses[term.text] == 1 or (term.type.kind is Kind.TRUTH and not is_a_name):
                cost -= 1  # Nothing else uses it yet, or there are few of its type.
            if not is_fitting:
                cost += 1
            if cost <= Cost.REMOTE and not _compares_with_itself(slot, term):
                change, way = replace(slot, term.text), f"{old} {term.text}"
                yield edit(slot, complaint, max(cost, Cost.LIKELY), change, family=way)
        if slot.type in shapes.INDEXING and slot not in editor.code.stored:
            nothing = "0" if own.kind is Kind.NUMBER else '""'
            yield edit(slot, complaint, Cost.REMOTE, replace(slot, nothing))


def _distance(term: Term, is_a_name: bool, extends_it: bool, are_twins: bool) -> int:
    """Numbers are many, so one is a poor guess unless it goes together with the one written."""
    if are_twins or extends_it:
        return 1 if extends_it else 0
    doubts = term.type.kind is Kind.NUMBER, bool(term.made_from), not is_a_name
    return doubts.count(True)


def _slots(editor: Editor) -> Iterator[Node]:
    """The variables that are used, and the whole values that are stored, passed or returned."""
    code, scope = editor.code, editor.scope
    introduced = {each.name for each in scope.variables} - code.stored
    introduced |= {each.target for each in code.bindings if each.declares}
    variables = (n for n in code.names if n not in introduced and scope.variable_at(n))
    fields = (n for n in code.of_type(*shapes.MEMBERS) if text_of(n.children[0]) in SELF)
    wholes = [each.value for each in code.bindings]
    wholes += (each for call in code.own_calls for each in call.arguments)
    wholes += (n for call in code.calls for n in call.arguments if n.type in shapes.NUMBERS)
    wholes += filter(None, map(shapes.returned, code.statements))
    wholes += (parts(n)[-1] for n in code.nodes if operator_of(n) in _COMPARING)
    keys = (parts(each)[-1] for each in code.of_type(*shapes.INDEXING))
    wholes += (each for each in keys if not shapes.names_in(each))
    plain = (n for n in wholes if not code.searches_in(n) and n.type not in shapes.GROUPS)
    for slot in dict.fromkeys([*variables, *fields, *code.of_type("this"), *plain]):
        if shapes.function_of(slot) and not shapes.is_called(slot) and "\n" not in text_of(slot):
            yield slot


def _wanted_at(editor: Editor, slot: Node) -> ValueType | None:
    """The type that its place calls for."""
    holder, function = slot.parent, shapes.function_of(slot)
    if holder and operator_of(holder) in _COMPARING:
        return next((editor.types.of(each) for each in parts(holder) if each != slot), None)
    if function and shapes.returned(editor.code.statement_of(slot) or slot) == slot:
        return editor.types.returned_by(function)
    if slot in editor.code.conditions:
        return ValueType(Kind.TRUTH)
    return next((editor.types.of(b.target) for b in editor.code.bindings if b.value == slot), None)


def _compares_with_itself(slot: Node, term: Term) -> bool:
    """Or assigns to itself. Either is only a way to switch the line off."""
    holder = slot.parent
    is_a_pair = holder and (operator_of(holder) not in ("", "+") or shapes.as_bindings(holder))
    return bool(is_a_pair) and "".join(term.text.split()) in map(squeezed, parts(holder))


def misspellings(editor: Editor) -> Edits:
    """A name that nothing defines, and one field or method taken for another."""
    for name, new, cost in *_undefined_names(editor), *_other_members(editor):
        complaint = f"uses {quoted(name)}, which is not the name that is needed there"
        yield edit(name, complaint, cost, replace(name, new), family=text_of(name) + new)


def _undefined_names(editor: Editor) -> Iterator[tuple[Node, str, int]]:
    code = editor.code
    defined = [*map(name_of, code.functions), *code.classes]
    for name in filter(shapes.function_of, shapes.names_in(code.tree.root)):
        old, values = text_of(name), editor.scope.values(name)
        if not editor.scope.variable_at(name) and old not in defined:
            known = {each.lower(): each for each in (*values, *defined)}
            yield from (
                (name, known[n], Cost.LIKELY) for n in get_close_matches(old.lower(), known)
            )
            if name in code.names and name.parent and name.parent.children[0] != name:
                yield from ((name, each, Cost.UNLIKELY) for each in values)


def _other_members(editor: Editor) -> Iterator[tuple[Node, str, int]]:
    code = editor.code
    methods = {name for name in map(name_of, code.functions) if name[:1].isalpha()}
    fields = {text_of(n.children[-1]) for n in code.stored if n.type in shapes.MEMBERS}
    fields |= {text_of(n) for n in code.stored if not shapes.function_of(n)}
    invoked = (each.child_by_field_name("name") for each in code.of_type("method_invocation"))
    for name in *(n.children[-1] for n in code.of_type(*shapes.MEMBERS)), *filter(None, invoked):
        old = text_of(name)
        close = get_close_matches(old, sorted((fields | methods) - {old}), 2)
        yield from ((name, new, Cost.LIKELY) for new in close)
        for group in (each for each in (methods, fields) if old in each):
            yield from ((name, new, Cost.UNLIKELY) for new in sorted(group))


def other_cells(editor: Editor) -> Edits:
    """A row and a column together: the current cell for its neighbour, or the two exchanged."""
    code = editor.code
    known = [cell.indexes for cell in code.cells]
    for group in code.of_type(*shapes.GROUPS):
        names = [text_of(each) for each in parts(group)[:2] if each.type == "identifier"]
        if len(names) == 2 and "pattern" in group.type:
            known.append((names[0], names[1]))
    known = list(dict.fromkeys(known))
    listed = [shapes.indexing(cell.node)[1] for cell in code.cells]
    listed += (call.arguments for call in code.calls)
    listed += map(parts, code.of_type(*shapes.GROUPS))
    introduced = {each.name for each in editor.scope.variables}
    pairs = [pair for items in listed for pair in pairwise(items) if introduced.isdisjoint(pair)]
    lines = *filter(editor.is_simple, code.statements), *code.conditions
    for used in *pairs, *map(shapes.names_in, lines):
        for old in (pair for pair in known if set(map(text_of, used)).issuperset(pair)):
            visible = editor.scope.visible(used[0])
            for new in *(each for each in known if set(each).issubset(visible)), old[::-1]:
                way = dict(zip(old, new, strict=True))
                if own := [n for n in used if text_of(n) in way and n not in introduced]:
                    complaint = f"uses `{', '.join(old)}` where it needs another row and column"
                    if new == old[::-1]:
                        complaint = f"has `{old[0]}` and `{old[1]}` the wrong way round"
                    changes = (replace(name, way[text_of(name)]) for name in own)
                    yield edit(own[0], complaint, Cost.POSSIBLE, *changes)


def swaps(editor: Editor) -> Edits:
    code = editor.code
    lists = [call.arguments for call in code.calls]
    lists += map(parts, code.of_type(*shapes.GROUPS, "bracketed_argument_list"))
    lists += (shapes.indexing(node)[1] for node in code.of_type(*shapes.INDEXING))
    for node in code.of_type("array_creation_expression"):
        lists.append([parts(n)[0] for n in parts(node) if n.type == "dimensions_expr"])
    lists += (parts(n) for n in code.nodes if operator_of(n) == "+" and not editor.is_number(n))
    lists += (parts(n) for n in code.nodes if operator_of(n) in ("-", "%", "<<", "in"))
    for items in (each for each in lists if len(each) <= 7):
        for one, other in combinations(items, 2):
            if squeezed(one) != squeezed(other) and one.type not in shapes.GROUPS:
                is_next = items.index(other) == items.index(one) + 1
                is_alike = editor.types.of(one).is_like(editor.types.of(other))
                complaint = f"has {quoted(one)} and {quoted(other)} the wrong way round"
                changes = replace(one, text_of(other)), replace(other, text_of(one))
                yield edit(one, complaint, Cost.REMOTE - [is_next, is_alike].count(True), *changes)


KINDS = constants, expressions, misspellings, other_cells, swaps
