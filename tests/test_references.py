"""Each reference against its brute force, on inputs that owe nothing to the case families."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import shipped

from judge.cases import reference_solver, trusted_solver
from judge.catalog import find_problem


def grids(cell, side):
    def of_width(columns):
        row = st.lists(cell, min_size=columns, max_size=columns)
        return st.lists(row, min_size=1, max_size=side)

    return st.integers(1, side).flatmap(of_width)


@st.composite
def mazes(draw):
    grid = draw(
        grids(st.sampled_from([0, 0, 0, 0, -1]), 4).filter(lambda g: len(g) + len(g[0]) > 2)
    )
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    for value, (r, c) in zip([1, 2], draw(st.permutations(cells)), strict=False):
        grid[r][c] = value
    return grid


WORD = st.text("abc", min_size=1, max_size=7)
WORDS = st.lists(WORD, min_size=1, max_size=8, unique=True)
BOARD = grids(st.sampled_from("abc"), 4)
INPUTS = {
    "word_search": {"board": BOARD, "word": WORD},
    "word_search_ii": {"board": BOARD, "words": WORDS},
    "stream_of_characters": {"words": WORDS, "stream": st.text("abc", min_size=1, max_size=40)},
    "path_with_maximum_gold": {"grid": grids(st.sampled_from([0, 0, 1, 2, 9, 100]), 4)},
    "unique_paths_iii": {"grid": mazes()},
}


@pytest.mark.parametrize("slug", INPUTS)
def test_the_reference_agrees_with_the_brute_force(slug):
    problem = find_problem(slug)
    reference = reference_solver(problem)
    brute = trusted_solver(shipped(slug, "brute"), problem.signature)

    @settings(max_examples=200, derandomize=True, database=None, deadline=None)
    @given(st.fixed_dictionaries(INPUTS[slug]))
    def agree(case):
        assert problem.objection(case) is None
        assert problem.signature.same_answer(*brute([case]), *reference([case]))

    agree()
