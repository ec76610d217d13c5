var orangesRotting = function (grid) {
  for (let minutes = 0; ; minutes++) {
    if (!grid.flat().includes(1)) return minutes;
    const touchesRot = (r, c) => [grid[r - 1]?.[c], grid[r + 1]?.[c], grid[r][c - 1], grid[r][c + 1]].includes(2);
    const next = grid.map((row, r) => row.map((cell, c) => (cell === 1 && touchesRot(r, c) ? 2 : cell)));
    if (String(next) === String(grid)) return -1;
    grid = next;
  }
};
