"""Stream of Characters. The statement is in problems/stream_of_characters/README.md.

Judge this file with: nox -s judge -- stream_of_characters
"""


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        raise NotImplementedError

    def query(self, letter: str) -> bool:
        raise NotImplementedError
