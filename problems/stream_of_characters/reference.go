// A trie of the words written backwards, walked from the newest letter towards older ones.
// Time O(longest word) for a query.

type trieNode struct {
	children [26]*trieNode
	isEnd    bool
}

type StreamChecker struct {
	root   *trieNode
	stream []byte
}

func Constructor(words []string) StreamChecker {
	root := &trieNode{}
	for _, word := range words {
		node := root
		// Key line: store each word backwards, since every match ends at the newest letter.
		for place := len(word) - 1; place >= 0; place-- {
			letter := word[place] - 'a'
			if node.children[letter] == nil {
				node.children[letter] = &trieNode{}
			}
			node = node.children[letter]
		}
		node.isEnd = true
	}
	return StreamChecker{root: root}
}

func (checker *StreamChecker) Query(letter byte) bool {
	checker.stream = append(checker.stream, letter)
	node := checker.root
	for place := len(checker.stream) - 1; place >= 0; place-- {
		node = node.children[checker.stream[place]-'a']
		if node == nil {
			return false
		}
		// Key line: a word may end at any node on the way, not only at the last one.
		if node.isEnd {
			return true
		}
	}
	return false
}
