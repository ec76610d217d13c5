// Go 1.23: ranges over a function and over integers, with the built-in max.
func getMaximumGold(grid [][]int) int {
	cells := func(yield func(int, int) bool) {
		for r := range len(grid) {
			for c := range len(grid[0]) {
				if !yield(r, c) {
					return
				}
			}
		}
	}
	var walk func(r, c int) int
	walk = func(r, c int) int {
		if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) || grid[r][c] == 0 {
			return 0
		}
		gold := grid[r][c]
		grid[r][c] = 0
		best := max(walk(r+1, c), walk(r-1, c), walk(r, c+1), walk(r, c-1))
		grid[r][c] = gold
		return best + gold
	}
	best := 0
	for r, c := range cells {
		best = max(best, walk(r, c))
	}
	return best
}
