func solveNQueens(n int) [][]string {
	var boards [][]string
	board := make([]string, n)
	cols, sums, diffs := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var place func(r int)
	place = func(r int) {
		if r == n {
			boards = append(boards, append([]string{}, board...))
			return
		}
		for c := 0; c < n; c++ {
			if cols[c] || sums[r+c] || diffs[r-c+n] {
				continue
			}
			board[r] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-c-1)
			cols[c], sums[r+c], diffs[r-c+n] = true, true, true
			place(r + 1)
			cols[c], sums[r+c], diffs[r-c+n] = false, false, false
		}
	}
	place(0)
	return boards
}
