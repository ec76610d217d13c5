func solve(board [][]byte) {
	rows, cols := len(board), len(board[0])
	seen := make([][]bool, rows)
	for i := range seen {
		seen[i] = make([]bool, cols)
	}
	moves := [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

	for i := 0; i < rows; i++ {
		for j := 0; j < cols; j++ {
			if board[i][j] != 'O' || seen[i][j] {
				continue
			}
			seen[i][j] = true
			region := [][2]int{{i, j}}
			safe := false
			for head := 0; head < len(region); head++ {
				for _, mv := range moves {
					r, c := region[head][0]+mv[0], region[head][1]+mv[1]
					if r < 0 || c < 0 || r >= rows || c >= cols {
						safe = true
						continue
					}
					if board[r][c] == 'O' && !seen[r][c] {
						seen[r][c] = true
						region = append(region, [2]int{r, c})
					}
				}
			}
			if !safe {
				for _, cell := range region {
					board[cell[0]][cell[1]] = 'X'
				}
			}
		}
	}
}
