"""Partial credit ranks answers rightly."""

from dataclasses import replace

import pytest

from judge.judging import judge
from judge.judging.scoring import accuracy
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Group
from tests.support import exist_that, judge_file, judge_text, problem_of, shipped


def score_of(slug, name, **options):
    return judge_file(slug, shipped(slug, name), **options).score


@pytest.mark.parametrize(
    "answer",
    [
        "True",
        "False",
        "set(word) <= set(sum(board, []))",
        "len(word) <= len(board) * len(board[0])",
        "any(word in ''.join(row) for row in board)",
    ],
)
def test_an_answer_with_no_search_earns_next_to_nothing(answer):
    assert judge_text("word_search", exist_that(f"return {answer}")).score <= 10


def test_a_search_with_one_line_missing_earns_far_more():
    assert 40 <= score_of("word_search", "mistakes/cell_not_given_back") < 85


@pytest.mark.parametrize("slip", ["return None", "raise IndexError"])
def test_failing_only_the_board_of_one_cell_costs_little(slip):
    opening = "-> bool:\n"
    guard = f"        if board[0] == board[-1][:1] and len(board) == 1: {slip}\n"
    text = shipped("word_search").read_text().replace(opening, opening + guard, 1)
    assert 85 <= judge_text("word_search", text).score < 100


@pytest.mark.parametrize("slip", ["while True: pass", "return self.exist(board, word)"])
def test_running_away_after_some_right_answers_earns_only_those_answers(slip):
    opening = "-> bool:\n"
    guard = f"        calls.append(0)\n        if len(calls) > 9:\n            {slip}\n"
    text = "calls = []\n" + shipped("word_search").read_text().replace(opening, opening + guard, 1)
    problem = problem_of("word_search")
    tiny = [replace(f, budget_s=0.2) for f in problem.families if f.name == "every_tiny_board"]
    source = Source(shipped("word_search"), text)
    (outcome,) = judge(replace(problem, families=tiny), source, Options()).outcomes
    assert accuracy([outcome]) == 9 / outcome.calls < 0.1


@pytest.mark.slow
def test_an_unpruned_trie_beats_one_search_for_each_word():
    names = "found_words_kept", "one_search_per_word"
    assert [score_of("word_search_ii", f"mistakes/{each}") for each in names] == [90, 80]


def test_a_group_can_be_given_another_weight():
    weights = ((Group.SPEED, 0.0),)
    assert score_of("word_search_ii", "mistakes/found_words_kept", weights=weights) == 99
