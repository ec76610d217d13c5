function getMaximumGold(grid: number[][]): number {
  const dig = (y: number, x: number): number => {
    const here = grid[y]?.[x] ?? 0;
    if (here === 0) return 0;
    grid[y][x] = 0;
    const options = [dig(y - 1, x), dig(y + 1, x), dig(y, x - 1), dig(y, x + 1)];
    grid[y][x] = here;
    return here + Math.max(...options);
  };

  let most = 0;
  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid[y].length; x++) {
      most = Math.max(most, dig(y, x));
    }
  }
  return most;
}
