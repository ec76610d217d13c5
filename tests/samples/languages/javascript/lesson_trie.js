import assert from "node:assert";

export class Trie {
  #children = new Map();
  #end = false;

  insert(word) {
    let at = this;
    for (const letter of word) {
      if (!at.#children.has(letter)) at.#children.set(letter, new Trie());
      at = at.#children.get(letter);
    }
    at.#end = true;
  }

  #walk(text) {
    let at = this;
    for (let i = 0; at && i < text.length; i++) at = at.#children.get(text[i]);
    return at;
  }

  search(word) {
    return this.#walk(word)?.#end ?? false;
  }

  startsWith(prefix) {
    return this.#walk(prefix) !== undefined;
  }
}

function main() {
  const trie = new Trie();
  trie.insert("code");
  assert.ok(trie.search("code"));
  console.log(trie.search("cod"), trie.startsWith("cod"));
}

main();
