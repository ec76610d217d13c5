"""Any series of downloads, corrections and regrades gives the grades of a very small model."""

import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from judge.classroom import grader, pools, publishing
from judge.classroom.assignment import LEVELS
from tests.classroom.courses import PENALTY, Course

TERMS = f"{PENALTY}[problems.word_search]\n"
CALLS = {"unique_paths_iii": "uniquePathsIII", "word_search": "exist"}
IDS = {"ann": 101, "ben": 102, "cy": 103}
ROSTER = "Student,ID\n" + "".join(f"{name},{number}\n" for name, number in IDS.items())
TORN, ON_TIME = "two files that both fit", -9

STUDENTS, PROBLEMS, DAYS = st.sampled_from([*IDS]), st.sampled_from([*CALLS]), st.integers(1, 4)
WORK = st.dictionaries(
    STUDENTS, st.dictionaries(PROBLEMS, st.sampled_from([100, 40, TORN]), min_size=1), min_size=1
)


@dataclass
class Answer:
    folder: int
    score: object
    day: int | None
    """Counted from the deadline."""
    takes_received: bool


def total_of(answers, decided, adjustment):
    """The model. Both are by problem, and None means that the student needs a look."""
    points = adjustment
    for problem in CALLS:
        given, override = answers.get(problem, []), decided.get(problem, {})
        days = [each.day for each in given if each.day is not None]
        last = [each for each in given if each.day is None or each.day == max(days)][-1:]
        if "score" in override:
            points += override["score"] / 20
        elif last:
            day = override.get("received", last[0].day)
            if last[0].score == TORN or day is None:
                return None
            points += last[0].score / 20 * (1 - max(0, day) / 10)
    return round(max(0, points), 2)


def noon(day):
    return datetime(2026, 10, 5, 12) + timedelta(days=day)


def judged_by_its_comment(job):
    return {
        "verdict": "WA",
        "message": "",
        "score": int(re.search(r"# (\d+)", job.source.text)[1]),
        "feedback": dict.fromkeys(LEVELS, ""),
        "is_near_a_limit": False,
    }


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.course, self.numbers = Course(Path(self.scratch.name)), count(9001)
        self.answers, self.decided, self.adjustments = {}, {}, {}
        self.folders, self.files, self.rows = 0, [], []

    def teardown(self):
        self.scratch.cleanup()

    @initialize(
        site=st.sampled_from(["canvas", "blackboard", "folder"]),
        work=WORK,
        late=st.sets(STUDENTS),
        day=st.none() | DAYS,
    )
    def first_download(self, site, work, late, day):
        self.has_a_roster = site == "canvas"
        self.download(site, work, day, late)

    @rule(work=WORK, day=st.none() | DAYS)
    def late_folder(self, work, day):
        self.download("folder", work, day)

    @rule(work=WORK, day=DAYS)
    def later_download(self, work, day):
        self.download("blackboard", work, day, late=IDS)

    @rule(data=st.data(), day=DAYS)
    def correct_the_time(self, data, day):
        folder = data.draw(st.integers(0, self.folders - 1))
        for answer in self.every_answer():
            if answer.folder == folder and answer.takes_received:
                answer.day = day
        self.grade(folder, received=noon(day))

    @rule(data=st.data(), gives_the_roster=st.booleans())
    def regrade(self, data, gives_the_roster):
        self.grade(data.draw(st.integers(0, self.folders - 1)), gives_the_roster)

    @rule(data=st.data(), problem=PROBLEMS, kind=st.sampled_from(["score", "received", "adjust"]))
    def decide(self, data, problem, kind):
        student = data.draw(st.sampled_from(sorted(self.answers)))
        value = data.draw(st.integers(-2, 2) if kind == "adjust" else st.integers(0, 4))
        if kind == "adjust":
            self.adjustments[student] = self.adjustments.get(student, 0) + value
        else:
            self.decided.setdefault(student, {}).setdefault(problem, {})[kind] = value
        cells = {kind: noon(value) if kind == "received" else value}
        row = (str(cells.get(each, "")) for each in ("score", "received", "adjust"))
        self.rows.append(",".join([student, problem, *row]))
        self.course.override(*self.rows, header="student,problem,score,received,adjust")
        self.grade(self.folders - 1)

    @invariant()
    def every_grade_is_the_models(self):
        wanted = {
            name: total_of(
                self.answers.get(name, {}),
                self.decided.get(name, {}),
                self.adjustments.get(name, 0),
            )
            for name in (IDS if self.has_a_roster else self.answers)
        }
        found = zip(self.course.column("student"), self.course.column("total"), strict=True)
        assert sorted((name, float(total) if total else None) for name, total in found) == sorted(
            wanted.items()
        )

    @invariant()
    def every_file_is_accounted_for(self):
        assert sorted(self.course.column("file", "files.csv")) == sorted(self.files)
        whole, *parts = map(int, re.findall(r"\d+", self.said.splitlines()[-1]))
        assert whole == sum(parts) == len(self.files)
        assert bool(parts[-1]) == ("needs a look" in self.course.column("status"))

    def download(self, site, work, day, late=()):
        for student, scores in work.items():
            is_late, own_day = student in late, day
            if site == "blackboard":
                own_day = (day or 1) if is_late else 0
            elif site == "canvas" and not is_late:
                own_day = ON_TIME
            takes_received = site == "folder" or (site == "canvas" and is_late)
            for problem, score in scores.items():
                answer = Answer(self.folders, score, own_day, takes_received)
                self.answers.setdefault(student, {}).setdefault(problem, []).append(answer)
                for each in [100, 40] if score == TORN else [score]:
                    self.save(site, student, is_late, own_day, problem, each)
        self.folders += 1
        self.grade(self.folders - 1, received=day and noon(day))

    def save(self, site, student, is_late, day, problem, score):
        number = next(self.numbers)
        name = {
            "canvas": f"{student}_{'LATE_' if is_late else ''}{IDS[student]}_{number}_",
            "blackboard": f"Kata_{student}_attempt_{noon(day or 0):%Y-%m-%d-%H-%M-%S}_",
            "folder": f"{student}/",
        }[site] + f"try{number}.py"
        text = f"def {CALLS[problem]}(): ...  # {score} {number}"
        self.course.hand_in({name: text}, into=f"download{self.folders}")
        self.files.append(name)

    def every_answer(self):
        return [each for own in self.answers.values() for given in own.values() for each in given]

    def grade(self, folder, gives_the_roster=True, received=None):
        roster = self.course.roster(ROSTER) if self.has_a_roster and gives_the_roster else None
        self.said = self.course.grade(TERMS, f"download{folder}", roster=roster, received=received)


@pytest.mark.slow
def test_the_ledger_follows_the_model(monkeypatch):
    monkeypatch.setattr(pools, "run_job", judged_by_its_comment)
    monkeypatch.setattr(publishing, "similar_work", lambda *_: [])
    quick = settings(
        max_examples=40,
        stateful_step_count=8,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(grader, "open_pool", lambda *_: nullcontext((pool, 1)))
        run_state_machine_as_test(Term, settings=quick)
