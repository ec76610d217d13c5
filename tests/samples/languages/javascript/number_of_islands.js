var numIslands = function (grid) {
  const land = grid.map((row) => [...row]);
  const sink = (r, c) => {
    if (land[r]?.[c] !== "1") return 0;
    land[r][c] = "0";
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) sink(r + dr, c + dc);
    return 1;
  };
  const spread = (row, col) => {
    if (land[row][col] !== "1") return 0;
    const waiting = [[row, col]];
    while (waiting.length) {
      const [r, c] = waiting.shift();
      land[r][c] = "0";
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
        if (land[y]?.[x] === "1") waiting.push([y, x]);
    }
    return 1;
  };
  let count = 0;
  for (let r = 0; r < land.length; r++)
    for (let c = 0; c < land[0].length; c++) count += bug("marked_when_popped") ? spread(r, c) : sink(r, c);
  return count;
};
