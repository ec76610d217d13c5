"""The shipped problems: their cases, their solutions and their mistakes."""

from dataclasses import replace
from pathlib import Path

import pytest

from judge.catalog import all_problems, find_problem
from judge.catalog.hidden_tests import fingerprint, generate, model_answer
from judge.judging import judge
from judge.languages.python.starter import starter
from judge.model.problem import Family
from judge.model.program import Source
from judge.model.submission import DEFAULT_SEED, Options
from judge.model.verdict import Group, Verdict
from tests.samples import SAMPLES
from tests.support import judge_file, judge_text, name_of, shipped

PROBLEMS = all_problems()
each_problem = pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.slug)

FAIR = sorted(SAMPLES.glob("*/fair/*.py"))
"""`kata verify` judges those that are shipped."""


@each_problem
def test_the_default_cases_are_pinned(problem):
    assert fingerprint(problem) == problem.fingerprint


@each_problem
@pytest.mark.parametrize("seed", [DEFAULT_SEED, "", "Période 3"])
@pytest.mark.slow
def test_every_case_is_within_the_bounds(problem, seed):
    cases = [case for family in problem.families for case in generate(problem, family, seed)]
    if problem.slug == "n_queens":  # It has no other input.
        assert {case["n"] for case in cases} == set(range(1, 10))
    else:
        assert len(cases) > 500
    assert set(map(problem.objection, cases)) == {None}


@each_problem
def test_another_seed_changes_every_large_and_speed_test(problem):
    for family in problem.families:
        if family.group in (Group.LARGE, Group.SPEED):
            assert generate(problem, family, "one") != generate(problem, family, "two")


@each_problem
@pytest.mark.slow
def test_the_reference_passes_with_every_option(problem):
    result = judge_file(problem.slug, model_answer(problem), strict=True, stretch=True, seed="x")
    assert (result.verdict, result.score, result.notes) == (Verdict.AC, 100, [])


@each_problem
def test_the_starter_fails_and_says_why(problem):
    result = judge_text(problem.slug, starter(problem.signature))
    assert (result.verdict, result.score) == (Verdict.RE, 0)
    assert "still the starter" in result.message


@pytest.mark.parametrize("path", FAIR, ids=name_of)
@pytest.mark.slow
def test_a_fair_solution_is_accepted(path):
    result = judge_file(path.parts[-3], path)
    assert result.verdict is Verdict.AC, result.message


@pytest.mark.slow
def test_plain_backtracking_needs_the_follow_up_only_under_stretch():
    plain = shipped("word_search", "accepted/plain_backtracking")
    result = judge_file("word_search", plain, stretch=True)
    failed = {each.family.group for each in result.outcomes if each.verdict is not Verdict.AC}
    assert (result.verdict, failed) == (Verdict.TLE, {Group.STRETCH})


def test_a_slow_batch_of_answers_in_place_is_judged_to_its_end():
    """The first input is answered slowly and rightly, and the second wrongly."""
    text = """if True:
        import time
        def solve(board):
            until = time.process_time() + 0.35
            while board == [["X"]] and time.process_time() < until:
                pass
            if board == [["O"]]:
                time.sleep(0.2)
                board[0][0] = "X"
    """
    problem = find_problem("surrounded_regions")
    cases = [{"board": [[letter]]} for letter in "XO"]
    problem = replace(problem, families=[Family("both", Group.SMALL, "", lambda _: cases, 5.0)])
    failed = judge(problem, Source(Path("attempt.py"), text), Options()).failed_test
    assert (failed.verdict, failed.passed) == (Verdict.WA, 1)


def test_word_hunt_accepts_any_path_of_a_word_and_no_false_one():
    problem = find_problem("word_hunt")
    case = {"board": [["s", "e"], ["e", "x"]], "words": ["see"]}
    expected = [[[0, 0], [0, 1], [1, 0]]]
    assert problem.is_right(case, expected, [[[0, 0], [1, 0], [0, 1]]])
    for wrong in [[0, 0], [0, 1], [0, 1]], [[0, 0], [0, -1], [1, 0]], [[0, 0], [0, 1]], []:
        assert not problem.is_right(case, expected, [wrong])
    assert not problem.is_right(case, expected, [*expected, [[0, 0], [1, 0], [0, 1]]])
