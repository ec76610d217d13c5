func uniquePathsIII(grid [][]int) int {
	m, n := len(grid), len(grid[0])
	seen := make([][]bool, m)
	free, sx, sy := 0, 0, 0
	for i := range grid {
		seen[i] = make([]bool, n)
		for j, v := range grid[i] {
			if v == 0 {
				free++
			} else if v == 1 {
				sx, sy = i, j
			}
		}
	}

	var dfs func(x, y, steps int) int
	dfs = func(x, y, steps int) int {
		if x < 0 || y < 0 || x >= m || y >= n || seen[x][y] || grid[x][y] == -1 {
			return 0
		}
		if grid[x][y] == 2 {
			if steps == free+1 {
				return 1
			}
			return 0
		}
		seen[x][y] = true
		total := dfs(x+1, y, steps+1)
		total += dfs(x-1, y, steps+1)
		total += dfs(x, y+1, steps+1)
		total += dfs(x, y-1, steps+1)
		seen[x][y] = false
		return total
	}
	return dfs(sx, sy, 0)
}
