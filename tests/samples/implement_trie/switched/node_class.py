class Node:
    def __init__(self):
        self.next, self.flag = {}, False

class Trie:
    def __init__(self):
        self.root, self.answers = Node(), {}

    def insert(self, word):
        n = self.root
        for ch in word[:-1] if bug("last_letter_dropped") else word:
            if bug("longer_word_clears_flag"):
                n.flag = False
            if ch not in n.next:
                n.next[ch] = Node()
            n = n.next[ch]
        n.flag = not n.flag if bug("second_insert_toggles") else True
        if not bug("stale_answers"):
            self.answers.clear()

    def walk(self, text):
        n = self.root
        for ch in text:
            n = n.next.get(ch)
            if n is None:
                break
        return n

    def search(self, word):
        if word not in self.answers:
            n = self.walk(word)
            self.answers[word] = n is not None and (not n.next if bug("only_leaves_are_words") else n.flag)
        return self.answers[word]

    def startsWith(self, prefix):
        n = self.walk(prefix)
        return n is not None and not (bug("whole_word_is_no_prefix") and n.flag)
