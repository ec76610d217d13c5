const mod = 1_000_000_007

func countPaths(grid [][]int) (total int) {
	memo := map[[2]int]int{}
	var from func(r, c, below int) int
	from = func(r, c, below int) int {
		if r < 0 || c < 0 || r == len(grid) || c == len(grid[0]) || grid[r][c] <= below {
			return 0
		}
		key, here := [2]int{r, c}, grid[r][c]
		if bug("not_memoised") || memo[key] == 0 {
			memo[key] = (1 + from(r+1, c, here) + from(r-1, c, here) + from(r, c+1, here) + from(r, c-1, here)) % mod
		}
		return memo[key]
	}
	for r, row := range grid {
		for c := range row {
			total += from(r, c, 0)
		}
	}
	return total % mod
}
