var exist = function (board, word) {
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const visited = new Set();

  function backtrack(x, y, k) {
    if (board[x][y] !== word[k]) return false;
    if (k === word.length - 1) return true;
    const key = `${x},${y}`;
    visited.add(key);
    for (const [dx, dy] of dirs) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx < 0 || ny < 0 || nx >= board.length || ny >= board[0].length) continue;
      if (visited.has(`${nx},${ny}`)) continue;
      if (backtrack(nx, ny, k + 1)) return true;
    }
    visited.delete(key);
    return false;
  }

  for (let i = 0; i < board.length; i++) {
    for (let j = 0; j < board[0].length; j++) {
      if (backtrack(i, j, 0)) return true;
    }
  }
  return false;
};
