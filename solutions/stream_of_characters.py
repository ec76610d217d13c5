# Stream of Characters
#
# You are given a list of words, and then letters arrive one at a time. After each letter, say
# whether the letters so far end with one of the words. Matches may overlap: a letter that is part
# of one match can also be part of the next.
#
# Each input builds a new StreamChecker and calls query once for each letter of its stream.
#
# Example:
#
# The words are ode, dex and code.
#
#     letter   c      o      d      e      x
#     answer   False  False  False  True   True
#                                   code   dex
#                                   ode
#
# Bounds:
#
# - words: 1 to 2,000
# - letters in a word: 1 to 200
# - letters in the stream: 1 to 40,000
# - every letter is a to z


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        raise NotImplementedError

    def query(self, letter: str) -> bool:
        raise NotImplementedError
