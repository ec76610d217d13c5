class Solution:
    def combinationSum(self, candidates, target):
        seen = set()

        def dfs(left, path):
            if left == 0:
                seen.add(tuple(sorted(path)))
            for c in candidates:
                if c <= left:
                    dfs(left - c, [*path, c])

        dfs(target, [])
        return [list(t) for t in seen]
