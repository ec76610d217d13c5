type node struct {
	next [26]*node
	end  bool
}

type StreamChecker struct {
	root *node
	open []*node
	all  []string
	seen []byte
}

func Constructor(words []string) StreamChecker {
	root := &node{}
	for _, w := range words {
		if bug("every_word_tested") { break }
		at := root
		for i := range w {
			k := w[len(w)-1-i] - 'a'
			if bug("forward_trie") { k = w[i] - 'a' }
			if at.next[k] == nil { at.next[k] = &node{} }
			at = at.next[k]
		}
		at.end = true
	}
	return StreamChecker{root: root, all: words}
}

func (this *StreamChecker) Query(letter byte) (hit bool) {
	this.seen = append(this.seen, letter)
	if bug("whole_stream_copied") { this.seen = []byte(string([]rune(string(this.seen)))) }
	if bug("every_word_tested") {
		tail := string(this.seen[max(0, len(this.seen)-200):])
		for _, w := range this.all {
			if strings.HasSuffix(tail, w) { return true }
		}
		return false
	}
	if bug("forward_trie") {
		open, kept := append(this.open, this.root), 0
		for _, at := range open {
			if next := at.next[letter-'a']; next != nil {
				open[kept], hit = next, hit || next.end
				kept++
			}
		}
		this.open = open[:kept]
		return
	}
	for i, at := len(this.seen)-1, this.root; i >= 0 && at != nil && !hit; i-- {
		at = at.next[this.seen[i]-'a']
		hit = at != nil && at.end
	}
	return
}
