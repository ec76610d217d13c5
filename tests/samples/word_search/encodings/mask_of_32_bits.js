// The visited mask has 32 bits, so cells 0 and 32 share one. Wrong on the arguments (in Python notation): [list(s) for s in ["axxxxx","bxxxxx","cxxxxx","dxxxxx","exxxxx","fghxxx"]], "abcdefgh" . The answer is True.
var exist = function(board, word) {
    const R = board.length, C = board[0].length;
    const go = (r, c, k, used) => {
        if (r < 0 || c < 0 || r >= R || c >= C || board[r][c] !== word[k]) return false;
        const bit = 1 << (r * C + c);
        if (used & bit) return false;
        if (k === word.length - 1) return true;
        used |= bit;
        return go(r+1, c, k+1, used) || go(r-1, c, k+1, used) || go(r, c+1, k+1, used) || go(r, c-1, k+1, used);
    };
    for (let r = 0; r < R; r++) for (let c = 0; c < C; c++) if (go(r, c, 0, 0)) return true;
    return false;
};
