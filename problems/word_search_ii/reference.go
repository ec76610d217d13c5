// One search of the board follows a trie of all the words, and prunes branches with no words left.
// Time O(letters in all words + cells * 3^longest word), space O(letters in all words).

var steps = [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

type trieNode struct {
	children map[byte]*trieNode
	word     string
}

func findWords(board [][]byte, words []string) []string {
	root, found := &trieNode{children: map[byte]*trieNode{}}, []string{}
	for _, word := range words {
		node := root
		for _, letter := range []byte(word) {
			if node.children[letter] == nil {
				node.children[letter] = &trieNode{children: map[byte]*trieNode{}}
			}
			node = node.children[letter]
		}
		node.word = word
	}

	// visit steps on this cell, if its letter leads down from parent.
	var visit func(row, column int, parent *trieNode)
	visit = func(row, column int, parent *trieNode) {
		if row < 0 || row >= len(board) || column < 0 || column >= len(board[0]) {
			return
		}
		letter := board[row][column]
		node := parent.children[letter]
		if node == nil {
			return
		}
		if node.word != "" {
			found = append(found, node.word)
		}
		// Key line: take the word out of the trie, so that it is reported only once.
		node.word = ""
		board[row][column] = '#'
		for _, step := range steps {
			visit(row+step[0], column+step[1], node)
		}
		board[row][column] = letter
		// Key line: prune a branch that has no words left, so that no path enters it again.
		if len(node.children) == 0 {
			delete(parent.children, letter)
		}
	}

	for row := range board {
		for column := range board[row] {
			visit(row, column, root)
		}
	}
	return found
}
