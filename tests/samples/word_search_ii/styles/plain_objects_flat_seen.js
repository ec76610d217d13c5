var findWords = function (board, words) {
  const h = board.length;
  const w = board[0].length;
  const trie = { kids: {}, left: 0 };
  words.forEach((word) => {
    let at = trie;
    for (const letter of word) {
      at.kids[letter] ??= { kids: {}, left: 0 };
      at = at.kids[letter];
      at.left++;
    }
    at.word = word;
  });

  const seen = new Array(h * w).fill(false);
  const hits = [];

  // returns how many words were found from here
  function hunt(y, x, above) {
    if (y < 0 || x < 0 || y >= h || x >= w || seen[y * w + x]) return 0;
    const node = above.kids[board[y][x]];
    if (!node || node.left === 0) return 0;
    let found = 0;
    if (node.word) {
      hits.push(node.word);
      delete node.word;
      found++;
    }
    seen[y * w + x] = true;
    for (const [dy, dx] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      found += hunt(y + dy, x + dx, node);
    }
    seen[y * w + x] = false;
    node.left -= found;
    return found;
  }

  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      hunt(y, x, trie);
    }
  }
  return hits;
};
