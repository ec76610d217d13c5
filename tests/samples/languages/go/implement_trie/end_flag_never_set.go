type Trie struct {
	next     map[byte]*Trie
	terminal bool
}

func Constructor() Trie {
	return Trie{next: map[byte]*Trie{}}
}

func (t *Trie) Insert(word string) {
	if word == "" {
		return
	}
	if t.next[word[0]] == nil {
		child := Constructor()
		t.next[word[0]] = &child
	}
	t.next[word[0]].Insert(word[1:])
}

func (t *Trie) Search(word string) bool {
	if word == "" {
		return t.terminal
	}
	child, ok := t.next[word[0]]
	return ok && child.Search(word[1:])
}

func (t *Trie) StartsWith(prefix string) bool {
	if prefix == "" {
		return true
	}
	child, ok := t.next[prefix[0]]
	return ok && child.StartsWith(prefix[1:])
}
