import re


class WordDictionary:
    def __init__(self):
        self.text = "#"

    def addWord(self, word):
        self.text += word + "#"

    def search(self, word):
        return re.search("#" + word.replace(".", "[a-z]") + "#", self.text) is not None
