func wordHunt(board [][]byte, words []string) (found [][][2]int) {
	wanted, prefixes := map[string]bool{}, map[string]bool{}
	for _, word := range words {
		wanted[word] = len(word) > 2
		for n := range word {
			prefixes[word[:n+1]] = true
		}
	}
	var walk func(r, c int, text string, path [][2]int)
	walk = func(r, c int, text string, path [][2]int) {
		if r < 0 || c < 0 || r == len(board) || c == len(board[0]) || board[r][c] == 0 {
			return
		}
		letter := board[r][c]
		text, path = text+string(letter), append(path, [2]int{r, c})
		if !bug("no_prefix_pruning") && !prefixes[text] {
			return
		}
		if wanted[text] {
			wanted[text], found = false, append(found, slices.Clone(path))
		}
		board[r][c] = 0
		for i := 0; i < 9; i++ {
			walk(r+i/3-1, c+i%3-1, text, path)
		}
		board[r][c] = letter
	}
	for r, row := range board {
		for c := range row {
			walk(r, c, "", nil)
		}
	}
	return
}
