/**
 * @param {character[][]} board
 * @param {string} word
 * @return {boolean}
 */
var exist = function (board, word) {
  const m = board.length;
  const n = board[0].length;
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];

  const go = (x, y, k) => {
    if (board[x][y] !== word[k]) return false;
    if (k === word.length - 1) return true;
    board[x][y] = "*";
    for (const [dx, dy] of dirs) {
      const nx = x + dx;
      const ny = y + dy;
      if (nx >= 0 && nx < m && ny >= 0 && ny < n) {
        if (go(nx, ny, k + 1)) return true;
      }
    }
    board[x][y] = word[k];
    return false;
  };

  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      if (go(i, j, 0)) return true;
    }
  }
  return false;
};
