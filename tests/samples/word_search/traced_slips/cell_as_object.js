function exist(board, word) {
  const seen = new Set();
  function go(p, k) {
    if (k === word.length) return true;
    const key = p.r + "," + p.c;
    if (board[p.r]?.[p.c] !== word[k] || seen.has(key)) return false;
    seen.add(key);
    for (const [a, b] of [[0,1],[1,0],[0,-1]]) {
      if (go({r: p.r+a, c: p.c+b}, k+1)) return true;
    }
    seen.delete(key);
    return false;
  }
  return board.some((row, r) => row.some((_, c) => go({r, c}, 0)));
}
