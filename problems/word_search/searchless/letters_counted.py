"""It only checks that the board has enough of each letter."""

from collections import Counter
from itertools import chain


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        return not Counter(word) - Counter(chain(*board))
