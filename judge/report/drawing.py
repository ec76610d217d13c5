"""Drawing an input: its board as a grid, a path numbered beside it, and then the other values."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any

from judge.model.boards import BLANK
from judge.model.differences import first_wrong_call
from judge.model.problem import Problem, Trace
from judge.model.signature import Case, MethodCall, Signature
from judge.model.spelling import spell, spell_call
from judge.model.types import BOARD, NOTHING, Type, is_rectangle
from judge.report.layout import GAP, INDENT, beside, cut, paragraph, restyled, table
from judge.report.screen import Line, length, printable

_LEAST_VALUE_WIDTH = 28
MOST_ROWS, _MOST_CALLS = 20, 10
_STYLES = {"expected": "green", "got": "red"}

Grid = Sequence[Sequence[Any]]


def draw_case(
    problem: Problem,
    case: Case,
    more: Mapping[str, Any],
    width: int,
    trace: Trace | None = None,
    most_rows: int = MOST_ROWS,
    is_brief: bool = False,
) -> list[Line]:
    """`more` holds further values to list, such as the expected answer.

    A board whose cells are all alike is only described, if it is tall or the drawing `is_brief`.
    """
    signature = problem.signature
    if signature.operations:
        return beside([], _list_calls(signature.calls(case), more, width - len(INDENT)))
    board = _board_in(problem, case)
    values = {name: value for name, value in case.items() if name != board} | dict(more)
    if board is None:
        answers = _draw_answers(signature, more, width)
        values = {name: value for name, value in values.items() if name not in answers}
        return _indented_values(values, width, rows=2) + list(chain(*answers.values()))
    grid = case[board]
    grids = {name: values.pop(name) for name in more if _is_drawable(signature.answer, more[name])}
    cells = {cell for row in grid for cell in row}
    if (is_brief or len(grid) > most_rows) and len(cells) == 1 and not trace and not grids:
        described = f"{len(grid):,} x {len(grid[0]):,}, and every cell is {spell(*cells)}"
        return _indented_values({board: {"object": described}} | values, width, rows=2)
    picture = _draw_grids(board, {board: grid, **grids}, trace, width, most_rows)
    room = width - max(map(length, picture)) - len(GAP)
    if room < _LEAST_VALUE_WIDTH:
        lines = picture + _indented_values(values, width, rows=1)
    else:
        rows = max(len(picture) // max(len(values), 1), 1)
        lines = beside(picture, _list_values(values, room, rows))
    for sentence in _legend(case, board, trace):
        lines += restyled(paragraph(sentence, width, indent=INDENT), "dim")
    return lines


def _board_in(problem: Problem, case: Case) -> str | None:
    """Other lists of lists, such as a graph's, would mislead if they were drawn as a board."""
    inputs = problem.signature.inputs
    names = [*problem.grids, *(name for name, kind in inputs.items() if kind == BOARD)]
    return next((name for name in names if _is_drawable(inputs[name], case[name])), None)


def _draw_grids(
    board: str, grids: Mapping[str, Grid], trace: Trace | None, width: int, most_rows: int
) -> list[Line]:
    """Side by side, with the path last. A board that stands alone needs no title."""
    room = width - len(INDENT)
    each_room = room // len(grids) - len(GAP) if len(grids) > 1 else room
    picture: list[Line] = []
    for name, grid in grids.items():
        drawn = _draw_grid(grid, _STYLES.get(name, "bold"), each_room, most_rows)
        picture = beside(picture, [[(name, "dim")], *drawn] if trace or len(grids) > 1 else drawn)
    if not trace:
        return picture
    path = [[(trace.caption, "dim")], *_draw_path(grids[board], trace, room)]
    both = beside(picture, path)
    # The report says that the path is shown, so it goes underneath if it does not fit.
    return both if max(map(length, both)) <= width else picture + beside([], path)


def _indented_values(values: Mapping[str, Any], width: int, rows: int) -> list[Line]:
    return beside([], _list_values(values, width - len(INDENT), rows))


def _draw_answers(
    signature: Signature, answers: Mapping[str, Any], width: int
) -> dict[str, list[Line]]:
    """Those that are a board or a list of boards. A board that the other answer lacks is first."""
    declared = signature.answer
    if not (declared.is_board or (declared.item and declared.item.is_board)):
        return {}
    lists = {
        name: [value] if declared.is_board else value
        for name, value in answers.items()
        if declared.holds(value)
    }
    drawn = {}
    for name, boards in lists.items():
        if not boards or not all(map(is_rectangle, boards)):
            continue
        if signature.any_order:
            boards = sorted(boards, key=lambda b: all(b in each for each in lists.values()))
        picture = beside([], [[(name.ljust(max(map(len, answers))), "dim")]])
        for place, board in enumerate(boards):
            wider = beside(picture, _draw_grid(board, _STYLES.get(name, ""), width // 2))
            rest = f"({len(boards) - place:,} more)"
            if place and max(map(length, wider)) + len(GAP + rest) > width:
                picture = beside(picture, [[(rest, "dim")]])
                break
            picture = wider
        drawn[name] = picture
    return drawn


def _legend(case: Case, board: str, trace: Trace | None) -> Iterator[str]:
    others = [value for name, value in case.items() if name != board]
    listed = [each for value in others if isinstance(value, list) for each in value]
    texts = [each for each in others + listed if isinstance(each, str)]
    if texts and BLANK not in "".join(texts) and any(BLANK in row for row in case[board]):
        yield f"An {BLANK} is a cell whose letter does not matter: no word uses it."
    if trace and trace.bad_step is not None:
        yield "The numbers are the steps of the path, and ! is the one that is not allowed."


def _draw_path(grid: Grid, trace: Trace, width: int) -> list[Line]:
    """Each cell shows the numbers of its steps. One that is not allowed has a !."""
    steps: dict[tuple[int, int], list[str]] = {}
    for place, cell in enumerate(trace.cells):
        number = f"{place + 1}!" if place == trace.bad_step else f"{place + 1}"
        steps.setdefault(cell, []).append(number)
    numbers = [
        [",".join(steps.get((r, c), ".")) for c in range(len(row))] for r, row in enumerate(grid)
    ]
    return _draw_grid(numbers, "green" if trace.bad_step is None else "red", width)


def _is_drawable(declared: Type, value: Any) -> bool:
    return declared.is_grid and declared.holds(value) and is_rectangle(value)


def _list_calls(calls: list[MethodCall], answers: Mapping[str, Any], width: int) -> list[Line]:
    """One to a line, up to the first wrong one. Of many, the first few and the last."""
    lists = {name: each for name, each in answers.items() if isinstance(each, list)}
    wrong = first_wrong_call(calls, *answers.values()) if len(answers) == 2 else None
    end = len(calls) if wrong is None else wrong + 1
    half, room = _MOST_CALLS // 2, width // (len(lists) + 1) - 2
    places = range(end) if end <= _MOST_CALLS else [*range(half), *range(end - half, end)]
    shown = (
        [name, *(spell(each[at], room) for at in places if at < len(each))]
        for name, each in lists.items()
    )
    call_room = max(room, width - sum(max(map(len, column)) + 2 for column in shown) - 4)

    def row(place: int) -> Line:
        is_void = calls[place].method.returns == NOTHING
        call = calls[place]
        each_room = (call_room - len(call.method.name)) // max(len(call.arguments), 1) - 2
        cells = [(cut(spell_call(call, each_room), call_room), "bold" if place == wrong else "")]
        for name, each in lists.items():
            text = "" if is_void or place >= len(each) else cut(spell(each[place], room), room)
            cells.append((text, _STYLES.get(name, "") if wrong in (place, None) else ""))
        return cells

    lines = table(["calls", *lists], list(map(row, places)), width)
    if end > _MOST_CALLS:
        lines.insert(half + 1, [(f"({end - _MOST_CALLS:,} more calls)", "dim")])
    return lines


def _draw_grid(grid: Grid, style: str, width: int, most_rows: int = MOST_ROWS) -> list[Line]:
    """Of a large one, the top left corner."""
    texts = [[printable(str(cell)) for cell in row[:width]] for row in grid[:most_rows]]
    widths = [max(map(len, column)) for column in zip(*texts, strict=True)]
    rows = [" ".join(map(str.rjust, row, widths)) for row in texts]
    lines: list[Line] = [[(cut(row, width), style)] for row in rows]
    if len(grid) > most_rows or len(rows[0]) > width:
        lines.append([(cut(f"({len(grid):,} x {len(grid[0]):,})", width), "dim")])
    return lines


def _list_values(values: Mapping[str, Any], width: int, rows: int) -> list[Line]:
    """Each value may take up to `rows` lines."""
    label_width = max(map(len, values), default=0) + 2
    room = width - label_width
    lines: list[Line] = []
    for name, value in values.items():
        for most in range(rows * room, 0, -4):
            wrapped = textwrap.wrap(printable(spell(value, most)), room)
            if len(wrapped) <= rows:
                break
        for label, text in zip_longest([name], wrapped, fillvalue=""):
            lines.append([(label.ljust(label_width), "dim"), (text, _STYLES.get(name, ""))])
    return lines
