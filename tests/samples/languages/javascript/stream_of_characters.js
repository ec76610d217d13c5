const fresh = () => ({ next: new Array(26).fill(null), end: false });

var StreamChecker = function(words) {
    this.root = fresh(), this.open = [], this.count = 0, this.all = words, this.seen = [];
    for (const w of bug("every_word_tested") ? [] : words) {
        let at = this.root;
        for (let i = 0; i < w.length; i++) at = at.next[w.charCodeAt(bug("forward_trie") ? i : w.length - 1 - i) - 97] ??= fresh();
        at.end = true;
    }
};

StreamChecker.prototype.query = function(letter) {
    const k = letter.charCodeAt(0) - 97, { seen, open } = this;
    seen.push(k);
    if (bug("whole_stream_copied")) this.backwards = [...seen].reverse();
    if (bug("every_word_tested")) {
        for (const w of this.all) {
            let i = 1;
            while (i <= w.length && i <= seen.length && w.charCodeAt(w.length - i) - 97 === seen[seen.length - i]) i++;
            if (i > w.length) return true;
        }
        return false;
    }
    if (bug("forward_trie")) {
        open[this.count] = this.root;
        let kept = 0, hit = false;
        for (let i = 0; i <= this.count; i++) {
            const next = open[i].next[k];
            if (next !== null) open[kept++] = next, hit ||= next.end;
        }
        this.count = kept;
        return hit;
    }
    for (let i = seen.length - 1, at = this.root; i >= 0 && (at = at.next[seen[i]]); i--) if (at.end) return true;
    return false;
};
