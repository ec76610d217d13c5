func exist(board [][]byte, word string) bool {
	for r := range board {
		for c := range board[r] {
			if trace(board, r, c, word) {
				return true
			}
		}
	}
	return false
}

func trace(board [][]byte, r int, c int, rest string) bool {
	if len(rest) == 0 {
		return true
	}
	if r < 0 || r == len(board) || c < 0 || c == len(board[r]) {
		return false
	}
	if board[r][c] != rest[0] {
		return false
	}
	saved := board[r][c]
	board[r][c] = ' '
	for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		if trace(board, r+d[0], c+d[1], rest[1:]) {
			return true
		}
	}
	board[r][c] = saved
	return false
}
