"""One search for each word. On a board this small, most words fail within a letter or two."""

Cell = tuple[int, int]


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[Cell]]:
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        around = {
            (r, c): [(y, x) for y, x in cells if abs(y - r) <= 1 and abs(x - c) <= 1]
            for r, c in cells
        }

        def finish(path: list[Cell], rest: str) -> list[Cell] | None:
            if not rest:
                return path
            for r, c in around[path[-1]] if path else cells:
                if board[r][c] == rest[0] and (r, c) not in path:
                    whole = finish([*path, (r, c)], rest[1:])
                    if whole:
                        return whole
            return None

        return [path for word in words if len(word) >= 3 and (path := finish([], word))]
