// Package katas has a comment before its package clause.
package katas

import "slices"

func UniquePathsIII(g [][]int) int {
	var flat []int
	for _, row := range g {
		flat = append(flat, row...)
	}
	start := slices.Index(flat, 1)
	return walk(g, start/len(g[0]), start%len(g[0]), len(slices.DeleteFunc(flat, func(v int) bool { return v < 0 })))
}

func walk(g [][]int, r, c, left int) (ways int) {
	if r < 0 || c < 0 || r == len(g) || c == len(g[0]) || g[r][c] < 0 || (g[r][c] == 2 && left > 1) {
		return 0
	}
	was := g[r][c]
	if was == 2 {
		return 1
	}
	g[r][c] = -1
	for _, d := range []int{-1, 1} {
		ways += walk(g, r+d, c, left-1) + walk(g, r, c+d, left-1)
	}
	g[r][c] = was
	return
}
