"""No trie: a table counts the unfound words that start with each prefix. No recursion either."""

from collections import Counter


def prefixes(word: str) -> list[str]:
    return [word[:end] for end in range(1, len(word) + 1)]


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        letter_at = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
        wanted = Counter(prefix for word in words for prefix in prefixes(word))
        unfound = set(words)
        stack = [(letter, [cell]) for cell, letter in letter_at.items()]
        while stack:
            spelled, path = stack.pop()
            if spelled in unfound:
                unfound.remove(spelled)
                wanted.subtract(prefixes(spelled))
            if wanted.get(spelled):
                r, c = path[-1]
                for cell in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
                    if cell in letter_at and cell not in path:
                        stack.append((spelled + letter_at[cell], [*path, cell]))
        return [word for word in words if word not in unfound]
