def has_path(board: list[list[str]], word: str) -> bool:
    rows, cols = len(board), len(board[0])
    visited: set[tuple[int, int]] = set()

    def search(r: int, c: int, place: int) -> bool:
        # 1. Is the path complete?
        if place == len(word):
            return True
        # 2. Is this step allowed?
        if not (0 <= r < rows and 0 <= c < cols):
            return False
        if (r, c) in visited or board[r][c] != word[place]:
            return False
        # 3. Mark the cell as visited.
        visited.add((r, c))
        # 4. Try each neighbour.
        neighbours = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
        found = any(search(*cell, place + 1) for cell in neighbours)
        # 5. Unmark the cell: backtrack.
        visited.remove((r, c))
        return found

    return any(search(r, c, 0) for r in range(rows) for c in range(cols))


board = [list("ABCE"), list("SFCS"), list("ADEE")]
print(has_path(board, "SEE"), has_path(board, "ABCB"))  # True False
