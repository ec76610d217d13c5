func permute(nums []int) (all [][]int) {
	used := make([]bool, len(nums))
	var extend func(path []int)
	extend = func(path []int) {
		if len(path) == len(nums) {
			all = append(all, append([]int(nil), path...))
			return
		}
		for i, num := range nums {
			if !used[i] {
				used[i] = true
				extend(append(path, num))
				used[i] = false
			}
		}
	}
	extend(nil)
	return
}
