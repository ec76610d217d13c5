"""The oracle: keep the whole stream, and ask whether it ends with any word."""


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.words = tuple(words)
        self.stream = ""

    def query(self, letter: str) -> bool:
        self.stream += letter
        return self.stream.endswith(self.words)
