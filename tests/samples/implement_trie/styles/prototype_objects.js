var Trie = function () {
  this.root = {};
};

Trie.prototype.insert = function (word) {
  let node = this.root;
  for (const ch of word) {
    node[ch] = node[ch] || {};
    node = node[ch];
  }
  node.isWord = true;
};

Trie.prototype.search = function (word) {
  let cur = this.root;
  for (let i = 0; i < word.length; i++) {
    cur = cur[word[i]];
    if (cur === undefined) return false;
  }
  return cur.isWord === true;
};

Trie.prototype.startsWith = function (prefix) {
  let cur = this.root;
  for (const letter of prefix) {
    if (!cur[letter]) return false;
    cur = cur[letter];
  }
  return true;
};
