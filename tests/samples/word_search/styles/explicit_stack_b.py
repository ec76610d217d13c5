class Solution:
  def exist(self, board, word):
    h, w = len(board), len(board[0])
    # each entry: row, col, letters matched so far, cells on this path
    stack = []
    for y in range(h):
      for x in range(w):
        if board[y][x] == word[0]:
          stack.append((y, x, 1, {(y, x)}))

    while stack:
      y, x, matched, used = stack.pop()
      if matched == len(word):
        return True
      for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if not (0 <= ny < h and 0 <= nx < w):
          continue
        if (ny, nx) in used:
          continue
        if board[ny][nx] == word[matched]:
          stack.append((ny, nx, matched + 1, used | {(ny, nx)}))
    return False
