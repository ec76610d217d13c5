from collections import defaultdict


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        where = defaultdict(set)
        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                where[letter].add((r, c))
        if any(word.count(ch) > len(where[ch]) for ch in word):
            return False

        route = []

        def follow(cell):
            route.append(cell)
            if len(route) == len(word):
                return True
            r, c = cell
            wanted = where[word[len(route)]]
            for step in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                if step in wanted and step not in route:
                    if follow(step):
                        return True
            route.pop()
            return False

        return any(follow(cell) for cell in sorted(where[word[0]]))
