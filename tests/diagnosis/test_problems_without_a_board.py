"""Problems without a board to walk on: their answers, their smallest inputs and their traces."""

import re

import pytest

from judge.model.verdict import Verdict
from judge.report.terminal import plain_report
from tests.samples import solution
from tests.support import diagnose, judge_text, kata, shipped


def test_subsets_may_be_a_set_of_frozen_sets():
    text = """def subsets(nums):
    return {frozenset(pick) for size in range(11) for pick in combinations(nums, size)}"""
    assert judge_text("subsets", text).verdict is Verdict.AC


def test_a_way_in_another_order_is_called_repeated():
    path = shipped("combination_sum", "mistakes/repeats_in_another_order")
    result = diagnose("combination_sum", path)
    assert result.failure.message == "Repeated: [2, 3]."
    assert result.snippet.startswith("assert sorted(map(sorted, Solution().combinationSum(")


def test_an_answer_that_is_a_list_of_boards_is_drawn_with_the_missing_one_first():
    report = plain_report(diagnose("n_queens", shipped("n_queens", "mistakes/first_board_only")))
    assert "  expected    . . Q .    . Q . .\n" in report
    assert "  got         . Q . .\n" in report


@pytest.mark.slow
def test_a_sudoku_is_reduced_by_filling_cells_in():
    text = shipped("sudoku_solver").read_text()
    text = text.replace("        fill(0)", "        if len(empty) < 15:\n            fill(0)")
    source = judge_text("sudoku_solver", text).source
    result = diagnose("sudoku_solver", source)
    assert sum(row.count(".") for row in result.failure.case["board"]) == 15
    assert result.problem.objection(result.failure.case) is None


@pytest.mark.parametrize(
    ("slug", "name", "case", "rows"),
    [
        ("subsets", "reference", "nums=[4, 7]", ["path is [4]", "path is [4, 7]", "path is [4]"]),
        ("n_queens", "accepted/board_scanned", "n=2", ['board[0][0] is "Q"', 'board[0][0] is "."']),
    ],
)
def test_the_trace_shows_each_choice_and_its_undoing(slug, name, case, rows, tmp_path):
    lines = kata("trace", slug, shipped(slug, name), "--case", case, cwd=tmp_path).stdout
    shown = [line.partition("now ")[2] for line in lines.splitlines() if "  now " in line]
    assert shown[: len(rows)] == rows


@pytest.mark.parametrize(
    ("slug", "mistake", "code", "complaint"),
    [
        ("permutations", "number_not_freed", "used[place] = True", "changes `used`, and nothing"),
        ("search_suggestions", "goes_on_after_a_miss", "if letter in", "lacks a test"),
        ("rotting_oranges", "one_minute_too_many", "while latest:", "goes on looping"),
    ],
)
@pytest.mark.slow
def test_the_line_is_found_and_no_cell_is_spoken_of(slug, mistake, code, complaint, tmp_path):
    said = kata("fix", slug, shipped(slug, f"mistakes/{mistake}"), cwd=tmp_path).stdout
    assert re.search(rf"(?m)^Line \d+ {complaint}.*\n +\d+ \| {re.escape(code)}", said)


@pytest.mark.only("cpp")
@pytest.mark.slow
def test_a_void_function_that_returns_a_call_can_be_repaired(language, tmp_path):
    text = solution(language, "combination_sum").text.replace("false ? 0 : i,", "i + 1,")
    assert "return ways.push_back(path);" in text
    (tmp_path / "mine.cpp").write_text(text)
    said = kata("fix", "combination_sum", "mine.cpp", cwd=tmp_path).stdout
    assert "With this change it passes every test" in said
