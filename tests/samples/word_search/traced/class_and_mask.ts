class Solution {
  exist(board: string[][], word: string): boolean {
    return board.some((row, r) => row.some((_, c) => this.walk(board, word, r, c, 0)));
  }

  private walk(board: string[][], rest: string, r: number, c: number, used: number): boolean {
    const bit: number = 1 << (r * board[0].length + c);
    if (r < 0 || c < 0 || r >= board.length || used & bit || board[r]![c] !== rest[0]) return false;
    if (rest.length === 1) return true;
    for (const [p, q] of [[1, 0], [0, -1], [-1, 0], [0, 1]] as const) {
      if (this.walk(board, rest.slice(1), r + p, c + q, used | bit)) return true;
    }
    return false;
  }
}
