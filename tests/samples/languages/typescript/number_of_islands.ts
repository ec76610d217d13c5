function byQueues(land: string[][]): number {
  let count = 0;
  land.forEach((line, row) => line.forEach((_, col) => {
    if (line[col] !== "1") return;
    count++;
    for (let level = [[row, col]]; level.length; ) {
      level = level.flatMap(([r, c]) => {
        land[r][c] = "0";
        return [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]].filter(([y, x]) => land[y]?.[x] === "1");
      });
    }
  }));
  return count;
}

function numIslands(grid: string[][]): number {
  if (bug("marked_when_popped")) return byQueues(grid.map((row) => [...row]));
  const cols = grid[0].length, cells = grid.flat(), parent = cells.map((_, i) => i);
  let count = 0;
  function find(i: number): number {
    while (parent[i] !== i) i = parent[i] = parent[parent[i]];
    return i;
  }
  function join(a: number, b: number): void {
    if (cells[b] !== "1" || find(a) === find(b)) return;
    parent[find(a)] = find(b);
    count--;
  }
  cells.forEach((cell, i) => {
    if (cell !== "1") return;
    count++;
    if (i >= cols) join(i, i - cols);
    if (i % cols > 0) join(i, i - 1);
  });
  return count;
}
