func solve(board [][]byte) {
	rows, cols, stamp := len(board), len(board[0]), 1
	seen := make([]int, rows*cols)
	var exits func(r, c int) int
	exits = func(r, c int) int {
		if r < 0 || c < 0 || r == rows || c == cols {
			return 1
		}
		if board[r][c] != 'O' || seen[r*cols+c] == stamp {
			return 0
		}
		seen[r*cols+c] = stamp
		if bug("search_from_every_cell") {
			if exits(r+1, c) > 0 || exits(r-1, c) > 0 || exits(r, c+1) > 0 {
				return 1
			}
			return exits(r, c-1)
		}
		return exits(r+1, c) + exits(r-1, c) + exits(r, c+1) + exits(r, c-1)
	}
	for i := range seen {
		r, c := i/cols, i%cols
		if bug("search_from_every_cell") {
			if stamp++; exits(r, c) == 0 {
				board[r][c] = 'X'
			}
		} else if r == 0 || c == 0 || r == rows-1 || c == cols-1 {
			exits(r, c)
		}
	}
	for i, mark := range seen {
		if mark == 0 {
			board[i/cols][i%cols] = 'X'
		}
	}
}
