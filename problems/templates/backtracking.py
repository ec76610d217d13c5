def has_path(board: list[list[str]], word: str) -> bool:
    rows, columns = len(board), len(board[0])
    visited: set[tuple[int, int]] = set()

    def search(row: int, column: int, place: int) -> bool:
        if place == len(word):  # 1. Is the path complete?
            return True
        is_inside = 0 <= row < rows and 0 <= column < columns
        if not is_inside or (row, column) in visited or board[row][column] != word[place]:
            return False  # 2. Is this step allowed?
        visited.add((row, column))  # 3. Mark the cell as visited.
        neighbours = (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)
        found = any(search(r, c, place + 1) for r, c in neighbours)  # 4. Try each neighbour.
        visited.remove((row, column))  # 5. Unmark it: backtrack.
        return found

    return any(search(row, column, 0) for row in range(rows) for column in range(columns))


board = [list("ABCE"), list("SFCS"), list("ADEE")]
print(has_path(board, "SEE"), has_path(board, "ABCB"))  # True False
