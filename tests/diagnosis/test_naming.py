"""Mistakes in code that looks nothing like ours are named, and other bugs are not."""

from collections import Counter
from dataclasses import replace

import pytest

from judge import diagnosis
from judge.catalog import all_problems, find_problem
from judge.diagnosis import experiments
from judge.judging import judge
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from tests.samples import SAMPLES, switched, switches
from tests.support import diagnose, judge_text, name_of, shipped

pytestmark = pytest.mark.slow

MISTAKES = {(problem.slug, m.id): m for problem in all_problems() for m in problem.mistakes}
SWITCHED = sorted(SAMPLES.glob("*/switched/*.py"))
BUGS = [(path, bug) for path in SWITCHED for bug in switches(path)]
WHOLE = [path for path in sorted(SAMPLES.glob("*/*/*.py")) if path.parts[-3:-1] in MISTAKES]

# These show only on inputs at a bound, or on a whole board that they recognise.
NEED_A_LARGE_INPUT = {
    "depth_capped",
    "known_board_recognised",
    "known_word_recognised",
    "last_query_lost",
    "modulus_forgotten",
    "only_10000_words",
    "twenty_steps_at_most",
    "window_of_199",
}


@pytest.fixture(autouse=True)
def time_enough(monkeypatch):
    """Shrinking stops by the clock, and a busy machine must not decide how far it gets."""
    monkeypatch.setattr(experiments, "ALLOWANCE_S", 4 * experiments.ALLOWANCE_S)


def test_there_are_three_versions_of_each_mistake_and_twenty_other_bugs():
    versions = Counter((path.parts[-3], bug) for path, bug in BUGS)
    versions.update(path.parts[-3:-1] for path in WHOLE)
    assert {mistake: versions[mistake] for mistake in MISTAKES if versions[mistake] < 3} == {}
    assert len(versions.keys() - MISTAKES.keys()) >= 20


@pytest.mark.parametrize("path", SWITCHED, ids=name_of)
def test_with_every_bug_off_it_is_accepted(path):
    assert judge_text(path.parts[-3], switched(path, None).text).verdict is Verdict.AC


@pytest.mark.parametrize(("path", "bug"), BUGS, ids=lambda each: getattr(each, "stem", each))
def test_a_bug_is_rejected_shrunk_and_named_only_if_it_is_known(path, bug):
    slug = path.parts[-3]
    result = diagnose(slug, switched(path, bug))
    assert result.verdict is Verdict.WA
    assert result.mistake == MISTAKES.get((slug, bug))
    assert result.problem.objection(result.failure.case) is None
    assert not result.failure.earlier
    case, blank = result.failure.case, result.problem.blank
    # A puzzle's board has one size, so its empty cells are counted.
    size = repr(case).count(repr(blank)) if blank else result.problem.signature.size(case)
    assert size <= 24 or bug in NEED_A_LARGE_INPUT


@pytest.mark.parametrize("path", WHOLE, ids=name_of)
def test_a_whole_version_of_a_mistake_is_named(path):
    mistake = MISTAKES[path.parts[-3:-1]]
    result = diagnose(path.parts[-3], path)
    assert (result.verdict, result.mistake) == (mistake.verdict, mistake)


@pytest.mark.parametrize(
    ("slug", "before", "delay", "test"),
    [
        ("word_search_ii", "found: list", "rows // 12 * len(words) ** 2 * 5000", "shared_prefix"),
        ("stream_of_characters", "self.recent.appendleft", "8000", "longest_stream"),
    ],
)
def test_slowness_of_another_kind_gets_no_name(slug, before, delay, test):
    """Even where it runs out of time on the test that a known mistake does."""
    text = shipped(slug).read_text().replace(before, f"sum(range({delay}))\n        {before}", 1)
    problem = find_problem(slug)
    problem = replace(problem, families=[each for each in problem.families if each.name == test])
    result = diagnosis.diagnose(judge(problem, Source(shipped(slug), text), Options()))
    assert (result.verdict, result.mistake) == (Verdict.TLE, None)


def test_a_mistake_beside_another_bug_gets_no_name():
    path = shipped("word_search_ii", "mistakes/cell_reused")
    both = Source(path, path.read_text().replace("return found", "return found[:2]"))
    assert diagnose("word_search_ii", both).mistake is None


def test_the_seed_does_not_change_the_name():
    path = shipped("word_search", "mistakes/cell_not_given_back")
    assert diagnose("word_search", path, seed="spring").mistake.id == "cell_not_given_back"
