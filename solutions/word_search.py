# Word Search
#
# You have a board of letters and one word. Say whether the word can be read along a path on the
# board. A path starts on any cell and moves up, down, left or right, one cell at a time. It never
# leaves the board and never uses the same cell twice. a and A are different letters.
#
# Example:
#
#     A B C E
#     S F C S
#     A D E E
#
#     word    answer  why
#     SEE     True    Start at the right-hand S, go down, then left. The E above it is a dead end.
#     ABCCED  True    Two steps right, two down, one left.
#     ABCB    False   There is one B, and the path has already used it.
#
# Bounds:
#
# - rows: 1 to 6
# - columns: 1 to 6
# - letters in the word: 1 to 15
# - every letter is a to z or A to Z


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        raise NotImplementedError
