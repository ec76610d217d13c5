const getMaximumGold = (grid) => {
  const offsets = [0, 1, 0, -1, 0];
  const taken = Array.from({ length: grid.length }, () => Array(grid[0].length).fill(false));
  let best = 0;

  const collect = (row, col, bag) => {
    bag += grid[row][col];
    best = Math.max(best, bag);
    taken[row][col] = true;
    for (let d = 0; d < 4; d++) {
      const r = row + offsets[d];
      const c = col + offsets[d + 1];
      if (grid[r]?.[c] > 0 && !taken[r][c]) {
        collect(r, c, bag);
      }
    }
    taken[row][col] = false;
  };

  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] > 0) collect(row, col, 0);
    }
  }
  return best;
};
