/**
 * @param {character[][]} board
 */
var exist = function(board, word) {
    path = new Set();  // An undeclared name, as sloppy mode allows.
    const go = (r, c) => {
        if (board[r]?.[c] !== word[path.size] || path.has(`${r},${c}`)) return false;
        path.add(`${r},${c}`);
        const ok = path.size === word.length || go(r + 1, c) || go(r - 1, c) || go(r, c + 1) || go(r, c - 1);
        path.delete(`${r},${c}`);
        return ok;
    };
    return board.some((row, r) => row.some((_, c) => go(r, c)));
};
