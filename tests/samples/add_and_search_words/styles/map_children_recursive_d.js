const makeNode = () => ({ children: new Map(), isEnd: false });

class WordDictionary {
  constructor() {
    this.root = makeNode();
  }

  addWord(word) {
    let node = this.root;
    for (const ch of word) {
      if (!node.children.has(ch)) {
        node.children.set(ch, makeNode());
      }
      node = node.children.get(ch);
    }
    node.isEnd = true;
  }

  search(word) {
    return this.matchFrom(this.root, word, 0);
  }

  matchFrom(node, word, index) {
    if (index === word.length) return node.isEnd;
    const ch = word[index];
    if (ch !== ".") {
      const next = node.children.get(ch);
      return next !== undefined && this.matchFrom(next, word, index + 1);
    }
    for (const child of node.children.values()) {
      if (this.matchFrom(child, word, index + 1)) return true;
    }
    return false;
  }
}
