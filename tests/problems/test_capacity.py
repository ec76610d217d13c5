"""Arrays of a fixed size: a small one is rejected, and a huge one is accepted."""

from dataclasses import replace

import pytest

from judge.catalog import find_problem
from judge.judging import judge
from judge.languages import language_of
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from tests.samples import SAMPLES
from tests.support import judge_file, judge_text, name_of, needing, shipped, slipped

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
    return Source(shipped(slug), text + COUNTING.format(room=room))


def sparing_no_language(slug, **changes):
    problem = find_problem(slug)
    capacity = [replace(each, spares=(), **changes) for each in problem.capacity_tests("cpp")]
    return replace(problem, families=[*problem.tests(), *capacity])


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
    result = judge(sparing_no_language(slug), with_room_for(slug, room), Options(score=False))
    assert failed_tests(result) == ["largest_trie"]
    assert (result.verdict, note_ids(result)) == (Verdict.RE, ["too_small_for_the_bounds"])
    assert result.score < 100 and not result.may_have_a_repair


def test_enough_nodes_are_accepted():
    source = with_room_for("word_search_ii", 300_002)
    result = judge(sparing_no_language("word_search_ii"), source, Options())
    assert (result.verdict, result.score) == (Verdict.AC, 100)
    assert result.outcomes[-1].family.name == "largest_trie"


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/small_pool/*")), ids=name_of)
def test_a_small_pool_is_rejected_in_a_compiled_language(path):
    needing(language_of(path))
    assert failed_tests(judge_file(path.parts[-3], path, score=False)) == ["largest_trie"]


@pytest.mark.slow
@pytest.mark.parametrize("comment", ["", "// CS 2110\n"])
def test_a_comment_does_not_decide_whether_the_largest_trie_is_built(comment):
    path = SAMPLES / "stream_of_characters/small_pool/square_of_400.java"
    needing(language_of(path))
    source = Source(path, comment + path.read_text())
    result = judge(find_problem("stream_of_characters"), source, Options())
    assert (result.verdict, failed_tests(result)) == (Verdict.RE, ["largest_trie"])


def test_a_language_that_is_spared_is_so_whatever_its_file_holds():
    result = judge_text("word_search_ii", shipped("word_search_ii").read_text() + "MOST = 30_000")
    assert result.verdict is Verdict.AC
    assert "largest_trie" not in [each.family.name for each in result.outcomes]


def test_running_out_of_time_on_the_largest_trie_is_no_failure():
    problem = sparing_no_language("word_search_ii", budget_s=0.001)
    problem = replace(problem, families=[problem.families[0], problem.families[-1]])
    result = judge(problem, slipped(shipped("word_search_ii")), Options())
    assert (result.verdict, len(result.outcomes)) == (Verdict.AC, 1)


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SAMPLES.glob("maximum_xor/set_up/*")), ids=name_of)
def test_allocating_for_the_bounds_in_every_call_is_accepted(path):
    needing(language_of(path))
    # A slow pace gives this test a wide margin. The number of calls is what it guards.
    result = judge_file("maximum_xor", path, pace=4.0)
    assert (result.verdict, note_ids(result)) == (Verdict.AC, [])
    assert sum(each.calls for each in result.outcomes) < 520


@pytest.mark.slow
def test_a_costly_control_does_not_let_a_slow_solution_pass():
    path = SAMPLES / "maximum_xor/set_up/vector_for_the_bounds.cpp"
    needing(language_of(path))
    every_pair = "for (volatile int other : nums) best = max(best, other ^ number);\nint node = 0,"
    problem = find_problem("maximum_xor")
    problem = replace(problem, families=[problem.tests()[0], problem.tests()[-1]])
    result = judge(problem, slipped(path, "int node = 0,", every_pair), Options(pace=0.5))
    assert failed_tests(result) == ["many_numbers"]
