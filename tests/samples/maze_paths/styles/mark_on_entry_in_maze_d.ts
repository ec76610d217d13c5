function allPaths(maze: number[][], start: number[], goal: number[]): number[][][] {
  const results: number[][][] = [];
  const route: number[][] = [];

  function isOpen(r: number, c: number): boolean {
    return r >= 0 && r < maze.length && c >= 0 && c < maze[0].length && maze[r][c] === 0;
  }

  function step(r: number, c: number): void {
    if (!isOpen(r, c)) return;
    route.push([r, c]);
    maze[r][c] = 2;
    if (r === goal[0] && c === goal[1]) {
      results.push(route.slice());
    } else {
      step(r - 1, c);
      step(r, c + 1);
      step(r + 1, c);
      step(r, c - 1);
    }
    maze[r][c] = 0;
    route.pop();
  }

  step(start[0], start[1]);
  return results;
}
