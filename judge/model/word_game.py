"""The words that were found on a word game's board."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from judge.model.boards import Board

FORMAT = 1


@dataclass(frozen=True)
class Word:
    word: str
    points: int
    path: Sequence[tuple[int, int]]

    @property
    def moves(self) -> list[str]:
        return [
            ("L", "", "R")[right - left + 1] + ("U", "", "D")[bottom - top + 1]
            for (top, left), (bottom, right) in pairwise(self.path)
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
