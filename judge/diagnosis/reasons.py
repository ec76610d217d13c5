"""Why no small edit will do: what the code does that cannot solve a problem of this kind."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.marks import changes_in, removes
from judge.diagnosis.syntax.shapes import Binding, contains, line_of
from judge.languages.parsing import text_of
from judge.model.diagnosis import Reason
from judge.model.errors import CannotJudge
from judge.model.repair import Concern
from judge.model.result import Result
from judge.model.verdict import Verdict

SHARED_VISITS, READ_TOO_EARLY = "visited_cells_shared", "read_too_early"


def reason_for(result: Result, editor: Editor) -> Reason | None:
    problem, found = result.problem, [_found_by_identity(editor.code)]
    if result.verdict is Verdict.WA and problem.backtracks:
        found += _shared_visits(editor), _greedy_steps(editor)
    if result.verdict is Verdict.WA and problem.has_a_mistake_about(Concern.CACHE):
        found.append(_caches(editor))
    if result.verdict is Verdict.WA and result.submission.language.can_trace:
        found.append(_early_reads(result, editor.code))
    return next((reason for reasons in found for reason in reasons), None)


def _found_by_identity(code: Code) -> Iterator[Reason]:
    if any(re.search("Compar|TreeSet|TreeMap", word) for word in code.tree.words()):
        return  # Then the file says itself which arrays are equal.
    for first, _, _ in (match for each in code.dialect.by_identity for match in code.find(each)):
        text = (
            f"Line {line_of(first)} looks for an array that it has just made. Arrays are compared "
            "by identity and not by their contents, so it never finds one."
        )
        yield Reason("compared_by_identity", line_of(first), text)


def _shared_visits(editor: Editor) -> Iterator[Reason]:
    """A loop that takes paths from a queue, and marks cells in something that outlives each."""
    code = editor.code
    for call in (each for each in code.calls if each.name.lower() in shapes.TAKING):
        loop, queue = shapes.loop_of(call.node), call.receiver
        if not loop or not shapes.condition_of(loop):
            continue
        inside = (n for n in code.statements if contains(loop, n) and editor.is_simple(n))
        changes = [(statement, *each) for statement in inside for each in changes_in(statement)]
        counts = Counter(subject for _, subject, _ in changes)
        for statement, subject, target in changes:
            is_shared = counts[queue] and subject != queue and subject in editor.scope.values(loop)
            is_for_good = counts[subject] == 1 and not removes(statement)
            if is_shared and is_for_good and _is_a_mark(editor, statement, subject, target):
                text = (
                    f"Line {line_of(statement)} marks visited cells in one `{subject}`, which "
                    f"every path in `{queue}` shares. So a cell that one path has used is closed "
                    "to all the others. In this problem, two paths may need the same cell."
                )
                yield Reason(SHARED_VISITS, line_of(statement), text)


def _is_a_mark(editor: Editor, statement: Node, subject: str, target: Node | None) -> bool:
    """A cell for a set that is looked in, or a constant for a cell."""
    if not target:
        key = set(map(text_of, shapes.names_in(statement))) - {subject}
        return subject in editor.marks.looked_in and (
            len(key) == 1 or key <= editor.code.coordinates
        )
    stores = (b for b in editor.code.bindings if b.target == target and b.operator.type == "=")
    is_a_constant = any(not shapes.names_in(each.value) for each in stores)
    return is_a_constant and len(shapes.indexing(target)[1]) == 2


def _greedy_steps(editor: Editor) -> Iterator[Reason]:
    """A loop over the neighbours that keeps one of them, in code that has no way to come back."""
    code = editor.code
    recursive = [each.node for each in code.searches if code.is_in_a_search(each.node)]
    can_come_back = len(recursive) > 1 or any(map(shapes.loop_of, recursive))
    if can_come_back or any(call.name.lower() in shapes.TAKING for call in code.calls):
        return
    for node, target, _, value in code.bindings:
        loop, names = shapes.loop_of(node), set(map(text_of, shapes.names_in(value)))
        is_a_cell = (
            value.type in ("identifier", *shapes.GROUPS) and names <= editor.code.coordinates
        )
        is_kept = loop and text_of(target) in editor.scope.visible(loop)
        if loop and is_a_cell and is_kept and _steps_in(code, loop, names):
            text = (
                f"Line {line_of(node)} chooses one neighbour to go on to, and nothing comes back "
                "to try the others. That is a greedy search, and the path that it needs may begin "
                "with a step that looks no better."
            )
            yield Reason("greedy_choice", line_of(node), text)


def _steps_in(code: Code, loop: Node, names: set[str]) -> bool:
    """Whether it is run again and again, and makes these variables by adding to others."""
    made = [(b.target, b.value) for b in code.bindings if contains(loop, b.node)]
    made += filter(None, [shapes.as_iteration(loop)])
    stepped = (target for target, value in made if "+" in shapes.words_in(value))
    is_repeated = bool(shapes.loop_of(loop)) or code.is_in_a_search(loop)
    return is_repeated and any(names.intersection(shapes.words_in(each)) for each in stepped)


def _caches(editor: Editor) -> Iterator[Reason]:
    for cache in filter(editor.ignores_the_path, editor.marks.caches):
        text = (
            f"Line {line_of(cache.lookup)} reuses a stored result. That result also depends on "
            "which cells the path has used, and the key does not say, so it may belong to another "
            "path."
        )
        yield Reason("cache_ignores_the_path", line_of(cache.lookup), text)


def _early_reads(result: Result, code: Code) -> Iterator[Reason]:
    """The call is recorded only if a loop fills a table from that same table."""

    def fills_a_table(binding: Binding) -> bool:
        table, indexes = shapes.indexing(binding.target)
        is_from_itself = len(indexes) == 2 and text_of(table) in shapes.words_in(binding.value)
        return is_from_itself and not code.is_in_a_search(binding.node)

    failure = result.failure
    if failure and failure.case and any(map(fills_a_table, code.bindings)):
        from judge.diagnosis.trace import replay

        with suppress(CannotJudge):
            traced = replay(result.submission, [*failure.earlier, failure.case], failure.expected)
            for finding in (each for each in traced.findings if each.id == READ_TOO_EARLY):
                line = traced.events[finding.event].line
                yield Reason(finding.id, line, f"Line {line} {finding.text.removeprefix('It ')}")
