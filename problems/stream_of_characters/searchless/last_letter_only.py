"""It only checks that some word ends with the letter."""


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.endings = {word[-1] for word in words}

    def query(self, letter: str) -> bool:
        return letter in self.endings
