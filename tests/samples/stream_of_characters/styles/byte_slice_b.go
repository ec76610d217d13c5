type node struct {
	next [26]*node
	end  bool
}

type StreamChecker struct {
	root *node
	buf  []byte
}

func Constructor(words []string) StreamChecker {
	root := &node{}
	for _, w := range words {
		cur := root
		for i := len(w) - 1; i >= 0; i-- {
			k := w[i] - 'a'
			if cur.next[k] == nil {
				cur.next[k] = &node{}
			}
			cur = cur.next[k]
		}
		cur.end = true
	}
	return StreamChecker{root: root}
}

func (s *StreamChecker) Query(letter byte) bool {
	s.buf = append(s.buf, letter)
	cur := s.root
	for i := len(s.buf) - 1; i >= 0; i-- {
		cur = cur.next[s.buf[i]-'a']
		if cur == nil {
			break
		}
		if cur.end {
			return true
		}
	}
	return false
}
