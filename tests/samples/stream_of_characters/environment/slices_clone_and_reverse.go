// Go 1.23 (slices.Backward): clones and reverses the window on every query.
type node struct {
	next [26]*node
	end  bool
}

type StreamChecker struct {
	root   *node
	window []byte
}

func Constructor(words []string) StreamChecker {
	root := &node{}
	for _, w := range words {
		n := root
		for _, ch := range slices.Backward([]byte(w)) {
			if n.next[ch-'a'] == nil {
				n.next[ch-'a'] = &node{}
			}
			n = n.next[ch-'a']
		}
		n.end = true
	}
	return StreamChecker{root: root}
}

func (this *StreamChecker) Query(letter byte) bool {
	this.window = append(this.window, letter)
	this.window = this.window[max(0, len(this.window)-200):]
	back := slices.Clone(this.window)
	slices.Reverse(back)
	n := this.root
	for _, ch := range back {
		if n = n.next[ch-'a']; n == nil {
			return false
		}
		if n.end {
			return true
		}
	}
	return false
}
