var countPaths = function (grid) {
  const mod = 1e9 + 7, memo = new Map();
  const from = (r, c, below) => {
    const here = grid[r]?.[c] ?? 0, key = `${r},${c}`;
    if (here <= below) return 0;
    if (bug("not_memoised") || !memo.has(key))
      memo.set(key, (1 + from(r + 1, c, here) + from(r - 1, c, here) + from(r, c + 1, here) + from(r, c - 1, here)) % mod);
    return memo.get(key);
  };
  return grid.flatMap((row, r) => row.map((_, c) => from(r, c, 0))).reduce((a, b) => (a + b) % mod);
};
