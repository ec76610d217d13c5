// Backtracking: make the cell a wall, count the paths from it, and then open it again.
// Time O(3^cells), space O(cells).

const [WALL, EMPTY, START, END] = [-1, 0, 1, 2];
const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function uniquePathsIII(grid: number[][]): number {
  const [rows, columns] = [grid.length, grid[0].length];

  // The paths from this cell that reach the end in exactly this many steps.
  function count(row: number, column: number, stepsLeft: number): number {
    if (row < 0 || row >= rows || column < 0 || column >= columns) return 0;
    const here = grid[row][column];
    if (here === WALL) return 0;
    // Key line: a path counts only if it has visited every empty cell.
    if (here === END) return stepsLeft === 0 ? 1 : 0;
    grid[row][column] = WALL;
    let paths = 0;
    for (const [down, right] of STEPS) paths += count(row + down, column + right, stepsLeft - 1);
    // Key line: unmark the cell (backtrack), since another path may need it.
    grid[row][column] = here;
    return paths;
  }

  const cells = grid.flat();
  const start = cells.indexOf(START);
  const empty = cells.filter((value) => value === EMPTY).length;
  return count(Math.floor(start / columns), start % columns, empty + 1);
}
