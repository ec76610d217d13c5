type Tree = { [key: string]: Tree };

class Trie {
  private tree: Tree;

  constructor() {
    this.tree = {};
  }

  insert(word: string): void {
    let level = this.tree;
    for (const c of word) {
      level[c] = level[c] || {};
      level = level[c];
    }
    level["$"] = {};
  }

  search(word: string): boolean {
    return this.hasPath(word);
  }

  startsWith(prefix: string): boolean {
    return this.hasPath(prefix);
  }

  private hasPath(text: string): boolean {
    let level = this.tree;
    for (const c of text) {
      if (!(c in level)) return false;
      level = level[c];
    }
    return true;
  }
}
