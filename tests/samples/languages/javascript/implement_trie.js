const fresh = () => ({ next: new Array(26).fill(null), end: false });

var Trie = function() {
    this.root = fresh();
    this.all = [];
};

/**
 * @param {string} word
 * @return {void}
 */
Trie.prototype.insert = function(word) {
    if (bug("words_scanned")) { this.all.push(word); return; }
    let at = this.root;
    for (let i = 0; i < word.length; i++) at = at.next[word.charCodeAt(i) - 97] ??= fresh();
    at.end = true;
};

/**
 * @param {string} word
 * @return {boolean}
 */
Trie.prototype.search = function(word) {
    if (bug("words_scanned")) return this.all.includes(word);
    const at = this.walk(word);
    return at !== null && at.end;
};

/**
 * @param {string} prefix
 * @return {boolean}
 */
Trie.prototype.startsWith = function(prefix) {
    if (bug("words_scanned")) return this.all.some((w) => w.startsWith(prefix));
    return this.walk(prefix) !== null;
};

Trie.prototype.walk = function(text) {
    let at = this.root;
    for (let i = 0; at !== null && i < text.length; i++) at = at.next[text.charCodeAt(i) - 97];
    return at;
};

/**
 * The class is used like this:
 * var trie = new Trie()
 * trie.insert(word)
 * var stored = trie.search(word)
 * var begun = trie.startsWith(prefix)
 */
