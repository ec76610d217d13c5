"""For each word alone, extend every path that spells its beginning by one letter at a time."""

Cell = tuple[int, int]


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[Cell]]:
        places: dict[str, list[Cell]] = {}
        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                places.setdefault(letter, []).append((r, c))
        answer = []
        for word in words:
            paths = [[cell] for cell in places.get(word[0], [])]
            for letter in word[1:]:
                paths = [
                    [*path, (r, c)]
                    for path in paths
                    for r, c in places.get(letter, [])
                    if (r, c) not in path and max(abs(r - path[-1][0]), abs(c - path[-1][1])) == 1
                ]
            if paths and len(word) > 2:
                answer.append(paths[-1])
        return answer
