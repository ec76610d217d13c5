class TrieNode {
  constructor() {
    this.next = new Map();
    this.word = null;
  }
}

function findWords(board, words) {
  const root = new TrieNode();
  for (const word of words) {
    let cur = root;
    for (const ch of word) {
      if (!cur.next.has(ch)) {
        cur.next.set(ch, new TrieNode());
      }
      cur = cur.next.get(ch);
    }
    cur.word = word;
  }

  const answer = [];
  const search = (i, j, parent) => {
    if (i < 0 || i >= board.length || j < 0 || j >= board[0].length) return;
    const letter = board[i][j];
    const node = parent.next.get(letter);
    if (!node) return;
    if (node.word !== null) {
      answer.push(node.word);
      node.word = null;
    }
    board[i][j] = "*";
    search(i - 1, j, node);
    search(i + 1, j, node);
    search(i, j - 1, node);
    search(i, j + 1, node);
    board[i][j] = letter;
    if (node.next.size === 0) {
      parent.next.delete(letter);
    }
  };

  for (let i = 0; i < board.length; i++) {
    for (let j = 0; j < board[0].length; j++) {
      search(i, j, root);
    }
  }
  return answer;
}
