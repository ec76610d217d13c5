class SuffixNode {
  children: Map<string, SuffixNode> = new Map();
  terminal: boolean = false;
}

class StreamChecker {
  private root = new SuffixNode();
  private tail = "";
  private maxLen = 0;

  constructor(words: string[]) {
    words.forEach((w) => this.add(w));
  }

  private add(word: string): void {
    this.maxLen = Math.max(this.maxLen, word.length);
    let node = this.root;
    for (let i = word.length - 1; i >= 0; i--) {
      if (!node.children.has(word[i])) {
        node.children.set(word[i], new SuffixNode());
      }
      node = node.children.get(word[i])!;
    }
    node.terminal = true;
  }

  query(letter: string): boolean {
    this.tail = (letter + this.tail).slice(0, this.maxLen);
    let walk = this.root;
    for (const ch of this.tail) {
      const next = walk.children.get(ch);
      if (!next) break;
      walk = next;
      if (walk.terminal) return true;
    }
    return walk.terminal;
  }
}
