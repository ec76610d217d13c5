function allPaths(maze, start, goal) {
  const result = [];
  const trail = [];

  function visit(r, c) {
    if (r < 0 || r >= maze.length || c < 0 || c >= maze[0].length) return;
    if (maze[r][c] !== 0) return;
    maze[r][c] = 2;
    trail.push([r, c]);
    if (r === goal[0] && c === goal[1]) {
      result.push([...trail]);
    } else {
      visit(r - 1, c);
      visit(r + 1, c);
      visit(r, c - 1);
      visit(r, c + 1);
    }
    trail.pop();
    maze[r][c] = 0;
  }

  visit(start[0], start[1]);
  return result;
}
