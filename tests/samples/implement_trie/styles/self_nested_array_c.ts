class Trie {
  links: (Trie | null)[];
  isWord: boolean;

  constructor() {
    this.links = new Array(26).fill(null);
    this.isWord = false;
  }

  insert(word: string): void {
    let node: Trie = this;
    for (let i = 0; i < word.length; i++) {
      const slot = word.charCodeAt(i) - 97;
      if (node.links[slot] === null) node.links[slot] = new Trie();
      node = node.links[slot]!;
    }
    node.isWord = true;
  }

  search(word: string): boolean {
    let cur: Trie = this;
    for (const ch of word) {
      const child: Trie | null = cur.links[ch.charCodeAt(0) - 97];
      if (child === null) return false;
      cur = child;
    }
    return cur.isWord;
  }

  startsWith(prefix: string): boolean {
    let at: Trie = this;
    for (let k = 0; k < prefix.length; k++) {
      const step: Trie | null = at.links[prefix.charCodeAt(k) - 97];
      if (step === null) return false;
      at = step;
    }
    return true;
  }
}
