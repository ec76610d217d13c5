"""How Path with Maximum Gold's mistakes show in behaviour."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

from judge.kit import Case, Symptom, Why, WrongAnswers
from judge.kit.grids import STEPS, Cell, all_paths, cells_without

Mine = dict[Cell, int]


def beside(gold: Mine, cell: Cell, steps: Sequence[Cell] = STEPS) -> list[Cell]:
    around = [(cell[0] + down, cell[1] + right) for down, right in steps]
    return [other for other in around if other in gold]


def marks_kept(case: Case, _: int, got: int) -> bool:
    """Depth first, by stack or by queue, with marks kept for good or for one start."""
    gold = cells_without(case["grid"], 0)

    def sweep(start: Cell, marked: set[Cell], steps: Sequence[Cell], style: str) -> int:
        waiting, best = [(start, 0)], 0
        while waiting:
            cell, carried = waiting.pop(0 if style == "queue" else -1)
            if cell in marked and (style == "depth first" or not carried):
                continue
            marked.add(cell)
            best = max(best, carried + gold[cell])
            onward = [other for other in beside(gold, cell, steps) if other not in marked]
            waiting += [(other, carried + gold[cell]) for other in onward]
            marked.update([] if style == "depth first" else onward)
        return best

    styles = "depth first", "stack", "queue"
    for style, steps, for_good in product(styles, permutations(STEPS), [True, False]):
        marked: set[Cell] = set()
        if got == max([0, *(sweep(s, marked if for_good else set(), steps, style) for s in gold)]):
            return True
    return False


def walk_of_capped_length(case: Case, expected: int, got: int) -> bool:
    """The cap may be the number of gold cells, of all cells, or the most that the bounds allow."""
    gold = cells_without(case["grid"], 0)
    best = dict.fromkeys(gold, 0)
    for _ in range(max(len(case["grid"]) * len(case["grid"][0]), 25) + 1):
        best = {c: gold[c] + max([0, *(best[other] for other in beside(gold, c))]) for c in gold}
        if expected < got == max(best.values(), default=0):
            return True
    return False


def greedy(case: Case, _: int, got: int) -> bool:
    """With ties broken in any way."""
    gold = cells_without(case["grid"], 0)

    def hauls(path: list[Cell]) -> Iterator[int]:
        options = [cell for cell in beside(gold, path[-1]) if cell not in path]
        if not options:
            yield sum(gold[cell] for cell in path)
        for cell in options:
            if gold[cell] == max(gold[other] for other in options):
                yield from hauls([*path, cell])

    possible = [set(hauls([start])) for start in gold]
    return any(got in each for each in possible) and got >= max(map(min, possible))


def best_from(gold: Mine, start: Cell) -> tuple[int, set[Cell]]:
    """The most gold on a path from this cell, and where such paths end."""
    hauls = [(sum(gold[cell] for cell in path), path[-1]) for path in all_paths(gold, [start])]
    most = max(hauls)[0]
    return most, {end for haul, end in hauls if haul == most}


def from_dead_ends(case: Case, _: int, got: int) -> bool:
    """A patch with no dead end may be searched in full, or not at all."""
    gold = cells_without(case["grid"], 0)
    dead_ends = {cell for cell in gold if len(beside(gold, cell)) <= 1}
    reached = {path[-1] for start in dead_ends for path in all_paths(gold, [start])}
    return any(
        got == max([0, *(best_from(gold, start)[0] for start in starts)])
        for starts in (dead_ends, dead_ends | (gold.keys() - reached))
    )


def second_sweep(case: Case, _: int, got: int) -> bool:
    """From whichever cell the first sweep starts."""
    gold = cells_without(case["grid"], 0)
    best = {start: best_from(gold, start) for start in gold}
    return any(best[end][0] == got for _, ends in best.values() for end in ends)


def branches_added(case: Case, _: int, got: int) -> bool:
    """With cells that stay marked, as in a flood fill, or that are unmarked again."""
    gold = cells_without(case["grid"], 0)
    ends = ([path[-1] for path in all_paths(gold, [start])] for start in gold)
    totals = [
        (sum(map(gold.__getitem__, each)), sum(map(gold.__getitem__, set(each)))) for each in ends
    ]
    return got in map(max, zip(*totals, strict=True))


def why(case: Case, expected: int, got: int) -> Why:
    total = sum(map(sum, case["grid"]))
    if got < expected:
        return Why(f"The numbered path collects {expected}, so it was missed or added up wrongly.")
    if got > total:
        return Why(f"The whole grid holds only {total}, so some gold was counted more than once.")
    return Why(f"No path collects {got}: a path cannot branch, jump or use a cell twice.")


SYMPTOMS: dict[str, Symptom] = {
    "cell_not_given_back": WrongAnswers(
        marks_kept, depends_on_order=True, imitated_by="cached_without_path"
    ),
    # It can give nearly any answer, so it is known by its code alone.
    "cached_without_path": WrongAnswers(lambda *_: False),
    "whole_patch_summed": WrongAnswers(branches_added),
    "cell_reused": WrongAnswers(walk_of_capped_length),
    "richest_neighbour_only": WrongAnswers(greedy),
    "starts_at_dead_ends": WrongAnswers(from_dead_ends),
    "two_sweeps": WrongAnswers(second_sweep, depends_on_order=True),
}
