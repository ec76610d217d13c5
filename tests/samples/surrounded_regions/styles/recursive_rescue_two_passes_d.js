function solve(board) {
  const m = board.length;
  const n = board[0].length;

  function rescue(i, j) {
    if (i < 0 || i >= m || j < 0 || j >= n) return;
    if (board[i][j] !== "O") return;
    board[i][j] = "T";
    rescue(i + 1, j);
    rescue(i - 1, j);
    rescue(i, j + 1);
    rescue(i, j - 1);
  }

  for (let i = 0; i < m; i++) {
    rescue(i, 0);
    rescue(i, n - 1);
  }
  for (let j = 0; j < n; j++) {
    rescue(0, j);
    rescue(m - 1, j);
  }

  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      if (board[i][j] === "O") board[i][j] = "X";
      if (board[i][j] === "T") board[i][j] = "O";
    }
  }
}
