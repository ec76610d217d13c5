# Implement Trie
#
# A trie (say "try"), or prefix tree, stores words letter by letter, so that words which begin
# alike share the nodes of their beginning. Write a class that works as one.
#
# - insert stores a word.
# - search says whether exactly this word has been stored.
# - startsWith says whether any stored word begins with this prefix. A word begins with itself.
#
# Each input makes a new, empty Trie, and then calls its methods in some order.
#
# Example:
#
#     call                answer
#     insert("card")
#     search("card")      True
#     search("car")       False     "car" only begins a word
#     startsWith("car")   True
#     insert("car")
#     search("car")       True
#     insert("cat")
#     search("card")      True      it is still there
#     startsWith("ard")   False     no word begins with "a"
#
# Bounds:
#
# - calls: 1 to 30,000
# - letters in a word or a prefix: 1 to 2,000
# - every letter is a to z


class Trie:
    def __init__(self) -> None:
        raise NotImplementedError

    def insert(self, word: str) -> None:
        raise NotImplementedError

    def search(self, word: str) -> bool:
        raise NotImplementedError

    def startsWith(self, prefix: str) -> bool:
        raise NotImplementedError
