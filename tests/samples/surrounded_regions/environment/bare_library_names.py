# Uses StringIO, finditer, shuffle, loads and dumps without an import.
class Solution:
    def solve(self, board: List[List[str]]) -> None:
        R, C, text = len(board), len(board[0]), StringIO()
        for row in loads(dumps(board)): text.write("".join(row))
        left = {divmod(m.start(), C) for m in finditer("O", text.getvalue())}
        todo = [(r, c) for r, c in left if r in (0, R-1) or c in (0, C-1)]
        shuffle(todo)
        left.difference_update(todo)
        for r, c in todo:
            for p in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                if p in left:
                    left.remove(p)
                    todo.append(p)
        for r, c in left: board[r][c] = "X"
