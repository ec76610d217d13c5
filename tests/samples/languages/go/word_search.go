func exist(board [][]byte, word string) bool {
	var list struct{ Cells [][2]int }
	var walk func(r, c int) bool
	walk = func(r, c int) bool {
		n := len(list.Cells)
		if min(r, c) < 0 || r == len(board) || c == len(board[0]) || board[r][c] != word[n] || slices.Contains(list.Cells, [2]int{r, c}) {
			return false
		}
		list.Cells = append(list.Cells, [2]int{r, c})
		defer func() { list.Cells = list.Cells[:n] }()
		return n+1 == len(word) || walk(r+1, c) || walk(r-1, c) || walk(r, c+1) || walk(r, c-1)
	}
	for r := range board {
		for c := range board[r] {
			if walk(r, c) {
				return true
			}
		}
	}
	return false
}
