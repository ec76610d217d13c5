class Solution(object):
	def exist(self, board, word):
		"""
		:type board: List[List[str]]
		:type word: str
		:rtype: bool
		"""
		for i in range(len(board)):
			for j in range(len(board[0])):
				if board[i][j] == word[0] and self.search(board, i, j, word[1:]):
					return True
		return False

	# (i, j) already matches; rest is what is left to find
	def search(self, board, i, j, rest):
		if not rest:
			return True
		letter = board[i][j]
		board[i][j] = "*"
		for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
			x, y = i + di, j + dj
			if 0 <= x < len(board) and 0 <= y < len(board[0]) and board[x][y] == rest[0]:
				if self.search(board, x, y, rest[1:]):
					return True
		board[i][j] = letter
		return False
