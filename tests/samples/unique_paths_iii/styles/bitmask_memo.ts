function uniquePathsIII(grid: number[][]): number {
  const height = grid.length;
  const width = grid[0].length;
  let target = 0;
  let startRow = 0;
  let startCol = 0;
  for (let r = 0; r < height; r++) {
    for (let c = 0; c < width; c++) {
      if (grid[r][c] !== -1) {
        target |= 1 << (r * width + c);
      }
      if (grid[r][c] === 1) {
        startRow = r;
        startCol = c;
      }
    }
  }

  const memo = new Map<string, number>();
  const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];

  function count(r: number, c: number, mask: number): number {
    if (grid[r][c] === 2) {
      return mask === target ? 1 : 0;
    }
    const key = `${r},${c},${mask}`;
    if (memo.has(key)) {
      return memo.get(key)!;
    }
    let ways = 0;
    for (const [dr, dc] of moves) {
      const nr = r + dr;
      const nc = c + dc;
      if (nr < 0 || nr >= height || nc < 0 || nc >= width) continue;
      const bit = 1 << (nr * width + nc);
      if (grid[nr][nc] === -1 || (mask & bit) !== 0) continue;
      ways += count(nr, nc, mask | bit);
    }
    memo.set(key, ways);
    return ways;
  }

  return count(startRow, startCol, 1 << (startRow * width + startCol));
}
