"""Word Search's figures in the lesson, and its walk on the page."""

from collections.abc import Iterator, Mapping
from typing import Any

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
        steps_on_its_cell=has_the_letter,
    )


def has_the_letter(call: Mapping[str, Any]) -> bool:
    if "holds" in call:  # The program with switches calls only for a cell that fits.
        return True
    row, column, board = call["row"], call["column"], call["board"]
    least = (0, 0) if "rows" in call else (-len(board), -len(board[0]))  # It may have no guard.
    is_inside = least[0] <= row < len(board) and least[1] <= column < len(board[0])
    return bool(is_inside and board[row][column] == call["word"][call["place"]])
