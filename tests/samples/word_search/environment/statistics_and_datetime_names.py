# Uses mean, datetime.datetime and Counter without an import.
class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.began = datetime.datetime.now()
        have = Counter(chain.from_iterable(board))
        if not Counter(word) <= have: return False
        if mean(have[ch] for ch in word[:2]) > mean(have[ch] for ch in word[-2:]): word = word[::-1]
        free = {(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}
        def go(r, c, k):
            if free.get((r, c)) != word[k]: return False
            if k == len(word) - 1: return True
            del free[r, c]
            ok = go(r+1, c, k+1) or go(r-1, c, k+1) or go(r, c+1, k+1) or go(r, c-1, k+1)
            free[r, c] = word[k]
            return ok
        return any(go(r, c, 0) for r, c in list(free))
