"""Each query compares every word with the end of the stream.

Looks right: It is the statement turned into code, and each comparison is quick. Grouping the words
    by last letter only helps until they share one.
Hint: Words that end alike are compared with the same letters again and again. How could one
    comparison rule out many words at once?
Verdict: TLE
Test: many_near_misses
"""


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.longest = max(map(len, words))
        self.recent = ""

    def query(self, letter: str) -> bool:
        self.recent = (self.recent + letter)[-self.longest :]
        return any(self.recent.endswith(word) for word in self.words)
