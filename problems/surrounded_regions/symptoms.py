"""How Surrounded Regions' mistakes show in behaviour."""

from judge.kit import Case, Slowdown, Symptom
from judge.kit.grids import corridor, painted

SIDE = 101


def corridors(is_broken_up: bool) -> list[Case]:
    """One long corridor, or most of its cells in regions of two."""
    way = [(r + 1, c + 1) for r, c in corridor(SIDE - 2, SIDE - 2)]
    if is_broken_up:
        way = [(r, c) for r, c in way if c % 3 and r % 2]
    return [{"board": painted(SIDE, SIDE, dict.fromkeys([*way, (0, 1)], "O"), "X")}]


SYMPTOMS: dict[str, Symptom] = {
    "search_from_every_cell": Slowdown(provoking=corridors(False), control=corridors(True)),
}
