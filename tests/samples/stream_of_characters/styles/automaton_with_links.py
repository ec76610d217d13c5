from collections import deque


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.goto = [{}]
        self.accept = [False]
        for word in words:
            state = 0
            for ch in word:
                if ch not in self.goto[state]:
                    self.goto[state][ch] = len(self.goto)
                    self.goto.append({})
                    self.accept.append(False)
                state = self.goto[state][ch]
            self.accept[state] = True

        self.fail = [0] * len(self.goto)
        queue = deque(self.goto[0].values())
        while queue:
            state = queue.popleft()
            for ch, child in self.goto[state].items():
                link = self.step(self.fail[state], ch)
                self.fail[child] = link
                self.accept[child] |= self.accept[link]
                queue.append(child)
        self.state = 0

    def step(self, state, ch):
        while state != 0 and ch not in self.goto[state]:
            state = self.fail[state]
        return self.goto[state].get(ch, 0)

    def query(self, letter: str) -> bool:
        self.state = self.step(self.state, letter)
        return self.accept[self.state]
