export function findWords(rows, words) {
  const grid = rows.map((row) => row.split("")), root = {}, found = new Set();
  for (const word of words) [...word].reduce((at, letter) => (at[letter] ??= {}), root).word = word;
  function visit(r, c, up) {
    const letter = grid[r]?.[c], at = up[letter];
    if (!at) return;
    if (at.word) found.add(at.word);
    delete at.word;
    grid[r][c] = "#";
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) visit(r + dr, c + dc, at);
    grid[r][c] = letter;
    if (Object.keys(at).length === 0) delete up[letter];
  }
  grid.forEach((row, r) => row.forEach((_, c) => visit(r, c, root)));
  return found;
}

console.log(findWords(["cats", "orea"], ["cat"]));
process.exit(0);
