class Trie:
    def __init__(self):
        self.tree = self.cursor = {}

    def insert(self, word):
        at = self.cursor if bug("insert_resumes_at_last_word") else self.tree
        for ch in word:
            fresh = ch not in at
            at = at.setdefault(ch, {})
        if bug("shorter_word_cuts_branch"):
            at.clear()
        if fresh or not bug("flag_only_on_new_node"):
            at["."] = True
        self.cursor = at

    def search(self, word):
        at = self.tree
        for ch in word:
            if bug("search_stops_at_first_word") and "." in at:
                return True
            if bug("search_adds_nodes"):
                at.setdefault(ch, {})
            if ch not in at:
                return False
            at = at[ch]
        return "." in at

    def startsWith(self, prefix):
        at = self.tree
        for ch in prefix:
            if ch in at:
                at = at[ch]
            elif not bug("missing_letter_skipped"):
                return False
        return at is not self.tree
