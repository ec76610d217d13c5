interface SuffixNode {
  children: Record<string, SuffixNode>;
  isEnd: boolean;
}

class StreamChecker {
  private root: SuffixNode = { children: {}, isEnd: false };
  private letters: string[] = [];
  private maxLength = 0;

  constructor(words: string[]) {
    for (const word of words) {
      let node = this.root;
      for (let i = word.length - 1; i >= 0; i--) {
        const ch = word[i];
        if (!node.children[ch]) {
          node.children[ch] = { children: {}, isEnd: false };
        }
        node = node.children[ch];
      }
      node.isEnd = true;
      this.maxLength = Math.max(this.maxLength, word.length);
    }
  }

  query(letter: string): boolean {
    this.letters.push(letter);
    if (this.letters.length > this.maxLength) {
      this.letters.shift();
    }
    let cur = this.root;
    for (let j = this.letters.length - 1; j >= 0; j--) {
      const next = cur.children[this.letters[j]];
      if (!next) {
        return false;
      }
      if (next.isEnd) {
        return true;
      }
      cur = next;
    }
    return false;
  }
}
