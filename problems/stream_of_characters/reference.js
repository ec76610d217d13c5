// A trie of the words written backwards, walked from the newest letter towards older ones.
// Time O(longest word) for a query.

class TrieNode {
  children = new Map();
  isEnd = false;
}

class StreamChecker {
  root = new TrieNode();
  stream = [];

  constructor(words) {
    for (const word of words) {
      let node = this.root;
      // Key line: store each word backwards, since every match ends at the newest letter.
      for (const letter of [...word].reverse()) {
        if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
        node = node.children.get(letter);
      }
      node.isEnd = true;
    }
  }

  query(letter) {
    this.stream.push(letter);
    let node = this.root;
    for (let place = this.stream.length - 1; place >= 0; place--) {
      node = node.children.get(this.stream[place]);
      if (!node) return false;
      // Key line: a word may end at any node on the way, not only at the last one.
      if (node.isEnd) return true;
    }
    return false;
  }
}
