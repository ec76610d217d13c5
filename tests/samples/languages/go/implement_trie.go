type node struct {
	next [26]*node
	end  bool
}

type Trie struct {
	root *node
	all  []string
}

func Constructor() Trie {
	return Trie{root: &node{}}
}

func (this *Trie) Insert(word string) {
	if bug("words_scanned") {
		this.all = append(this.all, word)
		return
	}
	at := this.root
	for _, ch := range word {
		if at.next[ch-'a'] == nil {
			at.next[ch-'a'] = &node{}
		}
		at = at.next[ch-'a']
	}
	at.end = true
}

func (this *Trie) Search(word string) bool {
	if bug("words_scanned") {
		return slices.Contains(this.all, word)
	}
	at := this.walk(word)
	return at != nil && at.end
}

func (this *Trie) StartsWith(prefix string) bool {
	if bug("words_scanned") {
		for _, w := range this.all {
			if strings.HasPrefix(w, prefix) {
				return true
			}
		}
		return false
	}
	return this.walk(prefix) != nil
}

func (this *Trie) walk(text string) *node {
	at := this.root
	for i := 0; at != nil && i < len(text); i++ {
		at = at.next[text[i]-'a']
	}
	return at
}

/**
 * The type is used like this:
 * trie := Constructor();
 * trie.Insert(word);
 * stored := trie.Search(word);
 * begun := trie.StartsWith(prefix);
 */
