func subsets(nums []int) [][]int {
	all := [][]int{nil}
	for _, num := range nums {
		for _, subset := range all {
			all = append(all, append([]int{num}, subset...))
		}
	}
	return all
}
