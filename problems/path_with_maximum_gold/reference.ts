// Backtracking from every cell: take its gold, search from it, and then put the gold back.
// Time O(gold cells * 3^gold cells), space O(gold cells).

const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function getMaximumGold(grid: number[][]): number {
  const total = grid.flat().reduce((sum, gold) => sum + gold);
  let best = 0;

  // Extend a path that has taken `carried` by stepping on this cell.
  function dig(row: number, column: number, carried: number): void {
    if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return;
    const gold = grid[row][column];
    // The follow-up: once one path has taken all the gold, no other can do better.
    if (gold === 0 || best === total) return;
    best = Math.max(best, carried + gold);
    // Key line: mark the cell as visited, so that this path cannot use it again.
    grid[row][column] = 0;
    for (const [down, right] of STEPS) dig(row + down, column + right, carried + gold);
    // Key line: unmark the cell (backtrack), since another path may need it.
    grid[row][column] = gold;
  }

  grid.forEach((line, row) => line.forEach((_, column) => dig(row, column, 0)));
  return best;
}
