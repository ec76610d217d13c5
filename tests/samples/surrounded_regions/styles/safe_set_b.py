class Solution:
  def solve(self, board):
    R, C = len(board), len(board[0])
    safe = set()

    def spread(r, c):
      if r not in range(R) or c not in range(C):
        return
      if board[r][c] != 'O' or (r, c) in safe:
        return
      safe.add((r, c))
      for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        spread(r + dr, c + dc)

    for r in range(R):
      for c in range(C):
        if r in (0, R - 1) or c in (0, C - 1):
          spread(r, c)

    board[:] = [['O' if (r, c) in safe else 'X' for c in range(C)] for r in range(R)]
