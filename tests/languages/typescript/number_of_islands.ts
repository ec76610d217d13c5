function numIslands(grid: string[][]): number {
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
