"""How limits are found and charged, and what a report says of time."""

import re
from dataclasses import replace

import pytest

from judge.catalog import all_problems
from judge.judging import judge, patience
from judge.judging.limits import limit_of
from judge.languages import all_languages
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system import pace
from tests.samples import SAMPLES
from tests.support import diagnose, exist_that, judge_file, kata, kata_json, problem_of, shipped


@pytest.fixture
def paces(tmp_path, monkeypatch):
    """The remembered pace after each of these samples."""
    monkeypatch.setenv("GRIDKATA_CACHE", str(tmp_path))
    monkeypatch.setattr(pace, "_SAMPLE_EVERY_S", 0)

    def after(*samples):
        for sample in samples:
            monkeypatch.setattr(pace, "pace_now", lambda sample=sample: sample)
            yield pace.usual_pace()

    return lambda *samples: list(after(*samples))


def test_a_noisy_moment_does_not_move_the_limits(paces):
    assert paces(2.4, 6.0, 2.6, 3.1, 5.5, 2.2) == [2.4] * 6


def test_a_lasting_change_of_pace_does(paces):
    assert paces(6.0, 2.0, 2.0) == [6.0, 2.0, 2.0]


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 1, "pace": 0, "samples": [], "at": 0}'])
def test_a_damaged_record_of_the_pace_is_made_again(paces, tmp_path, damage):
    paces(2.0)
    next(tmp_path.glob("pace-*")).write_text(damage)
    assert paces(2.5) == [2.5]


@pytest.mark.parametrize("problem", all_problems(), ids=lambda each: each.slug)
def test_a_shipped_test_has_one_limit_in_every_language(problem):
    for family in problem.families:
        assert len({limit_of(family, language, 2.0) for language in all_languages()}) == 1
        assert (family.leeway, family.is_even) == (1, False)


def test_a_trie_that_is_cut_only_where_a_word_ends_is_named_with_counts():
    result = diagnose("word_search_ii", SAMPLES / "word_search_ii/slow/cut_at_words_only.py")
    assert result.mistake.id == "found_words_kept"
    notes = dict(result.notes)
    assert "LeetCode may accept it" in notes["leetcode_may_accept"]
    assert "lines where the reference runs" in notes["work_counted"]
    assert re.search(r"It took over \d+ times as long on this input", result.message)


def test_the_input_of_a_timeout_is_not_accepted_alone(tmp_path):
    """Each call is well within the limit of --case, but takes far longer than its control."""
    text = shipped("word_search_ii").read_text()
    text += """
import time
fair = Solution.findWords
def findWords(self, board, words):
    end = time.process_time() + 1.0 * ("a" * 10 in words and len(board) == 12)
    while time.process_time() < end: pass
    return fair(self, board, words)
Solution.findWords = findWords
"""
    (tmp_path / "mine.py").write_text(text)
    done = kata("212", "mine.py", "--case", "all_a_board:1", cwd=tmp_path)
    assert done.returncode == 1
    assert "too slow for the test that it is from, all_a_board" in " ".join(done.stdout.split())


def test_an_accepted_report_sets_its_time_beside_the_references():
    report = kata_json("980", shipped("unique_paths_iii"))
    assert "times the Python reference's" in report["message"]
    assert 0.1 < report["cpu_s"] / report["reference_cpu_s"] < 10


def test_only_someone_who_waits_is_spared_the_rest_of_the_tests(monkeypatch):
    monkeypatch.setattr(patience, "_SCORE_WITHIN_S", -10)
    path = shipped("unique_paths_iii", "mistakes/cell_not_given_back")
    awaited, graded = (judge_file("unique_paths_iii", path, is_awaited=each) for each in (1, 0))
    assert "score_unfinished" in dict(awaited.notes)
    assert "score_unfinished" not in dict(graded.notes)
    assert awaited.failure == graded.failure
    assert awaited.score < graded.score


def test_a_file_that_fails_the_examples_is_not_kept_waiting_for_a_speed_test(monkeypatch):
    monkeypatch.setattr(patience, "_SCORE_WITHIN_S", 600)
    monkeypatch.setattr(patience, "_BRIEF_S", -10)
    for mistake, verdict in ("cell_reused", "SKIP"), ("needs_one_more_cell", "AC"):
        path = shipped("word_search", f"mistakes/{mistake}")
        *answering, speed = judge_file("word_search", path, is_awaited=True).outcomes
        assert speed.verdict.name == verdict
        assert "SKIP" not in [each.verdict.name for each in answering]


def test_waiting_changes_no_limit():
    path = shipped("unique_paths_iii", "mistakes/cell_not_given_back")
    failed = judge_file("unique_paths_iii", path, is_awaited=True, pace=2.0)
    assert [each.limit_s for each in failed.outcomes] == [
        2 * each.budget_s for each in failed.problem.tests()
    ]


def test_running_away_after_a_wrong_answer_ends_the_run_too():
    body = "while len(calls) % 2: pass", "calls.append(0)", "return None"
    source = Source(shipped("word_search"), "calls = []\n" + exist_that(*body))
    problem = problem_of("word_search")
    brief = [replace(each, budget_s=0.1) for each in problem.tests()[1:5]]
    outcomes = judge(replace(problem, families=brief), source, Options()).outcomes
    assert [each.verdict.name for each in outcomes] == ["WA", "WA", "SKIP", "SKIP"]


def test_a_sleepy_batch_ends_at_its_first_wrong_answer(tmp_path):
    calls = tmp_path / "calls"
    body = "import time", f"open({str(calls)!r}, 'a').write('x')", "time.sleep(0.05)", "return 0"
    problem = problem_of("word_search")
    one = replace(problem, families=[f for f in problem.families if f.name == "one_row"])
    result = judge(one, Source(shipped("word_search"), exist_that(*body)), Options())
    assert result.verdict is Verdict.WA
    assert len(calls.read_text()) < 40


def test_a_huge_answer_is_wrong_and_is_never_read(tmp_path):
    text = "def findWords(board, words):\n    return ['word'] * 500_000\n"
    result = judge(problem_of("word_search_ii"), Source(tmp_path / "a.py", text), Options(score=0))
    assert (result.verdict, result.failure.got) == (Verdict.WA, None)
    assert 'far more than a right one. It begins ["word","word"' in result.message
