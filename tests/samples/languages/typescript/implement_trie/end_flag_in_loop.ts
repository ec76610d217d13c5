interface Branch {
  kids: Record<string, Branch>;
  complete: boolean;
}

class Trie {
  root: Branch = { kids: {}, complete: false };

  insert(word: string): void {
    let at = this.root;
    for (const letter of word) {
      if (!at.kids[letter]) {
        at.kids[letter] = { kids: {}, complete: false };
      }
      at = at.kids[letter];
      at.complete = true;
    }
  }

  search(word: string): boolean {
    let at = this.root;
    for (const letter of word) {
      if (!at.kids[letter]) return false;
      at = at.kids[letter];
    }
    return at.complete;
  }

  startsWith(prefix: string): boolean {
    let at = this.root;
    for (const letter of prefix) {
      if (!at.kids[letter]) return false;
      at = at.kids[letter];
    }
    return true;
  }
}
