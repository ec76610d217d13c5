var empty = map[rune]*Trie{}

type Trie struct {
	children map[rune]*Trie
	end      bool
}

func Constructor() Trie {
	return Trie{children: empty}
}

func (this *Trie) Insert(word string) {
	node := this
	for _, letter := range word {
		if node.children[letter] == nil {
			node.children[letter] = &Trie{children: empty}
		}
		node = node.children[letter]
	}
	node.end = true
}

func (this *Trie) follow(text string) (*Trie, bool) {
	node := this
	for _, letter := range text {
		node = node.children[letter]
		if node == nil {
			return nil, false
		}
	}
	return node, true
}

func (this *Trie) Search(word string) bool {
	node, ok := this.follow(word)
	return ok && node.end
}

func (this *Trie) StartsWith(prefix string) bool {
	_, ok := this.follow(prefix)
	return ok
}
