function uniquePathsIII(grid: number[][]): number {
  const height = grid.length;
  const width = grid[0].length;
  const open = grid.flat().filter((v) => v !== -1).length;
  const startRow = grid.findIndex((row) => row.includes(1));
  const startCol = grid[startRow].indexOf(1);
  const seen = new Set<string>();

  function count(y: number, x: number, steps: number): number {
    if (y < 0 || y >= height || x < 0 || x >= width) return 0;
    const key = `${y},${x}`;
    if (grid[y][x] === -1 || seen.has(key)) return 0;
    if (grid[y][x] === 2) return steps === open ? 1 : 0;
    seen.add(key);
    let ways = 0;
    ways += count(y - 1, x, steps + 1);
    ways += count(y + 1, x, steps + 1);
    ways += count(y, x - 1, steps + 1);
    ways += count(y, x + 1, steps + 1);
    seen.delete(key);
    return ways;
  }

  return count(startRow, startCol, 1);
}
