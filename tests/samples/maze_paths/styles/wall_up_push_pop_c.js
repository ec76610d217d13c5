function allPaths(maze, start, goal) {
  const out = [];
  const trail = [];
  const [gr, gc] = goal;

  function visit(r, c) {
    if (r < 0 || r >= maze.length) return;
    if (c < 0 || c >= maze[0].length) return;
    if (maze[r][c] === 1) return;
    trail.push([r, c]);
    maze[r][c] = 1;
    if (r === gr && c === gc) {
      out.push([...trail]);
    } else {
      visit(r + 1, c);
      visit(r, c + 1);
      visit(r - 1, c);
      visit(r, c - 1);
    }
    maze[r][c] = 0;
    trail.pop();
  }

  visit(start[0], start[1]);
  return out;
}
