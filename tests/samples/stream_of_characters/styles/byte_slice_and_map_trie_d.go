type trieNode struct {
	kids map[byte]*trieNode
	last bool
}

func newTrieNode() *trieNode {
	return &trieNode{kids: map[byte]*trieNode{}}
}

type StreamChecker struct {
	root *trieNode
	seen []byte
}

func Constructor(words []string) StreamChecker {
	root := newTrieNode()
	for _, w := range words {
		cur := root
		for i := len(w) - 1; i >= 0; i-- {
			next, ok := cur.kids[w[i]]
			if !ok {
				next = newTrieNode()
				cur.kids[w[i]] = next
			}
			cur = next
		}
		cur.last = true
	}
	return StreamChecker{root: root}
}

func (s *StreamChecker) Query(letter byte) bool {
	s.seen = append(s.seen, letter)
	node := s.root
	for j := len(s.seen) - 1; j >= 0; j-- {
		node = node.kids[s.seen[j]]
		if node == nil {
			return false
		}
		if node.last {
			return true
		}
	}
	return false
}
