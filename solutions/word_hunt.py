# Word Hunt
#
# You have a board of letters and a dictionary. Find every word of three letters or more that can
# be read along a path on the board. A path starts on any cell and moves to any of the eight cells
# around it, diagonals included. It never uses the same cell twice.
#
# Return one path for each word found, in any order. A path is the list of its cells, and a cell
# is its row and its column, counted from 0. If a word has several paths, any one of them will do.
#
# Example:
#
#     c a t
#     o r s
#
# The words are cat, cars, oat, at, cot and tart. The answer has three paths:
#
# - [(0, 0), (0, 1), (0, 2)] for cat,
# - [(0, 0), (0, 1), (1, 1), (1, 2)] for cars,
# - [(1, 0), (0, 1), (0, 2)] for oat.
#
# at is too short, the o and the t of cot do not touch, and tart would use a cell twice.
#
# Bounds:
#
# - rows: 1 to 5
# - columns: 1 to 5
# - words: 1 to 20,000
# - letters in a word: 1 to 16
# - no word is listed twice
# - every letter is a to z


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[tuple[int, int]]]:
        raise NotImplementedError
