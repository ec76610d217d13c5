var TrieNode = function() {};

TrieNode.prototype.children = {};
TrieNode.prototype.end = false;

var Trie = function() {
    this.root = new TrieNode();
};

Trie.prototype.insert = function(word) {
    var node = this.root;
    word.split("").forEach(function(ch) {
        if (!(ch in node.children)) {
            node.children[ch] = new TrieNode();
        }
        node = node.children[ch];
    });
    node.end = true;
};

Trie.prototype.locate = function(text) {
    var node = this.root;
    for (var i = 0; node && i < text.length; i++) {
        node = node.children[text[i]];
    }
    return node;
};

Trie.prototype.search = function(word) {
    var node = this.locate(word);
    return !!node && node.end;
};

Trie.prototype.startsWith = function(prefix) {
    return !!this.locate(prefix);
};
