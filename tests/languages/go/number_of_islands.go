func numIslands(grid [][]byte) int {
	rows, cols, count := len(grid), len(grid[0]), 0
	seen := make([]bool, rows*cols)
	var visit func(r, c int)
	visit = func(r, c int) {
		if r < 0 || c < 0 || r == rows || c == cols || grid[r][c] == '0' || seen[r*cols+c] {
			return
		}
		seen[r*cols+c] = true
		visit(r-1, c)
		visit(r, c+1)
		visit(r+1, c)
		visit(r, c-1)
	}
	for r, row := range grid {
		for c, cell := range row {
			if cell == '1' && !seen[r*cols+c] {
				count++
				visit(r, c)
			}
		}
	}
	return count
}
