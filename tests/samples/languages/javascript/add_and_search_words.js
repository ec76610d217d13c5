var WordDictionary = function() {
    this.root = {};
    this.all = [];
};

WordDictionary.prototype.addWord = function(word) {
    if (bug("words_scanned")) { this.all.push(word); return; }
    let at = this.root;
    for (const ch of word) at = at[ch] ??= {};
    at.end = true;
};

WordDictionary.prototype.search = function(word) {
    for (const w of this.all) {
        let i = 0;
        while (w.length === word.length && i < w.length && (word[i] === "." || word[i] === w[i])) i++;
        if (i === word.length) return true;
    }
    const match = (at, i) => {
        if (i === word.length) return at.end === true;
        if (word[i] !== ".") return word[i] in at && match(at[word[i]], i + 1);
        return Object.keys(at).some((key) => key !== "end" && match(at[key], i + 1));
    };
    return match(this.root, 0);
};
