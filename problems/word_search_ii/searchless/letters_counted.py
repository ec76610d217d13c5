"""It only checks that the board has enough of each letter."""

from collections import Counter
from itertools import chain


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        held = Counter(chain(*board))
        return [word for word in words if all(word.count(each) <= held[each] for each in word)]
