function exist(board: string[][], word: string): boolean {
  const rowCount = board.length;
  const colCount = board[0].length;
  // one bitmask of used columns for each row
  const taken: number[] = new Array(rowCount).fill(0);

  const fits = (row: number, col: number, index: number): boolean => {
    const inside = row >= 0 && row < rowCount && col >= 0 && col < colCount;
    if (!inside || board[row][col] !== word[index]) {
      return false;
    }
    if (taken[row] & (1 << col)) {
      return false;
    }
    if (index + 1 === word.length) {
      return true;
    }
    taken[row] |= 1 << col;
    const ok =
      fits(row, col + 1, index + 1) ||
      fits(row, col - 1, index + 1) ||
      fits(row + 1, col, index + 1) ||
      fits(row - 1, col, index + 1);
    taken[row] &= ~(1 << col);
    return ok;
  };

  return board.some((line, row) => line.some((_, col) => fits(row, col, 0)));
}
