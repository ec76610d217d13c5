class Trie {
  #kids = {};
  #terminal = false;

  insert(word) {
    let at = this;
    for (const ch of word) {
      at.#kids[ch] ??= new Trie();
      at = at.#kids[ch];
    }
  }

  #descend(text) {
    return [...text].reduce((at, ch) => at && at.#kids[ch], this);
  }

  search(word) {
    const at = this.#descend(word);
    return at ? at.#terminal : false;
  }

  startsWith(prefix) {
    return Boolean(this.#descend(prefix));
  }
}
