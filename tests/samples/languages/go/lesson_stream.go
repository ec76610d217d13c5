package main

import "fmt"

type trie struct {
	children map[rune]*trie
	end      bool
}

type StreamChecker struct {
	root   *trie
	recent []rune
}

func NewStreamChecker(words []string) *StreamChecker {
	root := &trie{children: map[rune]*trie{}}
	for _, word := range words {
		at, letters := root, []rune(word)
		for i := len(letters) - 1; i >= 0; i-- {
			if at.children[letters[i]] == nil {
				at.children[letters[i]] = &trie{children: map[rune]*trie{}}
			}
			at = at.children[letters[i]]
		}
		at.end = true
	}
	return &StreamChecker{root: root}
}

func (s *StreamChecker) query(letter rune) bool {
	s.recent = append(s.recent, letter)
	for i, at := len(s.recent)-1, s.root; i >= 0; i-- {
		if at = at.children[s.recent[i]]; at == nil || at.end {
			return at != nil
		}
	}
	return false
}

func main() {
	fmt.Println(NewStreamChecker([]string{"ode"}).query('o'))
}
