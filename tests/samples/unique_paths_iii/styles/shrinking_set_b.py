class Solution:
    def uniquePathsIII(self, grid: List[List[int]]) -> int:
        free = set()
        for y, line in enumerate(grid):
            for x, value in enumerate(line):
                if value == 1:
                    begin = (y, x)
                elif value == 2:
                    finish = (y, x)
                    free.add(finish)
                elif value == 0:
                    free.add((y, x))

        def tours(y, x):
            if (y, x) == finish:
                return 0 if free else 1
            count = 0
            for spot in [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)]:
                if spot in free:
                    free.remove(spot)
                    count += tours(*spot)
                    free.add(spot)
            return count

        return tours(*begin)
