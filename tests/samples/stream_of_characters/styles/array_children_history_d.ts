class SuffixNode {
  next: (SuffixNode | null)[] = new Array(26).fill(null);
  ends = false;
}

class StreamChecker {
  private root = new SuffixNode();
  private history: number[] = [];

  constructor(words: string[]) {
    for (const word of words) {
      let node = this.root;
      for (let i = word.length - 1; i >= 0; i--) {
        const code = word.charCodeAt(i) - 97;
        if (node.next[code] === null) node.next[code] = new SuffixNode();
        node = node.next[code]!;
      }
      node.ends = true;
    }
  }

  query(letter: string): boolean {
    this.history.push(letter.charCodeAt(0) - 97);
    let node = this.root;
    for (let k = this.history.length - 1; k >= 0; k--) {
      const child = node.next[this.history[k]];
      if (child === null) break;
      node = child;
      if (node.ends) return true;
    }
    return false;
  }
}
