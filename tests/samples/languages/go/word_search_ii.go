type node struct {
	next [26]*node
	kids int
	word string
}

func walk(b [][]byte, r, c int, up *node, found *[]string) {
	ch := b[r][c]
	if ch == '#' || up.next[ch-'a'] == nil {
		return
	}
	at := up.next[ch-'a']
	if at.word != "" {
		*found = append(*found, at.word)
		if !bug("mark_not_cleared") { at.word = "" }
	}
	b[r][c] = '#'
	if r > 0 { walk(b, r-1, c, at, found) }
	if c > 0 { walk(b, r, c-1, at, found) }
	if r+1 < len(b) { walk(b, r+1, c, at, found) }
	if c+1 < len(b[0]) { walk(b, r, c+1, at, found) }
	if !bug("cell_not_given_back") { b[r][c] = ch }
	if !bug("found_words_kept") && at.kids == 0 {
		up.next[ch-'a'] = nil
		up.kids--
	}
}

func reads(b [][]byte, r, c int, w string) bool {
	if r < 0 || c < 0 || r == len(b) || c == len(b[0]) || b[r][c] != w[0] {
		return false
	}
	b[r][c] = '#'
	ok := len(w) == 1 || reads(b, r+1, c, w[1:]) || reads(b, r-1, c, w[1:]) || reads(b, r, c+1, w[1:]) || reads(b, r, c-1, w[1:])
	b[r][c] = w[0]
	return ok
}

func findWords(board [][]byte, words []string) (found []string) {
	root, n := &node{}, len(board[0])
	for _, w := range words {
		if bug("one_search_per_word") {
			for i := 0; i < len(board)*n; i++ {
				if reads(board, i/n, i%n, w) {
					found = append(found, w)
					break
				}
			}
			continue
		}
		at := root
		for _, ch := range w {
			if at.next[ch-'a'] == nil {
				at.next[ch-'a'] = &node{}
				at.kids++
			}
			at = at.next[ch-'a']
		}
		at.word = w
	}
	for i := 0; i < len(board)*n; i++ {
		walk(board, i/n, i%n, root, &found)
	}
	sort.Strings(found)
	return
}
