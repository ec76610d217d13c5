"""Try every order of the columns, and keep those with no two queens on a diagonal."""

from itertools import combinations, permutations


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        pairs = list(combinations(range(n), 2))
        return [
            ["".join("Q" if column == queen else "." for column in range(n)) for queen in queens]
            for queens in permutations(range(n))
            if all(abs(queens[one] - queens[other]) != other - one for one, other in pairs)
        ]
