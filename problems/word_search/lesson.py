"""Word Search's figures in the lesson."""

from collections.abc import Iterator

from judge.kit import Figure, Load
from judge.kit.grids import letters

BOARD = "ABCE/SFCS/ADEE"


def figures(load: Load) -> Iterator[Figure]:
    exist = load("reference").Solution().exist
    found = {word: exist(letters(BOARD), word) for word in ("SEE", "ABCCED", "ABCB")}
    yield Figure(
        f"On {BOARD}:", {word: "there" if yes else "not there" for word, yes in found.items()}
    )
