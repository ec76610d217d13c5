"""Another variable, another field, and two values the wrong way round."""

from collections import Counter, defaultdict
from difflib import SequenceMatcher
from itertools import combinations, pairwise

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.scope import SELF
from judge.diagnosis.repair.shapes import parts, squeezed
from judge.diagnosis.repair.writing import replace
from judge.languages.code import plain_name
from judge.languages.outline import name_of
from judge.languages.parsing import text_of


def variables(editor: Editor) -> Edits:
    code, scope = editor.code, editor.scope
    known = {text_of(each.name) for each in scope.variables}
    first_seen: dict[tuple[str, Node], Node] = {}
    for each in scope.variables:
        first_seen.setdefault((text_of(each.name), each.scope), each.name)
    introduced, names = set(first_seen.values()), code.names
    uses = [name for name in names if shapes.function_of(name) and not _is_a_label(name)]
    fields = [n for n in code.of_type(*shapes.MEMBERS) if text_of(n.children[0]) in SELF]
    counts, twins, roles = Counter(map(text_of, names)), _twins(editor), _roles(editor)
    for use in *uses, *fields, *code.of_type("this"):
        old, is_new = text_of(use), use in introduced
        is_unknown = old not in known and use.type == "identifier"
        is_declared = is_new and (editor.dialect.has_braces or not editor.is_stored_to(use))
        if is_declared or (is_unknown and counts[old] > 2) or _is_called(use):
            continue
        for new in scope.values(use):
            types = {scope.types.get(name) for name in (old, new)} - {None}
            is_alike = (old in scope.numbers) == (new in scope.numbers)
            if is_unknown and _is_close(old, new):
                yield edit(use, f"uses {quoted(use)}, which is not defined", 0, replace(use, new))
            elif (
                not is_unknown and (is_alike or not roles[old] or not roles[new]) and len(types) < 2
            ):
                shared = roles[old] & roles[new]
                cost = 2.2 if {old, new} in twins else 3 if shared else 4.5
                cost -= counts[new] == 1  # Nothing uses it yet.
                cost += is_new + (old in SELF) / 2
                complaint = f"uses {quoted(use)} where another variable is needed"
                yield edit(use, complaint, cost, replace(use, new))


def throughout_a_line(editor: Editor) -> Edits:
    """Rows and columns that have changed places, or a line that was copied and not adapted."""
    twins = [
        sorted(pair) for pair in _twins(editor) if len(pair) == 2 and pair <= editor.scope.numbers
    ]
    for piece in *filter(editor.is_simple, editor.code.statements), *editor.code.conditions:
        names = shapes.names_in(piece)
        counts = Counter(map(text_of, names))
        for one, other in twins:
            ways = [{one: other, other: one}] if counts[one] and counts[other] else []
            ways += (
                {a: b} for a, b in ((one, other), (other, one)) if counts[a] > 1 and not counts[b]
            )
            for way in ways:
                changes = (replace(n, way[text_of(n)]) for n in names if text_of(n) in way)
                yield edit(piece, f"confuses `{one}` and `{other}`", 2.7, *changes)


def _is_a_label(name: Node) -> bool:
    holder = name.parent
    assert holder
    is_a_type = name in (holder.child_by_field_name(f) for f in ("type", "constructor", "returns"))
    return is_a_type or holder.type.endswith(("definition", "_type", "declaration", "generic_name"))


def _is_called(node: Node) -> bool:
    return bool(node.parent and node.parent.child_by_field_name("function") == node)


def _is_close(one: str, other: str) -> bool:
    return len(one) < 3 or SequenceMatcher(None, one.lower(), other.lower()).ratio() > 0.5


def _twins(editor: Editor) -> list[set[str]]:
    """Names that go together, as `r` and `c` do, or of which one is made from the other."""
    introduced = [text_of(each.name) for each in editor.scope.variables]
    pairs = [set(pair) for pair in pairwise(introduced)]
    pairs += ({cell.row, cell.column} for cell in editor.cells)
    for binding in editor.code.bindings:
        pairs += ({text_of(binding.target), text_of(n)} for n in shapes.names_in(binding.value)[:1])
    return pairs


def _roles(editor: Editor) -> defaultdict[str, set[str]]:
    """How each name is used, so that only one that could stand in its place is tried early."""
    roles = defaultdict[str, set[str]](set)
    for name in editor.scope.numbers:
        roles[name] = {"number"}
    for node in editor.code.of_type(*shapes.MEMBERS, *shapes.INDEXING, "method_invocation"):
        whole, *rest = parts(node)
        is_indexed = node.type in shapes.INDEXING
        roles[text_of(whole)] = roles[text_of(whole)] | {
            "indexed" if is_indexed else text_of(rest[0] if rest else None)
        }
        for key in shapes.indexing(node)[1] if is_indexed else ():
            roles[text_of(key)] |= {"key"}
    for _ in range(2):
        for binding in editor.code.bindings:
            target, value = text_of(binding.target), text_of(binding.value)
            if value in roles or binding.value.type == "identifier":
                roles[target] = roles[value] = roles[target] | roles[value]
    return roles


def members(editor: Editor) -> Edits:
    code = editor.code
    methods = set(map(name_of, code.functions))
    named = [n.children[-1] for n in code.of_type(*shapes.MEMBERS)]
    named += filter(
        None, (n.child_by_field_name("name") for n in code.of_type("method_invocation"))
    )
    stored = {
        text_of(b.target.children[-1]) for b in code.bindings if b.target.type in shapes.MEMBERS
    }
    stored |= {text_of(b.target) for b in code.bindings if not shapes.function_of(b.node)}
    counts = Counter(map(text_of, named))
    for name in named:
        old = text_of(name)
        is_ours = old in stored or old in methods or counts[old] == 1
        others = methods if old in methods else stored & counts.keys()
        for new in sorted(others) if is_ours else ():
            is_misspelled = plain_name(old) == plain_name(new)
            if (old in stored or old in methods or _is_close(old, new)) and new[:2] != "__":
                complaint = f"uses {quoted(name)}, which is not the name that is needed there"
                yield edit(name, complaint, 0 if is_misspelled else 3, replace(name, new))


def swaps(editor: Editor) -> Edits:
    code = editor.code
    lists = [call.arguments for call in code.calls if call in code.own_calls or call.arguments[1:]]
    lists += (parts(node) for node in code.of_type(*shapes.GROUPS, "bracketed_argument_list"))
    for items in lists:
        for one, other in combinations(items if len(items) <= 7 else (), 2):
            is_alike = editor.scope.is_number(one) == editor.scope.is_number(other)
            if is_alike and squeezed(one) != squeezed(other) and one.type not in shapes.GROUPS:
                complaint = f"has {quoted(one)} and {quoted(other)} the wrong way round"
                cost = 2 if items.index(other) == items.index(one) + 1 else 4
                changes = replace(one, text_of(other)), replace(other, text_of(one))
                yield edit(one, complaint, cost, *changes)
    for node in code.nodes:
        if shapes.operator_of(node) == "+" and not editor.scope.is_number(node):
            one, other = parts(node)[0], parts(node)[-1]
            changes = replace(one, text_of(other)), replace(other, text_of(one))
            yield edit(node, f"joins the parts of {quoted(node)} in the wrong order", 3, *changes)


KINDS = variables, throughout_a_line, members, swaps
