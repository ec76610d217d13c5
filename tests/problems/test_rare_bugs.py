"""Kinds of wrong solution that LeetCode has accepted are rejected, with no help from a witness."""

from dataclasses import replace
from random import Random

import pytest

from judge.catalog import find_problem
from judge.judging import judge
from judge.kit.grids import cells
from judge.kit.look_alikes import elbows, same_hashes
from judge.languages import language_of
from judge.model.submission import Options
from judge.model.verdict import Verdict
from tests.samples import SAMPLES, switched
from tests.support import judge_file, judge_text, name_of, needing, shipped, slipped

# The bucketing of words by their last letter is in test_naming.py, as every_word_tested.
KINDS = [
    ("word_search/switched/visited_set", "cached_without_path"),
    ("word_search/switched/visited_set", "known_board_recognised"),
    ("word_search/switched/visited_set", "known_word_recognised"),
    ("word_search_ii/switched/prefix_table", "cached_without_path"),
    ("word_search_ii/switched/counted_objects", "cached_without_path"),
    ("word_search_ii/switched/counted_objects", "only_last_cell_barred"),
    ("word_search_ii/switched/counted_objects", "first_neighbour_only"),
    ("word_search_ii/switched/counted_objects", "prefix_counts_wrong"),
    ("path_with_maximum_gold/switched/returns_best", "tie_picks_the_worst"),
    ("path_with_maximum_gold/switched/returns_best", "two_sweeps"),
    ("path_with_maximum_gold/switched/returns_best", "rows_counted_by_columns"),
    ("unique_paths_iii/switched/visited_set", "needs_an_empty_cell"),
]

# The one reported input that is small enough for a family to generate.
REPORTED = {"grid": [[1, 2]]}


def without_reported_inputs(problem):
    def leaving_it_out(family):
        return replace(
            family, generate=lambda rng: (c for c in family.generate(rng) if c != REPORTED)
        )

    return replace(problem, mistakes=[], families=list(map(leaving_it_out, problem.families)))


@pytest.mark.parametrize(("name", "bug"), KINDS)
@pytest.mark.parametrize("seed", ["one", "two"])
@pytest.mark.slow
def test_the_families_catch_the_kind(name, bug, seed):
    problem = without_reported_inputs(find_problem(name.partition("/")[0]))
    source = switched(SAMPLES / f"{name}.py", bug)
    assert judge(problem, source, Options(seed, score=False)).verdict is Verdict.WA


@pytest.mark.parametrize("axis", ["row", "column"])
def test_a_flood_fill_that_wraps_round_by_one_cell_is_rejected(axis):
    text = shipped("surrounded_regions").read_text().replace(f"0 <= {axis} <", f"-1 <= {axis} <")
    assert judge_text("surrounded_regions", text, score=False).verdict.name == "WA"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/encodings/*")), ids=name_of)
def test_a_careless_encoding_is_rejected(path):
    needing(language_of(path))
    assert judge_file(path.parts[-3], path, seed="one", score=False).verdict is Verdict.WA


@pytest.mark.parametrize("change", ["+ 42", "- 7", "^ 21", "* -1 + 187"])
def test_a_mark_that_can_be_a_letter_is_rejected(change):
    text = f"""
def exist(board, word):
    def reads(r, c, at):
        if not (0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == word[at]):
            return False
        board[r][c] = chr(ord(word[at]) {change})
        steps = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
        found = at + 1 == len(word) or any(reads(*step, at + 1) for step in steps)
        board[r][c] = word[at]
        return found
    return any(reads(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))
"""
    outcomes = judge_text("word_search", text).outcomes
    assert [o.verdict for o in outcomes if o.family.name == "marks_as_letters"] == [Verdict.WA]


@pytest.mark.parametrize("modulus", [10**9 + 7, 998_244_353, 2**32, 2**61 - 1, 2**64])
@pytest.mark.parametrize("base", [26, 31, 131, 13_331])
@pytest.mark.parametrize("way", [1, -1])
def test_each_usual_rolling_hash_has_a_collision(base, modulus, way):
    def hashed(word):
        return sum(ord(c) * base**place for place, c in enumerate(word[::way])) % modulus

    pairs = [(word, other) for word, others in same_hashes(Random(1), 20) for other in others]
    assert any(word != other and hashed(word) == hashed(other) for word, other in pairs)


@pytest.mark.parametrize(("rows", "columns", "most"), [(6, 6, 15), (12, 12, 10), (3, 15, 25)])
def test_elbows_hold_two_cells_at_every_distance(rows, columns, most):
    def distances(cells):
        return {(a - c, b - d) for a, b in cells for c, d in cells}

    possible = {d for d in distances(cells(rows, columns)) if abs(d[0]) + abs(d[1]) < most}
    assert set().union(*map(distances, elbows(rows, columns, most))) == possible


@pytest.mark.slow
def test_maximum_xor_needs_every_number_of_its_longest_list():
    text = shipped("maximum_xor", "follow_up").read_text()
    cut = text.replace("        best = 0\n", "        best, nums = 0, nums[:100_000]\n")
    assert judge_text("maximum_xor", cut, score=False).verdict is Verdict.WA


@pytest.mark.parametrize(
    "hashing", ["(key * 31 + ord(c)) % (10**9 + 7)", "key * 131 + ord(c) & ONES"]
)
def test_found_words_that_are_told_apart_by_a_hash_are_rejected(hashing):
    text = shipped("word_search_ii").read_text()
    text = text.replace("return found", "return list({hashed(w): w for w in found}.values())")
    text += (
        f"ONES = 2**32 - 1\ndef hashed(word, key=0):\n for c in word: key = {hashing}\n return key"
    )
    failed = judge_text("word_search_ii", text, score=False).failed_test
    assert failed and failed.family.name == "colliding_words"


@pytest.mark.parametrize(
    ("slug", "start"),
    [
        ("word_search_ii", "if board[row][column] in root"),
        ("word_hunt", "if board[row][column] in root"),
        ("path_with_maximum_gold", "if grid[row][column]"),
    ],
)
def test_skipping_a_start_whose_neighbours_look_like_those_of_another_is_rejected(slug, start):
    grid = find_problem(slug).grids[0]
    new_look = f"""        looks = []

        def is_new(row, column):
            near = [(row + down, column + right) for down, right in [(0, 0), *STEPS]]
            looks.append([0 <= r < rows and 0 <= c < columns and {grid}[r][c] for r, c in near])
            return looks.count(looks[-1]) == 1

"""
    loop = "        for row in range(rows):"
    changes = f"{start}:", f"{start} and is_new(row, column):", loop, new_look + loop
    source = slipped(shipped(slug), *changes)
    assert judge(find_problem(slug), source, Options(score=False)).verdict is Verdict.WA


@pytest.mark.parametrize("line", ["top : top + 3", "left : left + 3"])
@pytest.mark.parametrize("seed", ["one", "two"])
@pytest.mark.slow
def test_a_sudoku_that_checks_only_two_lines_of_a_box_is_rejected(line, seed):
    source = slipped(shipped("sudoku_solver", "accepted/fewest_options_first"), line, f"{line} - 1")
    outcomes = judge_text("sudoku_solver", source.text, seed=seed).outcomes
    assert "two_ways_but_for_a_box" in [each.family.name for each in outcomes if each.failure]
