"""A solution for the terminal. The best paths come last, where they stay in view."""

from judge.model.boards import Board
from judge.model.spelling import counted
from judge.model.word_game import Solution, Word
from judge.report.layout import beside, table
from judge.report.screen import Line, length

_DRAWN = 3
_WHOLE_UP_TO = 8


def solution_lines(solution: Solution, width: int) -> list[Line]:
    if not solution.count:
        return [[("There is no word on this board.", "bold")]]
    rows: list[Line] = [
        [
            (each.word, "bold"),
            (f"{each.points:>6,}", ""),
            (str(list(each.path[0])), ""),
            (" ".join(each.moves), ""),
        ]
        for each in solution.words
    ]
    shown = f" The first {len(rows):,} are listed." if len(rows) < solution.count else ""
    return [
        *table(["word", "points", "start", "moves"], rows, width=None),
        [],
        *_side_by_side([_picture(solution.board, word) for word in solution.words[:_DRAWN]], width),
        [],
        [
            (f"{counted(solution.count, 'word')}, {solution.score:,} points.", "bold"),
            (f"{shown} A cell is [row, column], from 0.", ""),
        ],
    ]


def _picture(board: Board, word: Word) -> list[Line]:
    """The path in capitals, each with its number. Of a large board, only that part."""
    steps = {cell: number for number, cell in enumerate(word.path, 1)}
    grid = board.rows
    rows, columns = range(len(grid)), range(board.columns)
    title = word.word
    if max(len(rows), len(columns)) > _WHOLE_UP_TO:
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*steps, strict=True))
        title += f" (corner [{rows[0]}, {columns[0]}])"
    wide = max(map(len, board.tiles)) + len(str(len(steps))) + 1

    def span(r: int, c: int) -> tuple[str, str]:
        if (r, c) in steps:
            return f"{grid[r][c].upper()}{steps[r, c]}".ljust(wide), "bold green"
        return (grid[r][c] or ".").ljust(wide), "dim"

    return [[(title, "bold")], *([span(r, c) for c in columns] for r in rows)]


def _side_by_side(pictures: list[list[Line]], width: int) -> list[Line]:
    bands = [beside([], pictures[0])]
    for picture in pictures[1:]:
        both = beside(bands[-1], picture)
        if max(map(length, both)) <= width:
            bands[-1] = both
        else:
            bands += [[[]], beside([], picture)]
    return [line for band in bands for line in band]
