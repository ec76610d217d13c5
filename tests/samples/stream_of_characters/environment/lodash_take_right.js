// Rebuilds and reverses the window with lodash on every query.
var StreamChecker = function(words) {
    this.root = {};
    for (const w of words) {
        let n = this.root;
        for (const ch of [...w].reverse()) n = n[ch] ??= {};
        n.end = true;
    }
    this.window = [];
};
StreamChecker.prototype.query = function(letter) {
    this.window = _.takeRight(_.concat(this.window, letter), 200);
    let n = this.root;
    for (const ch of _.reverse(_.clone(this.window))) {
        if (!(n = n[ch])) return false;
        if (n.end) return true;
    }
    return false;
};
