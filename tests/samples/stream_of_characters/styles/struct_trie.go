type trieNode struct {
	next [26]*trieNode
	end  bool
}

type StreamChecker struct {
	root   *trieNode
	stream []byte
}

func Constructor(words []string) StreamChecker {
	root := &trieNode{}
	for _, w := range words {
		cur := root
		for i := len(w) - 1; i >= 0; i-- {
			k := w[i] - 'a'
			if cur.next[k] == nil {
				cur.next[k] = &trieNode{}
			}
			cur = cur.next[k]
		}
		cur.end = true
	}
	return StreamChecker{root: root}
}

func (this *StreamChecker) Query(letter byte) bool {
	this.stream = append(this.stream, letter)
	node := this.root
	for j := len(this.stream) - 1; j >= 0; j-- {
		k := this.stream[j] - 'a'
		if node.next[k] == nil {
			break
		}
		node = node.next[k]
		if node.end {
			return true
		}
	}
	return false
}
