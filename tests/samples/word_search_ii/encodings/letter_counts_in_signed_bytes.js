// The prefilter counts board letters in an Int8Array, so 128 or more of one letter is negative. Wrong on the arguments (in Python notation): [["a"]*12 for _ in range(12)], ["aa"] .
var findWords = function(board, words) {
    const have = new Int8Array(128), root = {kids: new Map(), word: null}, out = [];
    for (const row of board) for (const ch of row) have[ch.charCodeAt(0)]++;
    for (const w of words) {
        if ([...w].some(ch => have[ch.charCodeAt(0)] <= 0)) continue;
        let n = root;
        for (const ch of w) {
            if (!n.kids.has(ch)) n.kids.set(ch, {kids: new Map(), word: null});
            n = n.kids.get(ch);
        }
        n.word = w;
    }
    const go = (r, c, up) => {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return;
        const ch = board[r][c], n = up.kids.get(ch);
        if (!n) return;
        if (n.word) { out.push(n.word); n.word = null; }
        board[r][c] = '#';
        go(r+1, c, n); go(r-1, c, n); go(r, c+1, n); go(r, c-1, n);
        board[r][c] = ch;
        if (!n.kids.size) up.kids.delete(ch);
    };
    board.forEach((row, r) => row.forEach((ch, c) => go(r, c, root)));
    return out;
};
