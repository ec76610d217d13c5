class StreamChecker:
    def __init__(self, words):
        go, hit = [[0] * 26], [False]
        for w in words:
            s = 0
            for ch in w:
                k = ord(ch) - 97
                if not go[s][k]:
                    go[s][k] = len(go)
                    go.append([0] * 26)
                    hit.append(False)
                s = go[s][k]
            hit[s] = True
        todo = deque((s, 0) for s in go[0] if s)
        while todo:
            s, back = todo.popleft()
            hit[s] = hit[s] or hit[back]
            for k in range(26):
                if go[s][k]:
                    todo.append((go[s][k], go[back][k]))
                else:
                    go[s][k] = go[back][k]
        self.go, self.hit, self.at = go, hit, 0

    def query(self, letter):
        self.at = self.go[self.at][ord(letter) - 97]
        return self.hit[self.at]
