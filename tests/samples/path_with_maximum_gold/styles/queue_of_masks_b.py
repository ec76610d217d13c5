class Solution:
	def getMaximumGold(self, grid: List[List[int]]) -> int:
		rows, cols = len(grid), len(grid[0])
		richest = 0
		for sr in range(rows):
			for sc in range(cols):
				if grid[sr][sc] == 0:
					continue
				# (row, col, gold so far, bitmask of used cells)
				todo = [(sr, sc, grid[sr][sc], 1 << (sr * cols + sc))]
				while todo:
					r, c, gold, used = todo.pop()
					if gold > richest:
						richest = gold
					for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
						if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc]:
							flag = 1 << (nr * cols + nc)
							if not used & flag:
								todo.append((nr, nc, gold + grid[nr][nc], used | flag))
		return richest
