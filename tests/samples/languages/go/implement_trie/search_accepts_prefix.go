type Node struct {
	links [26]*Node
	last  bool
}

type Trie struct {
	head *Node
}

func Constructor() Trie {
	return Trie{new(Node)}
}

func (this *Trie) Insert(word string) {
	p := this.head
	for i := 0; i < len(word); i++ {
		k := word[i] - 'a'
		if p.links[k] == nil {
			p.links[k] = new(Node)
		}
		p = p.links[k]
	}
	p.last = true
}

func (this *Trie) Search(word string) bool {
	p := this.head
	for i := 0; i < len(word) && p != nil; i++ {
		p = p.links[word[i]-'a']
	}
	return p != nil
}

func (this *Trie) StartsWith(prefix string) bool {
	p := this.head
	for i := 0; i < len(prefix) && p != nil; i++ {
		p = p.links[prefix[i]-'a']
	}
	return p != nil
}
