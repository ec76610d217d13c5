"""Each kind of edit, before and after: it turns a slip in a correct file back into that file."""

import re
from pathlib import Path

import pytest

from judge.diagnosis.repair.candidates import editor_for
from judge.diagnosis.repair.edits import KINDS, edits_of
from judge.diagnosis.syntax.code import Code
from judge.languages import language_of
from tests.support import problem_of

CALLS = (
    "word_search",
    ".py",
    """\
class Solution:
    def exist(self, board, word):
        self.board, self.word, self.used = board, word, set()
        return any(self.walk(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))

    def walk(self, r, c, k):
        if k == len(self.word):
            return True
        if r < 0 or c < 0 or r >= len(self.board) or c >= len(self.board[0]):
            return False
        if self.board[r][c] != self.word[k] or (r, c) in self.used:
            return False
        self.used.add((r, c))
        found = (self.walk(r + 1, c, k + 1) or self.walk(r - 1, c, k + 1) or
            self.walk(r, c + 1, k + 1) or self.walk(r, c - 1, k + 1))
        self.used.remove((r, c))
        return found
""",
)
LOOP = (
    "word_search",
    ".py",
    """\
def exist(board, word):
    rows, columns = len(board), len(board[0])
    def walk(r, c, k):
        if r < 0 or c < 0:
            return False
        if r >= rows or c >= columns or board[r][c] != word[k]:
            return False
        if k == len(word) - 1:
            return True
        board[r][c] = "#"
        for dr, dc in [(0, 1), (1, 0), (-1, 0), (0, -1)]:
            if walk(r + dr, c + dc, k + 1):
                return True
        board[r][c] = word[k]
        return False
    for i in range(rows):
        for j in range(columns):
            if walk(i, j, 0):
                return True
    return False
""",
)
STEPS = (
    "path_with_maximum_gold",
    ".py",
    """\
def getMaximumGold(grid):
    best, seen = 0, set()
    def dig(r, c, gold):
        nonlocal best
        best = max(best, gold)
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] and (y, x) not in seen:
                seen.add((y, x))
                dig(y, x, gold + grid[y][x])
                seen.remove((y, x))
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j]:
                seen.add((i, j))
                dig(i, j, grid[i][j])
                seen.remove((i, j))
    return best
""",
)
TRIE = (
    "word_search_ii",
    ".py",
    """\
class Node:
    def __init__(self):
        self.below = {}
        self.word = None

def findWords(board, words):
    root, found = Node(), []
    for word in words:
        at = root
        for letter in word:
            if letter not in at.below:
                at.below[letter] = Node()
            at = at.below[letter]
        at.word = word
    def walk(r, c, node):
        letter = board[r][c]
        if letter not in node.below:
            return
        node = node.below[letter]
        if node.word:
            found.append(node.word)
            node.word = None
        board[r][c] = "#"
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if not (0 <= y < len(board) and 0 <= x < len(board[0])):
                continue
            walk(y, x, node)
        board[r][c] = letter
    for r in range(len(board)):
        for c in range(len(board[0])):
            walk(r, c, root)
    return found
""",
)
PATHS = (
    "maze_paths",
    ".py",
    """\
def allPaths(maze, start, goal):
    paths, path = [], []
    seen = [[False] * len(maze[0]) for _ in range(len(maze))]
    def walk(r, c):
        path.append([r, c])
        if [r, c] == goal:
            paths.append(path[:])
""",
)
COUNTS = (
    "increasing_paths",
    ".py",
    """\
def countPaths(grid):
    @cache
    def count(r, c):
        total = 1
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] > grid[r][c]:
                total += count(y, x)
        return total
    answer = sum(count(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
    return answer % 1000000007
""",
)
STREAM = (
    "stream_of_characters",
    ".py",
    """\
class StreamChecker:
    def __init__(self, words):
        self.root, self.letters = {}, deque()
        for word in words:
            node = self.root
            for letter in reversed(word):
                node = node.setdefault(letter, {})
            node["$"] = True

    def query(self, letter):
        self.letters.appendleft(letter)
        return "$" in self.root
""",
)
FILL = (
    "surrounded_regions",
    ".py",
    """\
def fill(r, c):
    fill(r + 1, c)
    fill(r - 1, c)
    fill(r, c + 1)
    fill(r, c - 1)
""",
)
NODES = (
    "implement_trie",
    ".cpp",
    """\
struct Node {
    Node* below[26] = {};
    bool ends = false;
};
class Trie {
    void mark(vector<int>& counts) { counts[0] = 1; }
};
""",
)

# By kind: a correct file, a piece of it, and the slip in the place of that piece.
ROUNDS = (
    "rotting_oranges",
    ".py",
    """\
def orangesRotting(grid):
    latest, fresh, minutes = sources(grid), targets(grid), 0
    while latest and fresh:
        latest, minutes = beside(latest) & fresh, minutes + 1
        for cell in latest:
            fresh.remove(cell)
    return minutes
""",
)
SLIPS = {
    "stopping_tests": (ROUNDS, "latest and fresh:", "latest:"),
    "unmarks": (CALLS, "        self.used.remove((r, c))\n", ""),
    "marks": (CALLS, "        self.used.add((r, c))\n", ""),
    "shared": (
        TRIE,
        "    def __init__(self):\n        self.below = {}\n",
        "    below = {}\n    def __init__(self):\n",
    ),
    "hidden": (STEPS, "        nonlocal best\n", ""),
    "references": (NODES, "vector<int>&", "vector<int>"),
    "first_values": (NODES, "below[26] = {}", "below[26]"),
    "caches": (STEPS, "    def dig", "    @cache\n    def dig"),
    "receivers": (CALLS, "any(self.walk", "any(walk"),
    "brackets": (TRIE, "at.below[letter] = Node()", "at.below[letter] = Node"),
    "arguments": (LOOP, "walk(i, j, 0)", "walk(i, j)"),
    "comparisons": (LOOP, "r >= rows", "r > rows"),
    "arithmetic": (STEPS, "gold + grid", "gold - grid"),
    "off_by_one": (LOOP, "len(word) - 1", "len(word)"),
    "chains": (LOOP, "r < 0 or c < 0", "r < 0 and c < 0"),
    "negations": (TRIE, "if node.word:", "if not node.word:"),
    "branches": (LOOP, "        if k == len", "        elif k == len"),
    "pitfalls": (
        PATHS,
        "[[False] * len(maze[0]) for _ in range(len(maze))]",
        "[[False] * len(maze[0])] * len(maze)",
    ),
    "synonyms": (STREAM, "appendleft", "append"),
    "copies": (PATHS, "path[:]", "path"),
    "reversals": (STREAM, "reversed(word)", "word"),
    "listed_directions": (LOOP, ", (0, -1)]", "]"),
    "called_directions": (CALLS, " or self.walk(r, c - 1, k + 1)", ""),
    "constants": (LOOP, "walk(i, j, 0)", "walk(i, j, 1)"),
    "expressions": (LOOP, "c >= columns", "c >= rows"),
    "misspellings": (TRIE, "at.word = word", "at.words = word"),
    "other_cells": (STEPS, "gold + grid[y][x]", "gold + grid[r][c]"),
    "swaps": (LOOP, "walk(i, j, 0)", "walk(i, 0, j)"),
    "assignments": (COUNTS, "total += count", "total = count"),
    "dropped_results": (COUNTS, "total += count", "count"),
    "returns": (
        LOOP,
        "if walk(i, j, 0):\n                return True",
        "return walk(i, j, 0)",
    ),
    "overflows": (COUNTS, " % 1000000007", ""),
    "moves": (TRIE, "        at.word = word", "            at.word = word"),
    "exits": (TRIE, "continue", "break"),
    "removals": (TRIE, "node.word = None\n", "node.word = None\n            return\n"),
    "guards": (LOOP, "        if r < 0 or c < 0:\n            return False\n", ""),
    "base_cases": (CALLS, "        if k == len(self.word):\n            return True\n", ""),
    "existing_children": (TRIE, "if letter not in at.below:\n                ", ""),
    "further_tests": (STEPS, " and (y, x) not in seen", ""),
    "words_taken": (TRIE, "            node.word = None\n", ""),
    "updates": (TRIE, "            at = at.below[letter]\n", ""),
}


def editor_of(slug, suffix, text):
    problem = problem_of(slug)
    return editor_for(Code(text, language_of(Path(f"a{suffix}")), problem.signature), problem)


def test_each_example_is_of_a_kind_that_exists():
    assert set(SLIPS) == {kind.__name__ for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_a_kind_of_edit_undoes_its_slip(kind):
    (slug, suffix, after), piece, slip = SLIPS[kind.__name__]
    assert after.count(piece) == 1
    editor = editor_of(slug, suffix, after.replace(piece, slip))
    assert after in [editor.code.tree.replacing(each.changes) for each in kind(editor) if each]


@pytest.mark.parametrize(
    ("sample", "piece", "slip"),
    [
        (FILL, "c - 1)\n", "c - 1)\n    fill(r + 1, c + 1)\n    fill(r - 1, c - 1)\n"),
        (STREAM, 'return "$" in self.root', "return True"),
        (LOOP, "        if k == len(word) - 1:\n            return True\n", ""),
    ],
)
def test_a_slip_is_undone_by_some_kind(sample, piece, slip):
    slug, suffix, after = sample
    editor = editor_of(slug, suffix, after.replace(piece, slip))
    assert after in [editor.code.tree.replacing(each.changes) for each in edits_of(editor)]


def test_no_edit_stores_into_the_modulus():
    """In a compiled language, that would change it for every variant that is tried later."""
    slug, suffix, text = COUNTS
    editor = editor_of(slug, suffix, "MOD = 1000000007\n" + text.replace("1000000007", "MOD"))
    texts = [editor.code.tree.replacing(each.changes) for each in edits_of(editor)]
    assert not [each for each in texts if re.search(r" MOD [+-]?= ", each)]


def test_a_slip_that_is_made_twice_is_one_edit():
    slug, suffix, after = LOOP
    editor = editor_of(slug, suffix, after.replace(">=", ">"))
    assert after in [editor.code.tree.replacing(each.changes) for each in edits_of(editor)]


def test_a_letter_that_matches_nothing_is_corrected_before_its_test_is_turned_round():
    after = 'def solve(board):\n    if board[0][0] == "O":\n        board[0][0] = "X"\n'
    editor = editor_of("surrounded_regions", ".py", after.replace('"O"', '"0"'))
    texts = [editor.code.tree.replacing(each.changes) for each in edits_of(editor)]
    assert texts.index(after) < texts.index(after.replace('== "O"', '!= "0"'))
