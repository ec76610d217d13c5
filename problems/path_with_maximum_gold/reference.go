// Backtracking from every cell: take its gold, search from it, and then put the gold back.
// Time O(gold cells * 3^gold cells), space O(gold cells).

var steps = [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

func getMaximumGold(grid [][]int) int {
	total, best := 0, 0
	for _, line := range grid {
		for _, gold := range line {
			total += gold
		}
	}

	// dig extends a path that has taken `carried` by stepping on this cell.
	var dig func(row, column, carried int)
	dig = func(row, column, carried int) {
		if row < 0 || row >= len(grid) || column < 0 || column >= len(grid[0]) {
			return
		}
		gold := grid[row][column]
		// The follow-up: once one path has taken all the gold, no other can do better.
		if gold == 0 || best == total {
			return
		}
		best = max(best, carried+gold)
		// Key line: mark the cell as visited, so that this path cannot use it again.
		grid[row][column] = 0
		for _, step := range steps {
			dig(row+step[0], column+step[1], carried+gold)
		}
		// Key line: unmark the cell (backtrack), since another path may need it.
		grid[row][column] = gold
	}

	for row := range grid {
		for column := range grid[row] {
			dig(row, column, 0)
		}
	}
	return best
}
