"""The words that were found on a word game's board."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from judge.model.boards import Board

FORMAT = 1
_ACROSS = {-1: "L", 0: "", 1: "R"}
_DOWN = {-1: "U", 0: "", 1: "D"}


@dataclass(frozen=True)
class Word:
    word: str
    points: int
    path: Sequence[tuple[int, int]]

    @property
    def moves(self) -> list[str]:
        return [
            _ACROSS[next_column - column] + _DOWN[next_row - row]
            for (row, column), (next_row, next_column) in pairwise(self.path)
        ]


@dataclass(frozen=True)
class Solution:
    board: Board
    score: int
    count: int
    words: Sequence[Word]
    """Longest first, and then by the alphabet."""

    def as_json(self) -> dict[str, Any]:
        words = [{**vars(word), "moves": word.moves} for word in self.words]
        totals = {"format": FORMAT, "score": self.score, "count": self.count}
        return {**totals, "board": self.board.rows, "words": words}
