"""The history loses nothing, never blocks a verdict, and gives each problem's standing."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, timedelta

import pytest

from judge.practice.history import ATTEMPT, HINT, START, Event, History
from judge.practice.standing import standings
from tests.support import environment, kata, kata_json, shipped, wait_until

DAY = 24 * 3600
RECORDER = """
import sys
from judge.practice.history import Event, History
for step in range(int(sys.argv[1])):
    History().record(Event("word_search", "hint", {"step": step}))
    print(step, flush=True)
"""


def recorder(events):
    command = [sys.executable, "-c", RECORDER, str(events)]
    return subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True)


def hint(step):
    return Event("word_search", HINT, {"step": step})


def attempt(days_ago, verdict, digest, **more):
    details = {"verdict": verdict, "digest": digest, "score": 100 * (verdict == "AC"), **more}
    return Event("p", ATTEMPT, details, time.time() - days_ago * DAY)


@pytest.fixture
def answer(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(shipped("unique_paths_iii").read_text())
    return path


def test_concurrent_runs_lose_nothing():
    runs = [recorder(15) for _ in range(6)]
    for run in runs:
        run.communicate()
    assert len(History().events()) == 90


def test_a_kill_loses_nothing_that_was_recorded():
    with recorder(5_000) as run:
        assert wait_until(lambda: int(run.stdout.readline()) >= 5)
        run.kill()
        recorded = 6 + len(run.stdout.read().split())
    history = History()
    assert len(history.events()) >= recorded
    assert history.trouble is None


def test_an_event_waits_while_the_store_is_locked_and_is_then_moved_in():
    history = History()
    history.record(hint(1))
    with closing(sqlite3.connect(history.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        history.record(hint(2))
    assert [event.details["step"] for event in history.events()] == [1, 2]
    history.record(hint(3))
    assert list(history.path.parent.glob("waiting/*")) == []
    assert (len(history.events()), history.trouble) == (3, None)


def test_a_locked_store_is_waited_for_once(monkeypatch):
    history, waits, connect = History(), [], sqlite3.connect
    history.record(hint(1))

    def watched(path, timeout, **options):
        waits.append(timeout)
        return connect(path, timeout=timeout, **options)

    with closing(connect(history.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        monkeypatch.setattr(sqlite3, "connect", watched)
        history.events()
        history.record(hint(2))
        history.events()
    assert list(map(bool, waits)) == [True, False, False]


def test_a_store_of_version_1_opens():
    history = History()
    with closing(sqlite3.connect(history.path)) as database:
        database.executescript("""
            CREATE TABLE events (id TEXT PRIMARY KEY, at REAL, problem, kind, details);
            INSERT INTO events VALUES ('a', 1700000000, 'word_search', 'start', '{"fresh": true}');
            INSERT INTO events VALUES ('b', 1700000090, 'word_search', 'attempt',
                '{"verdict": "AC", "score": 100, "cpu_s": 0.2, "digest": "d", "debug": false}');
            PRAGMA user_version = 1;
        """)
    first = kata_json("progress")["problems"][0]
    assert (first["status"], first["attempts"], first["best_time_s"]) == ("due", 1, 90)


@pytest.mark.parametrize("fault", ["damaged", "later"])
def test_a_store_that_cannot_be_used_is_left_alone_and_the_attempt_is_kept(fault, answer):
    path = History().path
    if fault == "damaged":
        path.write_bytes(b"not a database" * 100)
    else:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    done = kata("980", answer)
    assert (done.returncode, done.stderr.count("\n"), path.read_bytes()) == (0, 1, before)
    assert str(path) in done.stderr
    assert sum(each["attempts"] for each in kata_json("progress")["problems"]) == 1


def test_a_data_folder_that_cannot_be_made_does_not_block_a_verdict(answer):
    done = kata("980", answer, GRIDKATA_DATA=os.fspath(answer / "data"))
    assert (done.returncode, done.stdout[:8]) == (0, "Accepted")
    assert "not in your history" in done.stderr


def test_a_shipped_solution_or_one_input_is_no_attempt(answer):
    kata("980", shipped("unique_paths_iii"))
    kata("980", answer, "--case", "[[1, 2]]")
    assert History().events() == []


@pytest.mark.parametrize(
    ("solves", "days_to_go"),
    [
        ([(0, "a")], 1),
        ([(5, "a")], -4),
        ([(5, "a"), (0, "a")], -4),
        ([(5, "a"), (0, "b")], 3),
        ([(0, "a"), (0, "b")], 1),
        ([(9, "a"), (5, "b"), (0, "c")], 7),
    ],
)
def test_only_a_new_answer_on_a_later_day_puts_the_next_try_off(solves, days_to_go):
    standing = standings(attempt(days, "AC", digest) for days, digest in solves)["p"]
    assert standing.due_on == date.today() + timedelta(days_to_go)
    assert standing.status == ("solved" if days_to_go > 0 else "due")


def test_a_sitting_that_was_walked_away_from_sets_no_time():
    events = [Event("p", START, {"fresh": True}, time.time() - DAY), attempt(0, "AC", "a")]
    assert standings(events)["p"].best_time_s is None


def test_a_mistake_counts_once_for_each_file_and_never_in_a_debugging_exercise():
    files = [("a", False), ("a", False), ("b", False), ("c", True)]
    events = [attempt(0, "WA", digest, mistake="m", debug=debug) for digest, debug in files]
    standing = standings(events)["p"]
    assert (standing.attempts, standing.mistakes) == (3, {"m": 2})


def started_afresh(days_ago):
    return Event("p", START, {"fresh": True}, time.time() - days_ago * DAY)


@pytest.mark.parametrize(
    ("later", "with_help"),
    [
        ([attempt(3, "AC", "with a comment")], True),
        ([attempt(1, "WA", "broken"), attempt(0, "AC", "mended")], True),
        ([started_afresh(2.9), attempt(2.8, "AC", "copied back")], True),
        ([started_afresh(1), attempt(0, "AC", "a")], True),
        ([started_afresh(1), attempt(0, "AC", "from memory")], False),
    ],
)
def test_only_a_new_answer_from_a_blank_starter_on_another_day_is_without_help(later, with_help):
    helped = [Event("p", HINT, {"step": 1}, time.time() - 3.1 * DAY), attempt(3, "AC", "a")]
    assert standings([*helped, *later])["p"].solved_with_help == with_help
