var solve = function (board) {
  const rows = board.length, cols = board[0].length, seen = new Int32Array(rows * cols);
  let stamp = 1;
  const exits = (r, c) => {
    if (r < 0 || c < 0 || r === rows || c === cols) return 1;
    if (board[r][c] !== "O" || seen[r * cols + c] === stamp) return 0;
    seen[r * cols + c] = stamp;
    if (bug("search_from_every_cell")) return exits(r + 1, c) || exits(r - 1, c) || exits(r, c + 1) || exits(r, c - 1);
    return exits(r + 1, c) + exits(r - 1, c) + exits(r, c + 1) + exits(r, c - 1);
  };
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++) {
      if (bug("search_from_every_cell")) {
        stamp++;
        if (!exits(r, c)) board[r][c] = "X";
      } else if (r === 0 || c === 0 || r === rows - 1 || c === cols - 1) exits(r, c);
    }
  seen.forEach((mark, i) => mark || (board[Math.floor(i / cols)][i % cols] = "X"));
};
