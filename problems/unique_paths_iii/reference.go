// Backtracking: make the cell a wall, count the paths from it, and then open it again.
// Time O(3^cells), space O(cells).

const wall, empty, start, end = -1, 0, 1, 2

var steps = [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

func uniquePathsIII(grid [][]int) int {
	startRow, startColumn, emptyCells := 0, 0, 0
	for row, line := range grid {
		for column, value := range line {
			switch value {
			case empty:
				emptyCells++
			case start:
				startRow, startColumn = row, column
			}
		}
	}
	return count(grid, startRow, startColumn, emptyCells+1)
}

// count gives the paths from this cell that reach the end in exactly this many steps.
func count(grid [][]int, row, column, stepsLeft int) int {
	if row < 0 || row >= len(grid) || column < 0 || column >= len(grid[0]) {
		return 0
	}
	here := grid[row][column]
	// Key line: a path counts only if it has visited every empty cell.
	if here == end && stepsLeft == 0 {
		return 1
	}
	if here == end || here == wall {
		return 0
	}
	grid[row][column] = wall
	paths := 0
	for _, step := range steps {
		paths += count(grid, row+step[0], column+step[1], stepsLeft-1)
	}
	// Key line: unmark the cell (backtrack), since another path may need it.
	grid[row][column] = here
	return paths
}
