// Splits, reverses and joins the last 200 letters on every query.
var StreamChecker = function(words) {
    this.root = {};
    for (const w of words) {
        let n = this.root;
        for (const ch of [...w].reverse()) n = n[ch] ??= {};
        n.end = true;
    }
    this.window = '';
};
StreamChecker.prototype.query = function(letter) {
    this.window = (this.window + letter).slice(-200);
    let n = this.root;
    for (const ch of this.window.split('').reverse().join('')) {
        if (!(n = n[ch])) return false;
        if (n.end) return true;
    }
    return false;
};
