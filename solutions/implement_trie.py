"""Implement Trie. The statement is in problems/implement_trie/README.md.

Judge this file with: nox -s judge -- implement_trie
"""


class Trie:
    def __init__(self) -> None:
        raise NotImplementedError

    def insert(self, word: str) -> None:
        raise NotImplementedError

    def search(self, word: str) -> bool:
        raise NotImplementedError

    def startsWith(self, prefix: str) -> bool:
        raise NotImplementedError
