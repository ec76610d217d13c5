var exist = function (board, word) {
  const m = board.length;
  const n = board[0].length;
  const visited = Array.from({ length: m }, () => new Array(n).fill(false));
  const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];

  function walk(r, c, k) {
    if (board[r][c] !== word[k]) return false;
    if (k === word.length - 1) return true;
    visited[r][c] = true;
    for (const [dr, dc] of dirs) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
      if (visited[nr][nc]) continue;
      if (walk(nr, nc, k + 1)) return true;
    }
    visited[r][c] = false;
    return false;
  }

  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (walk(r, c, 0)) return true;
    }
  }
  return false;
};
