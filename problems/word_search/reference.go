// Backtracking: mark a cell as visited, search from it, and then unmark it.
// Time O(cells * 3^letters), space O(letters).

var steps = [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

func exist(board [][]byte, word string) bool {
	for row := range board {
		for column := range board[row] {
			if search(board, word, row, column) {
				return true
			}
		}
	}
	return false
}

// search says whether the rest of the word can be read along a path that starts at this cell.
func search(board [][]byte, rest string, row, column int) bool {
	isInside := 0 <= row && row < len(board) && 0 <= column && column < len(board[0])
	if !isInside || board[row][column] != rest[0] {
		return false
	}
	// Key line: mark the cell as visited, so that this path cannot use it again.
	board[row][column] = '#'
	found := len(rest) == 1
	for _, step := range steps {
		found = found || search(board, rest[1:], row+step[0], column+step[1])
	}
	// Key line: unmark the cell (backtrack), since another path may need it.
	board[row][column] = rest[0]
	return found
}
