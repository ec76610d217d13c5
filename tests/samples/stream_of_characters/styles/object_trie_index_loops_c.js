var StreamChecker = function (words) {
  this.trie = {};
  this.letters = [];
  for (const word of words) {
    let node = this.trie;
    for (const ch of word.split("").reverse()) {
      if (!node[ch]) node[ch] = {};
      node = node[ch];
    }
    node.isWord = true;
  }
};

StreamChecker.prototype.query = function (letter) {
  this.letters.push(letter);
  let cur = this.trie;
  for (let i = this.letters.length - 1; i >= 0; i--) {
    cur = cur[this.letters[i]];
    if (cur === undefined) return false;
    if (cur.isWord) return true;
  }
  return false;
};
