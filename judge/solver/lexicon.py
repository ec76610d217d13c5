"""A list of words, and a trie over it that grows only where a search goes.

A whole trie of 250,000 words is slow to build, and one board looks at a hundredth of it.
"""

import gzip
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import Any

from judge.model.errors import CannotJudge
from judge.system.disk import read_within
from judge.system.text import decode

SHORTEST, LONGEST = 3, 64
MAX_LIST_BYTES = 16 * 2**20
SHIPPED = Path(__file__).with_name("words") / "scowl.txt.gz"

Node = dict[str, Any]
"""Its children by letter. At END is its word or, until it is opened, its stretch of the list."""
END = ""

_AFTER = {chr(code): chr(code + 1) for code in range(ord("a"), ord("z") + 1)}


class Lexicon:
    def __init__(self, words: list[str]) -> None:
        """They must be sorted, and of a to z. Repeats do no harm."""
        self.words = words
        self.root: Node = {END: (0, len(words), 0)}
        self._lock = Lock()
        self.open(self.root)

    def open(self, node: Node) -> str | None:
        """Give the node its children, if it lacks them. Returns its word."""
        with self._lock:
            ending: tuple[int, int, int] | str | None = node.get(END)
            if not isinstance(ending, tuple):
                return ending
            words, (low, high, depth) = self.words, ending
            word = words[low] if len(words[low]) == depth else None
            prefix = words[low][:depth]
            low = bisect_right(words, prefix, low, high)
            while low < high:
                letter = words[low][depth]
                end = bisect_left(words, prefix + _AFTER[letter], low, high)
                node[letter], low = {END: (low, end, depth + 1)}, end
            # Last, so that another thread that sees the node open sees all its children.
            if word:
                node[END] = word
            else:
                del node[END]
            return word


@dataclass(frozen=True)
class WordList:
    lexicon: Lexicon
    skipped: int = 0


def load_words(path: Path | None) -> WordList:
    if path is None:
        return WordList(Lexicon(gzip.decompress(SHIPPED.read_bytes()).decode().split()))
    lines = decode(read_within(path, MAX_LIST_BYTES, "shorten it")).lower().split("\n")
    entries = list(filter(None, map(str.strip, lines)))
    words = [e for e in entries if SHORTEST <= len(e) <= LONGEST and e.isascii() and e.isalpha()]
    if not words:
        raise CannotJudge(
            f"{path} holds no word of {SHORTEST} to {LONGEST} letters a to z; "
            "it must be plain text, with one word on each line"
        )
    words.sort()
    return WordList(Lexicon(words), len(entries) - len(words))
