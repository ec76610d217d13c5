"""Word Search's figures in the lesson, and its walk on the page."""

from collections.abc import Iterator

from judge.kit.grids import letters
from judge.kit.lesson import Figure, Load, Read, Scene, Switch, Walk

BOARD = "ABCE/SFCS/ADEE"
MISTAKES = {
    "cell_not_given_back": "Never unmark a cell",
    "cell_reused": "Never mark a cell",
    "first_neighbour_only": "Try only the first neighbour that fits",
    "wraps_around": "Let an index go below 0",
}


def figures(load: Load) -> Iterator[Figure]:
    exist = load("reference").Solution().exist
    found = {word: exist(letters(BOARD), word) for word in ("SEE", "ABCCED", "ABCB")}
    yield Figure(
        f"On {BOARD}:", {word: "there" if yes else "not there" for word, yes in found.items()}
    )


def walk(read: Read) -> Walk:
    return Walk(
        code=read("reference"),
        switches=[
            Switch(name, title, read(f"mistakes/{name}")) for name, title in MISTAKES.items()
        ],
        together=read("switched"),
        scenes=[
            Scene("SEE, which is there", BOARD, "SEE"),
            Scene("ABCCED, which is there", BOARD, "ABCCED"),
            Scene("ABCB, which needs a cell twice", BOARD, "ABCB"),
            Scene("AAB, after a false start", "BAA/CDE", "AAB"),
        ],
        many_words=False,
    )
