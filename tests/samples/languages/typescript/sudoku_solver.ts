function solveSudoku(board: string[][]): void {
  function choices(r: number, c: number): string[] {
    const used = new Set(board[r]);
    for (let i = 0; i < 9; i++) used.add(board[i][c]).add(board[r - (r % 3) + Math.floor(i / 3)][c - (c % 3) + (i % 3)]);
    return [..."123456789"].filter((digit) => !used.has(digit));
  }
  function fill(): boolean {
    let best: { r: number; c: number; digits: string[] } | null = null;
    for (let r = 0; r < 9; r++)
      for (let c = 0; c < 9; c++) {
        if (board[r][c] !== ".") continue;
        const digits = choices(r, c);
        if (!best || digits.length < best.digits.length) best = { r, c, digits };
      }
    if (!best) return true;
    for (const digit of best.digits) {
      board[best.r][best.c] = digit;
      if (fill()) return true;
    }
    board[best.r][best.c] = ".";
    return false;
  }
  fill();
}
