// One search of the board follows a trie of all the words, and prunes branches with no words left.
// Time O(letters in all words + cells * 3^longest word), space O(letters in all words).

const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

class TrieNode {
  children = new Map<string, TrieNode>();
  word = "";
}

function findWords(board: string[][], words: string[]): string[] {
  const root = new TrieNode();
  const found: string[] = [];
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter)!;
    }
    node.word = word;
  }

  // Step on this cell, if its letter leads down from `parent`.
  function visit(row: number, column: number, parent: TrieNode): void {
    if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return;
    const letter = board[row][column];
    const node = parent.children.get(letter);
    if (!node) return;
    if (node.word) found.push(node.word);
    // Key line: take the word out of the trie, so that it is reported only once.
    node.word = "";
    board[row][column] = "#";
    for (const [down, right] of STEPS) visit(row + down, column + right, node);
    board[row][column] = letter;
    // Key line: prune a branch that has no words left, so that no path enters it again.
    if (node.children.size === 0) parent.children.delete(letter);
  }

  board.forEach((line, row) => line.forEach((_, column) => visit(row, column, root)));
  return found;
}
