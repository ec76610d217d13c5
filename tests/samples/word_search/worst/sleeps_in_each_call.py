import time


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        time.sleep(0.4)
        return False
