func getMaximumGold(g [][]int) (best int) {
	var dig func(r, c int) int
	dig = func(r, c int) int {
		if r < 0 || c < 0 || r == len(g) || c == len(g[0]) || g[r][c] == 0 {
			return 0
		}
		gold := g[r][c]
		g[r][c] = 0
		more := max(dig(r+1, c), dig(r-1, c), dig(r, c+1), dig(r, c-1))
		g[r][c] = gold
		return gold + more
	}
	for r := range g {
		for c := range g[r] {
			best = max(best, dig(r, c))
		}
	}
	return
}
