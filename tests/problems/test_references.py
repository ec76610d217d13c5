"""Each reference against its brute force, on inputs that owe nothing to the case families."""

import pytest
from hypothesis import given, settings

from judge.catalog import find_problem
from judge.catalog.hidden_tests import reference_solver
from judge.catalog.solutions import trusted_solver
from tests.strategies import INPUTS
from tests.support import shipped


@pytest.mark.parametrize("slug", INPUTS)
@pytest.mark.slow
def test_the_reference_agrees_with_the_brute_force(slug):
    problem = find_problem(slug)
    reference = reference_solver(problem)
    brute = trusted_solver(shipped(slug, "brute"), problem.signature)

    @settings(max_examples=200, derandomize=True, database=None, deadline=None)
    @given(INPUTS[slug])
    def agree(case):
        assert problem.objection(case) is None
        assert problem.is_right(case, *brute([case]), *reference([case]))

    agree()
