type Cell struct{ Row, Col int }

func allPaths(maze [][]int, start, goal Cell) (found [][]Cell) {
	var walk func(r, c int, path []Cell)
	walk = func(r, c int, path []Cell) {
		if r < 0 || c < 0 || r == len(maze) || c == len(maze[0]) || maze[r][c] == 1 {
			return
		}
		path = append(path, Cell{r, c})
		if (Cell{r, c}) == goal {
			found = append(found, slices.Clone(path))
			return
		}
		maze[r][c] = 1
		for _, d := range []int{-1, 1} {
			walk(r+d, c, path)
			walk(r, c+d, path)
		}
		maze[r][c] = 0
	}
	walk(start.Row, start.Col, nil)
	return
}
