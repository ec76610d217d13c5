function allPaths(maze, [r, c], goal) {
  if (maze[r]?.[c] !== 0) return [];
  if (r === goal[0] && c === goal[1]) return [[[r, c]]];
  maze[r][c] = 1;
  const onward = [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]].flatMap(next => allPaths(maze, next, goal));
  maze[r][c] = 0;
  return onward.map(path => [[r, c], ...path]);
}
