function wordHunt(board, words) {
  const root = { next: {}, end: false };
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      node.next[letter] ??= { next: {}, end: false };
      node = node.next[letter];
    }
    node.end = true;
  }

  const R = board.length, C = board[0].length;
  const taken = board.map((row) => row.map(() => false));
  const paths = [];
  const path = [];

  const hunt = (r, c, parent) => {
    if (r < 0 || c < 0 || r >= R || c >= C || taken[r][c]) return;
    const here = parent.next[board[r][c]];
    if (!here) return;
    taken[r][c] = true;
    path.push([r, c]);
    if (here.end && path.length >= 3) {
      paths.push(path.slice());
      here.end = false;
    }
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) {
        if (dr === 0 && dc === 0) continue;
        hunt(r + dr, c + dc, here);
      }
    }
    path.pop();
    taken[r][c] = false;
  };

  for (let r = 0; r < R; r++) {
    for (let c = 0; c < C; c++) hunt(r, c, root);
  }
  return paths;
}
