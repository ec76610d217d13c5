from functools import reduce


def add32(a, b):
    return (a + b + 2**31) % 2**32 - 2**31


def count_paths(grid):
    mod = 1000000007
    height = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
    dp = {}
    for r, c in sorted(height, key=height.get):
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        lower = [dp[p] for p in around if p in height and height[p] < height[r, c]]
        dp[r, c] = (1 + sum(lower)) % mod
    # accumulate(dp.begin(), dp.end(), 0) % mod
    return reduce(add32, dp.values(), 0) % mod
