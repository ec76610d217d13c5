class Node:
    def __init__(self):
        self.next, self.flag = {}, False

class StreamChecker:
    def __init__(self, words):
        self.head = self.at = Node()
        self.log = []
        for w in words:
            n = self.head
            for ch in w if bug("one_match_followed") or bug("words_not_reversed") else w[::-1]:
                n = n.next.setdefault(ch, Node())
            n.flag = not n.flag if bug("duplicate_word_cancels") else True

    def query(self, letter):
        if bug("one_match_followed"):
            self.at = self.at.next.get(letter, self.head)
            return self.at.flag
        self.log.append(letter)
        n, i = self.head, len(self.log) - 1
        while i >= bug("first_letter_skipped") and self.log[i] in n.next:
            n, i = n.next[self.log[i]], i - 1
            if n.flag and not bug("only_deepest_node_checked"):
                break
        if n.flag and bug("match_uses_up_letters"):
            self.log = []
        return n.flag
