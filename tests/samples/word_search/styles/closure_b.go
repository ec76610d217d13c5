package main

func exist(board [][]byte, word string) bool {
	rows, cols := len(board), len(board[0])
	var try func(r, c, at int) bool
	try = func(r, c, at int) bool {
		if at == len(word) {
			return true
		}
		if r < 0 || c < 0 || r >= rows || c >= cols || board[r][c] != word[at] {
			return false
		}
		board[r][c] = ' '
		defer func() { board[r][c] = word[at] }()
		return try(r+1, c, at+1) || try(r-1, c, at+1) || try(r, c+1, at+1) || try(r, c-1, at+1)
	}
	for r := range board {
		for c := range board[r] {
			if try(r, c, 0) {
				return true
			}
		}
	}
	return false
}
