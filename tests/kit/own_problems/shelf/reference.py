class Shelf:
    def __init__(self, room, name):
        self.room, self.name, self.kept, self.seen = room, name, [], []

    def put(self, key, words):
        self.seen += words
        if len(self.kept) < self.room:
            self.kept.append(key)
        return "ignored"

    def clear(self):
        self.kept.clear()

    def keys(self):
        return self.kept

    def words(self):
        return self.seen

    def flip(self, flags):
        return [not flag for flag in flags]

    def pick(self, text, at, wanted, other):
        return text[at] if wanted else other

    def ragged(self, rows):
        return rows[::-1]

    def turn(self, cell):
        return cell[1], cell[0]

    def count(self, cells):
        return len(cells)

    def label(self):
        return self.name
