import time

time.sleep(2.5)


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        return False
