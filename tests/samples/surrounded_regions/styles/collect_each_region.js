function solve(board) {
  const rows = board.length;
  const cols = board[0].length;
  const seen = board.map((line) => line.map(() => false));

  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      if (board[i][j] !== "O" || seen[i][j]) continue;
      const region = [[i, j]];
      seen[i][j] = true;
      let safe = false;
      for (let head = 0; head < region.length; head++) {
        const [r, c] = region[head];
        if (r === 0 || c === 0 || r === rows - 1 || c === cols - 1) {
          safe = true;
        }
        for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
          if (board[y]?.[x] === "O" && !seen[y][x]) {
            seen[y][x] = true;
            region.push([y, x]);
          }
        }
      }
      if (!safe) {
        for (const [r, c] of region) {
          board[r][c] = "X";
        }
      }
    }
  }
}
