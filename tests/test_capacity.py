"""Arrays of a fixed size: a small one is rejected, and a huge one is given time."""

from dataclasses import replace

import pytest
from support import SUBMISSIONS, judge_file, judge_text, name_of, needing, shipped, slipped

from judge.catalog import find_problem
from judge.judging import judge
from judge.languages import language_of
from judge.model.problem import Compiled
from judge.model.submission import Options
from judge.model.verdict import Verdict

COUNTING = """
nodes = 0
def new_node(parent, letter):
    global nodes
    nodes += letter not in parent
    return parent.setdefault(letter, [{{}}][nodes // {room}])
"""


def with_room_for(slug, room):
    """The reference, with an IndexError as soon as its trie has so many nodes."""
    text = (
        shipped(slug).read_text().replace("node.setdefault(letter, {})", "new_node(node, letter)")
    )
    text = text.replace("root: Trie = {}", "root = globals().update(nodes=0) or {}")
    return text + COUNTING.format(room=room)


def failed_tests(result):
    return [each.family.name for each in result.outcomes if each.failure]


def note_ids(result):
    return [note.id for note in result.notes]


@pytest.mark.parametrize(
    ("slug", "room"),
    [
        ("word_search_ii", 200_000),
        pytest.param("word_hunt", 200_000, marks=pytest.mark.slow),
        pytest.param("stream_of_characters", 390_000, marks=pytest.mark.slow),
    ],
)
def test_too_few_nodes_are_rejected(slug, room):
    result = judge_text(slug, with_room_for(slug, room), score=False)
    assert failed_tests(result) == ["largest_trie"]
    assert (result.verdict, note_ids(result)) == (Verdict.RE, ["too_small_for_the_bounds"])
    assert result.score < 100 and not result.may_have_a_repair


def test_enough_nodes_are_accepted():
    result = judge_text("word_search_ii", with_room_for("word_search_ii", 300_002))
    assert (result.verdict, result.score) == (Verdict.AC, 100)
    assert result.outcomes[-1].family.name == "largest_trie"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SUBMISSIONS.glob("*/small_pool/*")), ids=name_of)
def test_a_small_pool_is_rejected_in_a_compiled_language(path):
    needing(language_of(path))
    assert failed_tests(judge_file(path.parts[-3], path, score=False)) == ["largest_trie"]


def test_running_out_of_time_on_the_largest_trie_is_no_failure():
    problem = find_problem("word_search_ii")
    tight = [replace(each, budget_s=0.001) for each in problem.families if each.is_for_capacity]
    source = slipped(shipped("word_search_ii"), 'WORD = "$"', 'WORD, MOST = "$", 30_000')
    result = judge(replace(problem, families=[problem.families[0], *tight]), source, Options())
    assert (result.verdict, len(result.outcomes)) == (Verdict.AC, 1)


def xor_with_little_time(*names):
    problem = find_problem("maximum_xor")
    short = {"budget_s": 0.01, "compiled": Compiled(0.01)}
    chosen = [replace(each, **short) for each in problem.families if each.name in names]
    return replace(problem, families=[problem.families[0], *chosen])


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SUBMISSIONS.glob("maximum_xor/set_up/*")), ids=name_of)
def test_allocating_for_the_bounds_in_every_call_is_allowed_for(path):
    needing(language_of(path))
    result = judge(xor_with_little_time("one_value", "every_bit"), slipped(path), Options())
    assert (result.verdict, note_ids(result)) == (Verdict.AC, ["slow_set_up"])


@pytest.mark.slow
def test_the_allowance_does_not_let_a_slow_solution_pass():
    path = SUBMISSIONS / "maximum_xor/set_up/vector_for_the_bounds.cpp"
    needing(language_of(path))
    every_pair = "for (int other : nums) best = max(best, other ^ number);\nint node = 0,"
    problem = xor_with_little_time("every_bit")
    problem = replace(problem, families=[*problem.families, find_problem("421").families[-1]])
    result = judge(problem, slipped(path, "int node = 0,", every_pair), Options(score=False))
    assert (failed_tests(result), note_ids(result)) == (["many_numbers"], ["slow_set_up"])
