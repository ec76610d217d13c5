var solveSudoku = function (board) {
  const fits = (r, c, digit) => {
    for (let i = 0; i < 9; i++) {
      if (board[r][i] === digit || board[i][c] === digit) return false;
      if (board[r - (r % 3) + Math.floor(i / 3)][c - (c % 3) + (i % 3)] === digit) return false;
    }
    return true;
  };
  for (let r = 0; r < 9; r++)
    for (let c = 0; c < 9; c++) {
      if (board[r][c] !== ".") continue;
      for (let digit = 1; digit <= 9; digit++) {
        if (!fits(r, c, String(digit))) continue;
        board[r][c] = String(digit);
        if (solveSudoku(board)) return true;
        board[r][c] = ".";
      }
      return false;
    }
  return true;
};
