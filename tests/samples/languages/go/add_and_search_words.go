type WordDictionary struct {
	next [26]*WordDictionary
	end  bool
	all  []string
}

func Constructor() WordDictionary {
	return WordDictionary{}
}

func (this *WordDictionary) AddWord(word string) {
	if bug("words_scanned") {
		this.all = append(this.all, word)
		return
	}
	for _, ch := range word {
		if this.next[ch-'a'] == nil {
			this.next[ch-'a'] = &WordDictionary{}
		}
		this = this.next[ch-'a']
	}
	this.end = true
}

func (this *WordDictionary) Search(word string) bool {
	for _, w := range this.all {
		i := 0
		for len(w) == len(word) && i < len(w) && (word[i] == '.' || word[i] == w[i]) {
			i++
		}
		if i == len(word) {
			return true
		}
	}
	if word == "" {
		return this.end
	}
	for k, child := range this.next {
		if child != nil && (word[0] == '.' || int(word[0]-'a') == k) && child.Search(word[1:]) {
			return true
		}
	}
	return false
}
