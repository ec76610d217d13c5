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
	if bug("marked_when_popped") {
		visit = func(row, col int) {
			for waiting := [][2]int{{row, col}}; len(waiting) > 0; waiting = waiting[1:] {
				r, c := waiting[0][0], waiting[0][1]
				seen[r*cols+c] = true
				for _, next := range [][2]int{{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}} {
					y, x := next[0], next[1]
					if y >= 0 && x >= 0 && y < rows && x < cols && grid[y][x] == '1' && !seen[y*cols+x] {
						waiting = append(waiting, next)
					}
				}
			}
		}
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
