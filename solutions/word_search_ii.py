# Word Search II
#
# You have a board of letters and a list of words. Return the words that can be read along a path
# on the board, each once and in any order. A path starts on any cell and moves up, down, left or
# right, one cell at a time. It never leaves the board and never uses the same cell twice.
# Different words may use the same cells.
#
# Example:
#
#     c a t s
#     o r e a
#     d e n t
#
# The words are cat, cats, care, core, cord, dent, tent, rent, tea and seat. All are on the board
# but cord and seat, which would each need a diagonal step. care can be read along two paths, and
# is still returned once.
#
# Bounds:
#
# - rows: 1 to 12
# - columns: 1 to 12
# - words: 1 to 30,000
# - letters in a word: 1 to 10
# - no word is listed twice
# - every letter is a to z


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        raise NotImplementedError
