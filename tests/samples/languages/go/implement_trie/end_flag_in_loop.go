type TrieNode struct {
	kids   map[rune]*TrieNode
	isWord bool
}

type Trie struct {
	root *TrieNode
}

func newNode() *TrieNode {
	return &TrieNode{kids: make(map[rune]*TrieNode)}
}

func Constructor() Trie {
	return Trie{root: newNode()}
}

func (t *Trie) Insert(word string) {
	n := t.root
	for _, r := range word {
		if _, ok := n.kids[r]; !ok {
			n.kids[r] = newNode()
		}
		n = n.kids[r]
		n.isWord = true
	}
}

func (t *Trie) find(text string) *TrieNode {
	n := t.root
	for _, r := range text {
		kid, ok := n.kids[r]
		if !ok {
			return nil
		}
		n = kid
	}
	return n
}

func (t *Trie) Search(word string) bool {
	n := t.find(word)
	return n != nil && n.isWord
}

func (t *Trie) StartsWith(prefix string) bool {
	return t.find(prefix) != nil
}
