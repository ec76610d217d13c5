// (iteration cap): Aho-Corasick that restarts from the root after 64 failure links in one query. Wrong on words, stream (in Python notation): ["a"*150+"b", "aac"], "a"*150+"c" .
var StreamChecker = function(words) {
    const make = () => ({next: new Map(), fail: null, hit: false}), root = make();
    for (const w of words) {
        let n = root;
        for (const ch of w) { if (!n.next.has(ch)) n.next.set(ch, make()); n = n.next.get(ch); }
        n.hit = true;
    }
    const queue = [root];
    for (const n of queue) for (const [ch, kid] of n.next) {
        let f = n.fail;
        while (f && !f.next.has(ch)) f = f.fail;
        kid.fail = f ? f.next.get(ch) : root;
        kid.hit = kid.hit || kid.fail.hit;
        queue.push(kid);
    }
    this.root = this.at = root;
};
StreamChecker.prototype.query = function(letter) {
    let n = this.at;
    for (let hops = 0; n !== this.root && !n.next.has(letter); hops++) n = hops < 64 ? n.fail : this.root;
    this.at = n.next.get(letter) || this.root;
    return this.at.hit;
};
