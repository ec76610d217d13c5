"""Put each digit that no peer has into the first empty cell, on a new copy of the board."""

PLACES = [(cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in range(81)]
PEERS = [[cell for cell in range(81) if set(PLACES[cell]) & set(units)] for units in PLACES]


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        waiting = ["".join(map("".join, board))]
        while "." in (text := waiting.pop()):
            cell = text.index(".")
            free = set("123456789") - {text[peer] for peer in PEERS[cell]}
            waiting += [text.replace(".", digit, 1) for digit in sorted(free)]
        board[:] = [list(text[start : start + 9]) for start in range(0, 81, 9)]
