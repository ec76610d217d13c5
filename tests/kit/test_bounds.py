"""The tests that follow from a problem's bounds."""

from itertools import product
from random import Random

import pytest

from judge.kit import (
    BOOL,
    CHAR,
    INT,
    STRING,
    Bounds,
    Definition,
    Grid,
    Items,
    Numbers,
    OneOf,
    Operation,
    Rule,
    Signature,
    Span,
    Text,
    list_of,
)
from judge.model.problem import Problem

WORD = Text(0, 40, "abc")
CACHE = [Operation("put", {"key": INT, "value": INT}), Operation("size", returns=INT)]
EVEN_SUM = Rule("the sum is even", lambda case: sum(case["nums"]) % 2 == 0)
NUMS = Signature("f", {"nums": list_of(INT)}, INT)
DECLARED = {
    "a grid and a word": (
        Signature("f", {"board": list_of(list_of(CHAR)), "word": STRING}, BOOL),
        {"board": Grid(OneOf("abc"), 2, 50), "word": WORD},
    ),
    "one domain twice": (Signature("f", {"a": STRING, "b": STRING}, INT), {"a": WORD, "b": WORD}),
    "a rule": (NUMS, {"nums": Items(Numbers(-(10**9), 10**9), 0, 500, distinct=True)}, EVEN_SUM),
    "ragged lists": (
        Signature("f", {"lists": list_of(list_of(INT)), "flag": BOOL}, INT),
        {"lists": Items(Items(Numbers(5, 9), 0, 30), 1, 20, True), "flag": OneOf([False, True])},
    ),
    "a class": (
        Signature("Cache", {"room": INT}, operations=CACHE),
        {"room": Numbers(1, 99), "key": Numbers(0, 10**6), "value": Numbers(-9, -1)},
    ),
}


def problem_of(signature, *rest):
    bounds = Bounds(signature, *rest)
    defined = Definition(title="", signature=signature, bounds=bounds, families=bounds.tests([]))
    return Problem(**vars(defined), folder=None, mistakes=[])


@pytest.mark.parametrize("name", DECLARED)
def test_the_supplied_inputs_are_valid_repeat_and_reach_both_ends_of_each_bound(name):
    problem = problem_of(*DECLARED[name])
    tests = [list(family.generate(Random(1))) for family in problem.families[1:]]
    assert tests == [list(family.generate(Random(1))) for family in problem.families[1:]]
    assert all(tests)
    cases = [case for test in tests for case in test]
    assert set(map(problem.objection, cases)) == {None}
    for span in (each for each in problem.bounds if isinstance(each, Span)):
        assert {span.low, span.high} <= {value for case in cases for value in span.values(case)}


def test_every_tiny_grid_is_there_before_any_is_sampled():
    signature = Signature("f", {"grid": list_of(list_of(INT))}, INT)
    bounds = Bounds(signature, {"grid": Grid(OneOf([0, 1]), 1, 9)})
    tiny = [case["grid"] for case in bounds.tiny_inputs(Random(1))]
    assert all([list(c[:3]), list(c[3:])] in tiny for c in product([0, 1], repeat=6))
    assert len(tiny) == len(set(map(repr, tiny)))


def test_dense_inputs_repeat_their_values_though_the_range_is_wide():
    bounds = Bounds(NUMS, {"nums": Items(Numbers(0, 10**9), 4, 100)})
    lists = [case["nums"] for case in bounds.dense_inputs(Random(1))]
    assert sum(len(set(each)) < len(each) for each in lists) > len(lists) / 2


def test_a_rule_shortens_the_inputs_of_full_size():
    total = Span("sum", 0, 100, lambda case: [sum(case["nums"])])
    bounds = Bounds(NUMS, {"nums": Items(Numbers(1, 3), 1, 1_000)}, total)
    lengths = [len(case["nums"]) for case in bounds.full_size(Random(1))]
    assert lengths and all(25 <= length <= 100 for length in lengths)


@pytest.mark.parametrize(
    ("outside", "inside", "accepted"),
    [(False, False, "a"), (True, False, "ab"), (False, True, "ac"), (True, True, "abcd")],
)
def test_order_is_free_at_just_the_levels_that_say_so(outside, inside, accepted):
    signature = Signature(
        "f", {}, list_of(list_of(INT)), any_order=outside, any_order_inside=inside
    )
    answers = {"a": [[1, 2], [3]], "b": [[3], [1, 2]], "c": [[2, 1], [3]], "d": [[3], [2, 1]]}
    answers["repeated"] = [[1, 2], [2, 1], [3]]
    agreeing = [name for name, got in answers.items() if signature.agree({}, answers["a"], got)]
    assert agreeing == list(accepted)
