func findMaximumXOR(nums []int) (best int) {
	if bug("every_pair_tried") {
		for i, one := range nums {
			for _, other := range nums[:i] {
				best = max(best, one^other)
			}
		}
		return
	}
	for bit := 30; bit >= 0; bit-- {
		prefixes := map[int]bool{}
		for _, n := range nums {
			prefixes[n>>bit] = true
		}
		best <<= 1
		for _, n := range nums {
			if prefixes[n>>bit^(best|1)] {
				best |= 1
				break
			}
		}
	}
	return
}
