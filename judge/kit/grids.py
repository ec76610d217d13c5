"""Grids, and paths across them, for case families to be built from."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import product
from random import Random
from typing import TypeVar

from judge.model.boards import letters as letters
from judge.model.problem import Side, Span

T = TypeVar("T")
Cell = tuple[int, int]
Around = Callable[[Cell, int, int], list[Cell]]
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


def side_bounds(name: str, most: int) -> list[Span]:
    """They also make that parameter a grid: its rows are of one length, and it is drawn as one."""
    return [
        Side("rows", 1, most, lambda case: [len(case[name])], name),
        Side("columns", 1, most, lambda case: [len(case[name][0])], name),
    ]


def cells(rows: int, columns: int) -> list[Cell]:
    return list(product(range(rows), range(columns)))


def neighbours(cell: Cell, rows: int, columns: int) -> list[Cell]:
    row, column = cell
    around = (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns]


def eight_neighbours(cell: Cell, rows: int, columns: int) -> list[Cell]:
    around = product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
    return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns and (r, c) != cell]


def painted(rows: int, columns: int, paint: Mapping[Cell, T], blank: T) -> list[list[T]]:
    return [[paint.get((r, c), blank) for c in range(columns)] for r in range(rows)]


def random_grid(rng: Random, rows: int, columns: int, values: Sequence[T]) -> list[list[T]]:
    return [rng.choices(values, k=columns) for _ in range(rows)]


def every_grid(rows: int, columns: int, values: Sequence[T]) -> Iterator[list[list[T]]]:
    for flat in product(values, repeat=rows * columns):
        yield [list(flat[start : start + columns]) for start in range(0, len(flat), columns)]


def shapes(least_cells: int, most_cells: int, longest_side: int) -> list[Cell]:
    sides = range(1, longest_side + 1)
    return [(r, c) for r, c in product(sides, sides) if least_cells <= r * c <= most_cells]


def symmetries(grid: Sequence[Sequence[T]]) -> Iterator[list[list[T]]]:
    """All eight turns and flips, so that a trap springs whichever direction is tried first."""
    turned = [list(row) for row in grid]
    for _ in range(4):
        yield turned
        yield [row[::-1] for row in turned]
        turned = [list(row) for row in zip(*turned[::-1], strict=True)]


def random_path(
    rng: Random, rows: int, columns: int, length: int, around: Around = neighbours
) -> list[Cell]:
    """A path of exactly this many different cells, which must fit in the grid."""
    if length > rows * columns:
        raise ValueError(f"no path of {length} cells fits in {rows}x{columns}")
    while True:
        path = [(rng.randrange(rows), rng.randrange(columns))]
        for _ in range(2):  # Growing from both ends gets stuck less often.
            while len(path) < length:
                free = [cell for cell in around(path[-1], rows, columns) if cell not in path]
                if not free:
                    break
                path.append(rng.choice(free))
            path.reverse()
        if len(path) == length:
            return path


def corridor(rows: int, columns: int) -> list[Cell]:
    """A path from (0, 0) along every other row, which never runs beside itself."""
    path: list[Cell] = []
    for row in range(0, rows, 2):
        line = [(row, column) for column in range(columns)][:: -1 if row % 4 else 1]
        path += [(row - 1, line[0][1]), *line] if row else line
    return path


def all_paths(open_cells: Collection[Cell], path: Sequence[Cell]) -> Iterator[Sequence[Cell]]:
    """This path, and every path that goes on from it."""
    yield path
    for down, right in STEPS:
        cell = path[-1][0] + down, path[-1][1] + right
        if cell in open_cells and cell not in path:
            yield from all_paths(open_cells, [*path, cell])


def cells_without(grid: Sequence[Sequence[T]], blank: T) -> dict[Cell, T]:
    """The reverse of `painted`."""
    return {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row) if v != blank}


def read_path(grid: Sequence[Sequence[str]], path: Iterable[Cell]) -> str:
    return "".join(grid[row][column] for row, column in path)


def random_text(rng: Random, alphabet: str, length: int) -> str:
    """Made from bytes, which is ten times faster than choosing letter by letter."""
    return rng.randbytes(length).translate((alphabet.encode() * 256)[:256]).decode()
