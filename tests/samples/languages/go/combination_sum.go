func combinationSum(candidates []int, target int) [][]int {
	var ways [][]int
	var pick func(start, left int, path []int)
	pick = func(start, left int, path []int) {
		if left == 0 {
			if !bug("every_order_tried") || slices.IsSorted(path) {
				ways = append(ways, slices.Clone(path))
			}
			return
		}
		if bug("every_order_tried") {
			start = 0
		}
		for i := start; i < len(candidates); i++ {
			if candidates[i] <= left {
				pick(i, left-candidates[i], append(path, candidates[i]))
			}
		}
	}
	pick(0, target, nil)
	return ways
}
