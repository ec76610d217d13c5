import { ok } from "node:assert";

interface TrieNode {
  children: Map<string, TrieNode>;
  end: boolean;
}

const fresh = (): TrieNode => ({ children: new Map(), end: false });

export default class Trie {
  private readonly root = fresh();

  insert(word: string): void {
    let at = this.root;
    for (const letter of word) {
      if (!at.children.has(letter)) at.children.set(letter, fresh());
      at = at.children.get(letter)!;
    }
    at.end = true;
  }

  search(word: string): boolean {
    return this.walk(word)?.end ?? false;
  }

  startsWith(prefix: string): boolean {
    return this.walk(prefix) !== undefined;
  }

  private walk(text: string): TrieNode | undefined {
    let at: TrieNode | undefined = this.root;
    for (let i = 0; at && i < text.length; i++) at = at.children.get(text[i]);
    return at;
  }
}

function main(): void {
  const trie = new Trie();
  trie.insert("code");
  ok(trie.search("code"));
  console.log(trie.search("cod"), trie.startsWith("cod"));
}

main();
