type cell struct{ r, c int }

func orangesRotting(grid [][]int) int {
	fresh := map[cell]bool{}
	var rotten []cell
	for r, row := range grid {
		for c, state := range row {
			if state == 1 {
				fresh[cell{r, c}] = true
			} else if state == 2 {
				rotten = append(rotten, cell{r, c})
			}
		}
	}
	minutes := 0
	for ; len(fresh) > 0; minutes++ {
		var spoiled []cell
		for _, at := range rotten {
			for _, next := range []cell{{at.r + 1, at.c}, {at.r - 1, at.c}, {at.r, at.c + 1}, {at.r, at.c - 1}} {
				if fresh[next] {
					delete(fresh, next)
					spoiled = append(spoiled, next)
				}
			}
		}
		if len(spoiled) == 0 {
			return -1
		}
		rotten = spoiled
	}
	return minutes
}
