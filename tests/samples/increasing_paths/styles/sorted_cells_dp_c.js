var countPaths = function (grid) {
  const MOD = 1e9 + 7;
  const rows = grid.length, cols = grid[0].length;
  const dp = Array.from({ length: rows }, () => new Array(cols).fill(1));
  const cells = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) cells.push([grid[r][c], r, c]);
  }
  cells.sort((a, b) => a[0] - b[0]);

  let total = 0;
  for (const [value, r, c] of cells) {
    for (const [pr, pc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (pr < 0 || pc < 0 || pr >= rows || pc >= cols) continue;
      if (grid[pr][pc] < value) {
        dp[r][c] = (dp[r][c] + dp[pr][pc]) % MOD;
      }
    }
    total = (total + dp[r][c]) % MOD;
  }
  return total;
};
