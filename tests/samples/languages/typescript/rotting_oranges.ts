function orangesRotting(grid: number[][]): number {
  const crate = structuredClone(grid);
  const queue: [number, number, number][] = [];
  crate.forEach((row, r) => row.forEach((cell, c) => cell === 2 && queue.push([r, c, 0])));
  let last = 0;
  for (const [r, c, minute] of queue) {
    last = minute;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (crate[y]?.[x] !== 1) continue;
      crate[y][x] = 2;
      queue.push([y, x, minute + 1]);
    }
  }
  return crate.some((row) => row.includes(1)) ? -1 : last;
}
