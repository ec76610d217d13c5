"""The figures that the lesson quotes, recomputed with the shipped solutions."""

from collections import deque

from support import shipped

from judge.catalog import load_module

CATS = ["cat", "cats", "care", "core", "cord", "dent", "tent", "rent", "tea", "seat"]


def solution(slug, name="reference"):
    return load_module(shipped(slug, name)).Solution()


def find_words(name, rows, words):
    """The words in the order met, and the number of cells stepped on."""
    steps = 0

    class Row(list):
        def __setitem__(self, column, letter):
            nonlocal steps
            steps += letter == "#"
            super().__setitem__(column, letter)

    return solution("word_search_ii", name).findWords(list(map(Row, rows)), words), steps


def test_word_search_on_the_lessons_board():
    exist = solution("word_search").exist
    board = [list(row) for row in ("ABCE", "SFCS", "ADEE")]
    assert [exist(board, word) for word in ("SEE", "ABCCED", "ABCB")] == [True, True, False]


def test_a_maze_with_a_wall_in_the_centre_has_two_paths():
    any_path = solution("unique_paths_iii", "mistakes/cells_left_unvisited")
    assert any_path.uniquePathsIII([[1, 0, 0], [0, -1, 0], [0, 0, 2]]) == 2


def test_the_order_in_which_words_are_met():
    found, _ = find_words("reference", ["cats", "orea", "dent"], CATS)
    assert found == ["core", "care", "cat", "cats", "tent", "tea", "rent", "dent"]


def test_a_mark_not_cleared_reports_eleven():
    found, _ = find_words("mistakes/mark_not_cleared", ["cats", "orea", "dent"], CATS)
    assert len(found) == 11
    assert {word for word in found if found.count(word) == 2} == {"care", "core", "rent"}


def test_a_cell_not_given_back_reports_three():
    found, _ = find_words("mistakes/cell_not_given_back", ["cats", "orea", "dent"], CATS)
    assert sorted(found) == ["cat", "cats", "core"]


def test_cutting_takes_4856_steps_down_to_8():
    board, words = ["aaaa"] * 4, ["a" * n for n in range(1, 9)]
    assert find_words("mistakes/found_words_kept", board, words) == (words, 4_856)
    assert find_words("reference", board, words) == (words, 8)


def test_one_trie_against_one_search_for_each_word():
    x = 11

    def draw():
        nonlocal x
        x = x * 48271 % 2147483647
        return x

    def text(length):
        return "".join("abcdefgh"[draw() % 8] for _ in range(length))

    board = [text(32) for _ in range(32)]
    words = list(dict.fromkeys(text(4 + draw() % 5) for _ in range(5_000)))
    together, trie_steps = find_words("mistakes/found_words_kept", board, words)
    apart, separate_steps = find_words("mistakes/one_search_per_word", board, words)
    assert sorted(together) == sorted(apart)
    assert (len(words), len(together)) == (4_891, 2_454)
    assert (separate_steps, trie_steps) == (718_589, 55_040)


def test_the_reversed_trie_reads_only_a_few_letters():
    reads = []

    class Counting(deque):
        def __iter__(self):
            reads.append(0)
            for letter in super().__iter__():
                reads[-1] += 1
                yield letter

    checker = load_module(shipped("stream_of_characters")).StreamChecker(["ode", "dex", "code"])
    checker.recent = Counting()
    assert list(map(checker.query, "codex")) == [False, False, False, True, True]
    assert reads == [1, 1, 1, 3, 3]
