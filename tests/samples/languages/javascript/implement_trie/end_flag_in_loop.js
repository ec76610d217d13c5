class TrieNode {
  constructor() {
    this.children = new Map();
    this.isWord = false;
  }
}

class Trie {
  constructor() {
    this.root = new TrieNode();
  }

  insert(word) {
    let current = this.root;
    for (const letter of word) {
      if (!current.children.has(letter)) {
        current.children.set(letter, new TrieNode());
      }
      current = current.children.get(letter);
      current.isWord = true;
    }
  }

  find(text) {
    let current = this.root;
    for (const letter of text) {
      current = current.children.get(letter);
      if (!current) return null;
    }
    return current;
  }

  search(word) {
    const node = this.find(word);
    return node !== null && node.isWord;
  }

  startsWith(prefix) {
    return this.find(prefix) !== null;
  }
}
