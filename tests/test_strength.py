"""Kinds of wrong solution that LeetCode has accepted are rejected, with no help from a witness."""

from dataclasses import replace

import pytest
from support import SUBMISSIONS, judge_text, shipped, switched

from judge.catalog import find_problem
from judge.judging import judge
from judge.model.submission import Options
from judge.model.verdict import Verdict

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
def test_the_families_catch_the_kind(name, bug, seed):
    problem = without_reported_inputs(find_problem(name.partition("/")[0]))
    source = switched(SUBMISSIONS / f"{name}.py", bug)
    assert judge(problem, source, Options(seed, score=False)).verdict is Verdict.WA


@pytest.mark.parametrize("axis", ["row", "column"])
def test_a_flood_fill_that_wraps_round_by_one_cell_is_rejected(axis):
    text = shipped("surrounded_regions").read_text().replace(f"0 <= {axis} <", f"-1 <= {axis} <")
    assert judge_text("surrounded_regions", text, score=False).verdict.name == "WA"
