from collections import Counter


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        wanted = set(words)
        # how many unfound words begin with each prefix
        prefixes = Counter()
        for word in words:
            for end in range(1, len(word) + 1):
                prefixes[word[:end]] += 1

        R, C = len(board), len(board[0])
        busy = [[False] * C for _ in range(R)]
        output = []

        def grow(r, c, text):
            text += board[r][c]
            if not prefixes.get(text):
                return
            if text in wanted:
                output.append(text)
                wanted.discard(text)
                for size in range(1, len(text) + 1):
                    prefixes[text[:size]] -= 1
            busy[r][c] = True
            for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                a, b = r + dr, c + dc
                if 0 <= a < R and 0 <= b < C and not busy[a][b]:
                    grow(a, b, text)
            busy[r][c] = False

        for r in range(R):
            for c in range(C):
                grow(r, c, "")
        return output
