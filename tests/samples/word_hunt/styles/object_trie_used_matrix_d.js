function wordHunt(board, words) {
  const root = {};
  for (const word of words) {
    if (word.length < 3) continue;
    let node = root;
    for (const letter of word) {
      node[letter] = node[letter] || {};
      node = node[letter];
    }
    node.done = true;
  }

  const used = board.map((row) => row.map(() => false));
  const paths = [];
  const current = [];

  const hunt = (r, c, parent) => {
    const node = parent[board[r][c]];
    if (!node) return;
    used[r][c] = true;
    current.push([r, c]);
    if (node.done) {
      paths.push([...current]);
      node.done = false;
    }
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) {
        if (dr === 0 && dc === 0) continue;
        const nr = r + dr;
        const nc = c + dc;
        if (nr < 0 || nr >= board.length || nc < 0 || nc >= board[0].length) continue;
        if (!used[nr][nc]) hunt(nr, nc, node);
      }
    }
    current.pop();
    used[r][c] = false;
  };

  board.forEach((row, r) => row.forEach((_, c) => hunt(r, c, root)));
  return paths;
}
