func uniquePathsIII(grid [][]int) int {
	m, n := len(grid), len(grid[0])
	visited := make([][]bool, m)
	startX, startY, todo := 0, 0, 0
	for i := range grid {
		visited[i] = make([]bool, n)
		for j, v := range grid[i] {
			if v != -1 {
				todo++
			}
			if v == 1 {
				startX, startY = i, j
			}
		}
	}
	dirs := [][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}
	ans := 0
	var dfs func(x, y, length int)
	dfs = func(x, y, length int) {
		if grid[x][y] == 2 {
			if length == todo {
				ans++
			}
			return
		}
		for _, d := range dirs {
			a, b := x+d[0], y+d[1]
			if a >= 0 && a < m && b >= 0 && b < n && grid[a][b] != -1 && !visited[a][b] {
				visited[a][b] = true
				dfs(a, b, length+1)
				visited[a][b] = false
			}
		}
	}
	visited[startX][startY] = true
	dfs(startX, startY, 1)
	return ans
}
