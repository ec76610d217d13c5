class Trie {
  constructor(public end = false, readonly children = new Map<string, Trie>()) {}
}

export class StreamChecker {
  private root = new Trie();
  private seen = "";

  constructor(words: string[]) {
    for (const word of words) {
      let at = this.root;
      for (const letter of [...word].reverse()) {
        if (!at.children.has(letter)) at.children.set(letter, new Trie());
        at = at.children.get(letter)!;
      }
      at.end = true;
    }
  }

  query(letter: string): boolean {
    this.seen = (letter + this.seen).slice(0, 200);
    let at: Trie | undefined = this.root;
    for (let i = 0; at && !at.end; i++) at = at.children.get(this.seen[i]);
    return at !== undefined;
  }
}

console.log(new StreamChecker(["ode"]).query("o"));
