func solveSudoku(board [][]byte) {
	var rows, cols, boxes [9]uint
	var empty []int
	flip := func(r, c int) {
		bit := uint(1) << (board[r][c] - '1')
		rows[r] ^= bit
		cols[c] ^= bit
		boxes[r/3*3+c/3] ^= bit
	}
	for i := 0; i < 81; i++ {
		if board[i/9][i%9] == '.' {
			empty = append(empty, i)
		} else {
			flip(i/9, i%9)
		}
	}
	var fill func(i int) bool
	fill = func(i int) bool {
		if i == len(empty) {
			return true
		}
		r, c := empty[i]/9, empty[i]%9
		for free := 511 &^ (rows[r] | cols[c] | boxes[r/3*3+c/3]); free != 0; free &= free - 1 {
			board[r][c] = '1' + byte(bits.TrailingZeros(free))
			flip(r, c)
			if fill(i + 1) {
				return true
			}
			flip(r, c)
		}
		return false
	}
	fill(0)
}
