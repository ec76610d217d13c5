type Cell = `${number},${number}`;

function exist(board: string[][], word: string): boolean {
    const path = new Set<Cell>();
    const go = (r: number, c: number): boolean => {
        const cell: Cell = `${r},${c}`;
        if (board[r]?.[c] !== word[path.size] || path.has(cell)) return false;
        path.add(cell);
        const ok = path.size === word.length || go(r + 1, c) || go(r - 1, c) || go(r, c + 1) || go(r, c - 1);
        path.delete(cell);
        return ok;
    };
    return board.some((row, r) => row.some((_, c) => go(r, c)));
};
