type Trie struct {
	children [26]*Trie
	isEnd    bool
}

func Constructor() Trie {
	return Trie{}
}

func (this *Trie) Insert(word string) {
	cur := this
	for _, c := range word {
		cur.children[c-'a'] = &Trie{}
		cur = cur.children[c-'a']
	}
	cur.isEnd = true
}

func (this *Trie) Search(word string) bool {
	cur := this
	for _, c := range word {
		if cur = cur.children[c-'a']; cur == nil {
			return false
		}
	}
	return cur.isEnd
}

func (this *Trie) StartsWith(prefix string) bool {
	cur := this
	for _, c := range prefix {
		if cur = cur.children[c-'a']; cur == nil {
			return false
		}
	}
	return true
}
