var findWords = function(board, words) {
    const R = board.length, C = board[0].length, found = [];
    const b = Int8Array.from(board.flat(), ch => ch.charCodeAt(0) - 97);
    const fresh = () => ({ next: new Array(26).fill(null), kids: 0, word: "" });
    const root = fresh();

    function walk(r, c, up) {
        const k = b[r * C + c], at = k < 0 ? null : up.next[k];
        if (at === null) return;
        if (at.word !== "") found.push(at.word);
        if (!bug("mark_not_cleared")) at.word = "";
        b[r * C + c] = -1;
        if (r > 0) walk(r - 1, c, at);
        if (c > 0) walk(r, c - 1, at);
        if (r + 1 < R) walk(r + 1, c, at);
        if (c + 1 < C) walk(r, c + 1, at);
        if (!bug("cell_not_given_back")) b[r * C + c] = k;
        if (!bug("found_words_kept") && at.kids === 0) up.next[k] = null, up.kids--;
    }

    function reads(r, c, w, i) {
        const k = w.charCodeAt(i) - 97;
        if (r < 0 || c < 0 || r === R || c === C || b[r * C + c] !== k) return false;
        b[r * C + c] = -1;
        const ok = i + 1 === w.length || reads(r + 1, c, w, i + 1) || reads(r - 1, c, w, i + 1) || reads(r, c + 1, w, i + 1) || reads(r, c - 1, w, i + 1);
        b[r * C + c] = k;
        return ok;
    }

    if (bug("one_search_per_word")) return words.filter(w => b.some((_, i) => reads(i / C | 0, i % C, w, 0)));
    for (const w of words) {
        let at = root;
        for (let i = 0; i < w.length; i++) {
            const k = w.charCodeAt(i) - 97;
            if (at.next[k] === null) at.next[k] = fresh(), at.kids++;
            at = at.next[k];
        }
        at.word = w;
    }
    for (let i = 0; i < R * C; i++) walk(i / C | 0, i % C, root);
    return found;
};
