class Log:
    """It returns one list every time, and then changes it."""

    def __init__(self, first, second):
        self.last = [first, second]

    def push(self, number):
        self.last[:] = self.last[1], number
        return self.last
