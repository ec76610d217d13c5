"""How Unique Paths III's mistakes show in behaviour."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product

from judge.kit import Case, Symptom, Trace, Why, WrongAnswers
from judge.kit.grids import STEPS, Cell, all_paths, cells_without

WALL, START, END = -1, 1, 2


def count(case: Case, steps: Sequence[Cell], gives_back: bool, cache_key: int) -> int:
    """Backtracking, cached by the first `cache_key` of (cell, steps left, whether it is marked)."""
    value = cells_without(case["grid"], WALL)
    marked: set[Cell] = set()
    cache: dict[tuple[object, ...], int] = {}

    def onward(cell: Cell, steps_left: int) -> int:
        key = (cell, steps_left, cell in marked)[:cache_key]
        if cell not in value:
            return 0
        if value[cell] == END:
            return int(steps_left == 0)
        if cache_key and key in cache:
            return cache[key]
        paths = 0
        if cell not in marked:
            marked.add(cell)
            paths = sum(onward((cell[0] + r, cell[1] + c), steps_left - 1) for r, c in steps)
            marked.difference_update([cell] if gives_back else [])
        cache[key] = paths
        return paths

    return onward(next(cell for cell in value if value[cell] == START), len(value) - 1)


def marks_kept(case: Case, _: int, got: int) -> bool:
    return any(
        got in (count(case, steps, False, 0), *swept(case, steps)) for steps in permutations(STEPS)
    )


def swept(case: Case, steps: Sequence[Cell]) -> tuple[int, int]:
    """With a set of free cells that only shrinks: the end may be taken from it, or left in it."""
    value = cells_without(case["grid"], WALL)
    free = {cell for cell in value if value[cell] == 0}
    arrivals: list[bool] = []

    def visit(cell: Cell) -> None:
        for other in ((cell[0] + down, cell[1] + right) for down, right in steps):
            if value.get(other) == END:
                arrivals.append(not free)
            elif other in free:
                free.remove(other)
                visit(other)

    visit(next(cell for cell in value if value[cell] == START))
    return sum(arrivals), sum(arrivals[:1])


def cached(case: Case, _: int, got: int) -> bool:
    return any(
        count(case, steps, True, key) == got for key in (3, 2, 1) for steps in permutations(STEPS)
    )


def walks(case: Case, _: int, got: int) -> bool:
    """Walks of the right length, which may or may not pass over the start and the end."""
    value = cells_without(case["grid"], WALL)
    for over_start, over_end in product([False, True], repeat=2):
        ways = Counter(cell for cell in value if value[cell] == START)
        for _ in range(len(value) - 1):
            before, ways = ways, Counter()
            for (row, column), (down, right) in product(before, STEPS):
                cell = row + down, column + right
                stopped = value[row, column] == END and not over_end
                if cell in value and not stopped and (over_start or value[cell] != START):
                    ways[cell] += before[row, column]
        if got == sum(ways[cell] for cell in value if value[cell] == END):
            return True
    return False


def why(case: Case, expected: int, got: int) -> Why:
    value = cells_without(case["grid"], WALL)
    if got < expected:
        return Why("A path that visits every open cell was not counted. One such path is numbered.")
    paths = all_paths(value, [cell for cell in value if value[cell] == START])
    short = [path for path in paths if value[path[-1]] == END and len(path) < len(value)]
    if got == expected + len(short):
        text = "That is the number of all paths to the end, with those that leave out an open cell."
        return Why(text, Trace("too short a path", short[0]))
    return Why("It counts a path twice, or one that does not visit each open cell exactly once.")


SYMPTOMS: dict[str, Symptom] = {
    "cell_not_given_back": WrongAnswers(marks_kept, depends_on_order=True),
    "cached_without_path": WrongAnswers(cached, depends_on_order=True),
    "cell_reused": WrongAnswers(walks),
}
