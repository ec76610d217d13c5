function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const board: string[][] = Array.from({ length: n }, () => Array(n).fill("."));
  const cols = new Set<number>(), sums = new Set<number>(), diffs = new Set<number>();
  function place(r: number): void {
    if (r === n) {
      boards.push(board.map((row) => row.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || sums.has(r + c) || diffs.has(r - c)) continue;
      cols.add(c), sums.add(r + c), diffs.add(r - c);
      board[r][c] = "Q";
      place(r + 1);
      board[r][c] = ".";
      cols.delete(c), sums.delete(r + c), diffs.delete(r - c);
    }
  }
  place(0);
  return boards;
}
