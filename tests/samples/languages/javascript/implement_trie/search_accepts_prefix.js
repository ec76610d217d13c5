function Trie() {
    this.slots = new Array(26).fill(null);
    this.last = false;
}

function follow(trie, text) {
    for (let i = 0; i < text.length && trie !== null; i++) {
        trie = trie.slots[text.charCodeAt(i) - 97];
    }
    return trie;
}

Trie.prototype.insert = function(word) {
    let t = this;
    for (let i = 0; i < word.length; i++) {
        const k = word.charCodeAt(i) - 97;
        if (t.slots[k] === null) {
            t.slots[k] = new Trie();
        }
        t = t.slots[k];
    }
    t.last = true;
};

Trie.prototype.search = function(word) {
    return follow(this, word) !== null;
};

Trie.prototype.startsWith = function(prefix) {
    return follow(this, prefix) !== null;
};
