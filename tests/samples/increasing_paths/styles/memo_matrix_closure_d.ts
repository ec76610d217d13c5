const MOD = 1_000_000_007;
const STEPS: [number, number][] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function countPaths(grid: number[][]): number {
  const rows = grid.length;
  const cols = grid[0].length;
  const memo: number[][] = grid.map((line) => line.map(() => -1));

  const startingAt = (r: number, c: number): number => {
    if (memo[r][c] !== -1) return memo[r][c];
    let count = 1;
    for (const [dr, dc] of STEPS) {
      const y = r + dr;
      const x = c + dc;
      if (y >= 0 && y < rows && x >= 0 && x < cols && grid[y][x] > grid[r][c]) {
        count = (count + startingAt(y, x)) % MOD;
      }
    }
    memo[r][c] = count;
    return count;
  };

  let total = 0;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      total = (total + startingAt(r, c)) % MOD;
    }
  }
  return total;
}
