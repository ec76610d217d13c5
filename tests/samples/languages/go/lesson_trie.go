package main

import "fmt"

type Trie struct {
	children map[rune]*Trie
	end      bool
}

func NewTrie() *Trie {
	return &Trie{children: map[rune]*Trie{}}
}

func (t *Trie) Insert(word string) {
	for _, letter := range word {
		if t.children[letter] == nil {
			t.children[letter] = NewTrie()
		}
		t = t.children[letter]
	}
	t.end = true
}

func (t *Trie) walk(text string) *Trie {
	for _, letter := range text {
		if t = t.children[letter]; t == nil {
			break
		}
	}
	return t
}

func (t *Trie) Search(word string) bool {
	at := t.walk(word)
	return at != nil && at.end
}

func (t *Trie) StartsWith(prefix string) bool {
	return t.walk(prefix) != nil
}

func main() {
	trie := NewTrie()
	trie.Insert("code")
	fmt.Println(trie.Search("cod"), trie.StartsWith("cod"))
}
