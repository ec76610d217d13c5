// Backtracking: mark a cell as visited, search from it, and then unmark it.
// Time O(cells * 3^letters), space O(letters).

const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

function exist(board: string[][], word: string): boolean {
  // Whether the word, from this place on, can be read along a path that starts at this cell.
  function search(row: number, column: number, place: number): boolean {
    if (row < 0 || row >= board.length || column < 0 || column >= board[0].length) return false;
    if (board[row][column] !== word[place]) return false;
    if (place === word.length - 1) return true;
    // Key line: mark the cell as visited, so that this path cannot use it again.
    board[row][column] = "#";
    const found = STEPS.some(([down, right]) => search(row + down, column + right, place + 1));
    // Key line: unmark the cell (backtrack), since another path may need it.
    board[row][column] = word[place];
    return found;
  }

  return board.some((line, row) => line.some((_, column) => search(row, column, 0)));
}
