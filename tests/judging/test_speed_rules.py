"""Real programs on either side of the rules of speed. Each has a wide margin."""

import json
import shutil
from dataclasses import replace

import pytest

from judge import diagnosis
from judge.catalog.loading import load_problem
from judge.judging import judge
from judge.judging.pairs import Comparer
from judge.languages import language_named, language_of
from judge.model.program import Source
from judge.model.result import Timing
from judge.model.submission import Options
from judge.model.verdict import Verdict
from tests.samples import SAMPLES, solution
from tests.support import ROOT, diagnose, kata, needing, problem_of, shipped, slipped

RELEASED = ROOT / "tests" / "released"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("maximum_xor/speed/shared_pointers.cpp", None),
        ("maximum_xor/speed/pairs_cut_by_sum.cpp", "every_pair_tried"),
        ("word_search_ii/speed/pruned_only_at_the_root.cpp", None),
        ("add_and_search_words/speed/one_joined_pattern.js", "words_scanned"),
    ],
)
def test_the_algorithm_decides_and_not_the_clock(name, mistake):
    needing(language_of(SAMPLES / name))
    result = diagnose(name.partition("/")[0], SAMPLES / name)
    assert result.verdict is (Verdict.TLE if mistake else Verdict.AC)
    assert (result.mistake and result.mistake.id) == mistake


@pytest.mark.parametrize("seed", ["one", "two"])
@pytest.mark.slow
def test_pruning_only_where_a_word_ends_fails_under_any_seed(seed):
    path = SAMPLES / "word_search_ii/slow/cut_at_words_only.py"
    assert diagnose("word_search_ii", path, seed=seed).mistake.id == "found_words_kept"


@pytest.mark.parametrize(
    ("timing", "notes"),
    [
        (Timing(4.5, 1, is_close=True), ["grows_too_fast"]),
        (Timing(4.5, 1, is_close=False), []),
        (Timing(2.5, 1, is_close=True), []),
    ],
)
@pytest.mark.slow
def test_growth_is_remarked_on_only_if_it_is_sure(monkeypatch, timing, notes):
    monkeypatch.setattr(Comparer, "_time_closely", lambda *_: timing)
    problem = problem_of("stream_of_characters")
    problem = replace(problem, families=[f for f in problem.families if f.name == "longest_stream"])
    result = judge(problem, slipped(shipped("stream_of_characters")), Options())
    assert (result.verdict, [note.id for note in result.notes]) == (Verdict.AC, notes)


def test_what_repeats_have_used_up_fails_no_later_test(monkeypatch):
    """This file has room for every input, but not for every repeat."""
    text = shipped("word_search_ii").read_text()
    text += """
fair, pool = Solution.findWords, iter(range(40))
Solution.findWords = lambda *arguments: (next(pool), fair(*arguments))[1]
"""

    def repeat_until_full(comparer, pair, limit, timing):
        comparer.checker.worker.run(pair.provoking, limit._replace(repeats=50))
        return timing

    monkeypatch.setattr(Comparer, "_time_closely", repeat_until_full)
    problem = problem_of("word_search_ii")
    problem = replace(problem, families=problem.tests()[-2:])
    assert judge(problem, Source(shipped("word_search_ii"), text), Options()).verdict is Verdict.AC


def released_stream(**changes):
    """An instructor's copy, with `Compiled`, `leeway` and `is_even` and no Pair."""
    problem = load_problem(RELEASED / "problems" / "stream_with_leeway")
    return replace(problem, families=[replace(each, **changes) for each in problem.families])


@pytest.mark.slow
def test_a_released_problem_gives_its_leeway_to_a_copied_window():
    path = SAMPLES / "stream_of_characters/environment/rebuild_list_window.py"
    # So tight that only the leeway can let it pass, however quick the machine is.
    problem = released_stream(budget_s=0.05)
    problem = replace(problem, families=problem.families[1:])
    result = judge(problem, slipped(path), Options())
    assert (result.verdict, result.notes) == (Verdict.AC, [])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["python", "cpp"])
@pytest.mark.parametrize("bug", [None, "forward_trie"])
def test_a_released_problem_keeps_its_verdicts_and_its_names(name, bug):
    needing(language_named(name))
    source = slipped(shipped("stream_of_characters", f"mistakes/{bug}" if bug else "reference"))
    if name == "cpp":
        source = solution(language_named(name), "stream_of_characters", bug)
    result = diagnosis.diagnose(judge(released_stream(), source, Options()))
    assert result.verdict is (Verdict.TLE if bug else Verdict.AC)
    assert (result.mistake and result.mistake.id) == bug


def test_a_grading_folder_lists_a_grade_that_the_rule_has_changed(tmp_path):
    later = RELEASED / "fb99135"
    out = shutil.copytree(later / "grades", tmp_path / "grades")
    ledger = json.loads((out / "class.json").read_text())
    (name,) = (each for each in ledger["grades"] if each.endswith("s01/unique_paths_iii"))
    ledger["grades"][name] |= {"verdict": "TLE", "score": 70}
    (out / "class.json").write_text(json.dumps(ledger))
    terms = "--assignment", later / "kata.toml"
    assert kata("grade", *terms, RELEASED / "class", "--out", out, "--no-sandbox").returncode == 0
    said = "s01, unique_paths_iii: from TLE 70 to AC 100, since the rule for time limits changed"
    assert said in (out / "changes.txt").read_text()
