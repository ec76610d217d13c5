func suggestedProducts(products []string, searchWord string) [][]string {
	sorted := append([]string{}, products...)
	sort.Strings(sorted)
	lists := make([][]string, len(searchWord))
	for i := range searchWord {
		typed := searchWord[:i+1]
		for _, product := range sorted[sort.SearchStrings(sorted, typed):] {
			if len(lists[i]) == 3 || !strings.HasPrefix(product, typed) {
				break
			}
			lists[i] = append(lists[i], product)
		}
	}
	return lists
}
