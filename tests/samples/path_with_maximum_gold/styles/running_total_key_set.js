function getMaximumGold(grid) {
  const rows = grid.length;
  const cols = grid[0].length;
  const onPath = new Set();
  let best = 0;

  function dig(r, c, total) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] === 0) {
      return;
    }
    const key = r * cols + c;
    if (onPath.has(key)) {
      return;
    }
    onPath.add(key);
    total += grid[r][c];
    best = Math.max(best, total);
    dig(r + 1, c, total);
    dig(r - 1, c, total);
    dig(r, c + 1, total);
    dig(r, c - 1, total);
    onPath.delete(key);
  }

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      dig(r, c, 0);
    }
  }
  return best;
}
