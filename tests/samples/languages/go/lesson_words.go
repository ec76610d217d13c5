package main

import (
	"fmt"
	"strings"
)

type trie struct {
	children map[byte]*trie
	word     string
}

func findWords(rows []string, words []string) []string {
	root, found := &trie{children: map[byte]*trie{}}, []string{}
	for _, word := range words {
		at := root
		for _, letter := range []byte(word) {
			if at.children[letter] == nil {
				at.children[letter] = &trie{children: map[byte]*trie{}}
			}
			at = at.children[letter]
		}
		at.word = word
	}
	grid, n := []byte(strings.Join(rows, "")), len(rows[0])
	var visit func(r, c int, up *trie)
	visit = func(r, c int, up *trie) {
		if r < 0 || c < 0 || r >= len(rows) || c >= n || up.children[grid[r*n+c]] == nil {
			return
		}
		letter := grid[r*n+c]
		at := up.children[letter]
		if at.word != "" {
			found, at.word = append(found, at.word), ""
		}
		grid[r*n+c] = '#'
		for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			visit(r+d[0], c+d[1], at)
		}
		grid[r*n+c] = letter
		if len(at.children) == 0 {
			delete(up.children, letter)
		}
	}
	for i := range grid {
		visit(i/n, i%n, root)
	}
	return found
}

func main() {
	fmt.Println(findWords([]string{"cats", "orea"}, []string{"cat"}))
}
