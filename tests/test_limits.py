"""How limits are found and charged, and what a report says of time."""

from dataclasses import replace

import pytest
from support import (
    SUBMISSIONS,
    diagnose,
    exist_that,
    judge_file,
    kata,
    kata_json,
    problem_of,
    shipped,
)

from judge.judging import judge, submit, suite
from judge.judging.worker import meter, open_worker
from judge.model.program import Limit, Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system import pace

TINY = {"board": [["a"]], "word": "a"}


def spending(seconds):
    spin = f"end = time.process_time() + {seconds}", "while time.process_time() < end: pass"
    return Source(shipped("word_search"), exist_that("import time", *spin, "return True"))


def run(source, cases, limit):
    with open_worker(submit(problem_of("word_search"), source, Options())) as worker:
        return worker.run(cases, limit)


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


@pytest.mark.parametrize(("now", "spent_s", "is_too_slow"), [(20, 0.6, False), (0.1, 0.2, True)])
def test_time_is_charged_as_it_would_be_at_the_limits_pace(monkeypatch, now, spent_s, is_too_slow):
    monkeypatch.setattr(meter, "pace_now", lambda: now)
    assert bool(run(spending(spent_s), [TINY], Limit(0.3, pace=1)).fault) is is_too_slow


def test_a_batch_that_falls_far_behind_is_stopped_early():
    stopped = run(spending(5), [TINY] * 200, Limit(10, head_start_s=0.1))
    assert "would need over twice the 10 s allowed" in stopped.fault.message
    assert stopped.cpu_s < 3


def test_a_batch_that_keeps_up_is_not():
    assert not run(spending(0.02), [TINY] * 15, Limit(3, head_start_s=0.1)).fault


@pytest.mark.slow
def test_a_copied_window_gets_the_usual_margin():
    path = SUBMISSIONS / "stream_of_characters/environment/rebuild_list_window.py"
    problem = problem_of("stream_of_characters")
    # So tight that only the leeway can let it pass, however quick the machine is.
    tight = [replace(f, budget_s=0.1) for f in problem.families if f.name == "long_near_miss"]
    result = judge(replace(problem, families=tight), Source(path, path.read_text()), Options())
    assert (result.verdict, result.notes) == (Verdict.AC, [])
    assert result.outcomes[0].cpu_s < result.outcomes[0].limit_s / 3


@pytest.mark.slow
def test_time_that_grows_with_the_stream_is_remarked_on():
    problem, path = problem_of("stream_of_characters"), shipped("stream_of_characters")
    text = path.read_text().replace("letter: str) -> bool:", "letter):\n        self.grow()")
    text += "\n    seen = b''\n    def grow(self):\n"
    text += "        self.seen = (self.seen + b'four')[::-1]\n"
    roomy = [replace(f, budget_s=60) for f in problem.families if f.name == "longest_stream"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(suite, "_SUSPICIOUS", 0)
        slow, fair = (
            judge(replace(problem, families=roomy), Source(path, each), Options())
            for each in (text, path.read_text())
        )
    assert (slow.verdict, [note.id for note in slow.notes]) == (Verdict.AC, ["grows_too_fast"])
    assert fair.notes == []


def test_a_trie_that_is_cut_only_where_a_word_ends_is_named_with_counts():
    result = diagnose("word_search_ii", SUBMISSIONS / "word_search_ii/slow/cut_at_words_only.py")
    assert result.mistake.id == "found_words_kept"
    notes = dict(result.notes)
    assert "LeetCode may accept it" in notes["leetcode_may_accept"]
    assert "lines where the reference runs" in notes["work_counted"]


def test_the_input_of_a_timeout_is_not_accepted_alone(tmp_path):
    """Each call is well within the limit of --case, and the test's 25 calls are far over theirs."""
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
    monkeypatch.setattr(suite, "_PATIENCE_S", -10)
    path = shipped("unique_paths_iii", "mistakes/cell_not_given_back")
    awaited, graded = (judge_file("unique_paths_iii", path, is_awaited=each) for each in (1, 0))
    assert "score_unfinished" in dict(awaited.notes)
    assert "score_unfinished" not in dict(graded.notes)
    assert awaited.failure == graded.failure
    assert awaited.score < graded.score


def test_a_file_that_fails_the_examples_is_not_kept_waiting_for_a_speed_test(monkeypatch):
    monkeypatch.setattr(suite, "_PATIENCE_S", 600)
    monkeypatch.setattr(suite, "_BRIEF_PATIENCE_S", -10)
    for mistake, verdict in ("cell_reused", "SKIP"), ("needs_one_more_cell", "AC"):
        path = shipped("word_search", f"mistakes/{mistake}")
        *answering, speed = judge_file("word_search", path, is_awaited=True).outcomes
        assert speed.verdict.name == verdict
        assert "SKIP" not in [each.verdict.name for each in answering]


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
