class StreamChecker {
  #root = {};
  #recent = [];

  constructor(words) {
    for (const word of words) [...word].reduceRight((at, letter) => (at[letter] ??= {}), this.#root).end = true;
  }

  query(letter) {
    this.#recent.unshift(letter);
    if (this.#recent.length > 200) this.#recent.pop();
    let at = this.#root;
    for (const earlier of this.#recent) {
      if (!(at = at[earlier])) return false;
      if (at.end) return true;
    }
    return false;
  }
}

const checker = new StreamChecker(["ode", "dex", "code"]);
console.log([..."codex"].map((letter) => checker.query(letter)));
module.exports = { StreamChecker };
