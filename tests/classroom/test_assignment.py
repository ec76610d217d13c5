"""An assignment's terms, the instructor's decisions, and runs that follow one another."""

import os
import signal
import subprocess
from datetime import datetime

import pytest

from judge.classroom import jobs
from judge.model.errors import CannotJudge
from tests.classroom.courses import ONE, RIGHT, WRONG, attempt
from tests.support import ENDED_WITHIN_S, KATA, environment, kata, shipped, wait_until


def test_weights_points_lateness_and_overrides(course):
    terms = (
        "points = 10\ndue = 2026-10-05T23:59:00\nlate_percent_per_day = 10\n"
        f"{ONE}weight = 70\n[problems.79]\nweight = 30\n"
    )
    times = {"ada": "05-23-59-00", "bo": "07-00-00-01", "cy": "07-00-00-01", "di": "01-00-00-00"}
    course.hand_in({attempt(*each): RIGHT for each in times.items()})
    course.override("cy,,,2026-10-07,She was ill.", "di,word_search,excused,,", "ada,79,50,,Oral.")
    saved = (course.out / "overrides.csv").read_bytes()
    course.grade(terms)
    assert course.column("total") == ["8.5", "5.6", "7", "10"]
    assert "She was ill." in course.feedback("cy")
    assert "costs 20%" in course.feedback("bo")
    assert (course.out / "overrides.csv").read_bytes() == saved


def test_an_excusal_is_logged_as_one(course):
    course.hand_in({"ada.py": RIGHT})
    course.grade()
    course.override("ada,,excused,,")
    assert "from AC 100 to excused, since overrides.csv changed" in course.grade()


def test_work_that_is_late_by_an_unknown_time_is_not_posted(course):
    course.hand_in({"ada_LATE_101_9001_a.py": RIGHT, "bo_102_9002_a.py": RIGHT})
    terms = f"due = 2026-10-05\nlate_percent_per_day = 10\n{ONE}"
    assert "not by how long" in course.grade(terms, grades=["", "", ""])
    assert course.gradebook() == ["", "20", ""]


def test_only_our_own_grades_are_replaced(course):
    course.hand_in(
        {f"{name}_{101 + n}_900{n}_a.py": RIGHT for n, name in enumerate(["ada", "bo", "cy"])}
    )
    said = course.grade(grades=["EX", "7", ""])
    assert course.gradebook() == ["EX", "7", "20"]
    assert "ada: kept EX" in said
    course.override("cy,,50,,Copied.")
    said = course.grade(grades=["EX", "7", "20.00"])
    assert course.gradebook() == ["EX", "7", "10"]
    assert "cy, unique_paths_iii: from AC 100 to AC 50, since overrides.csv changed." in said
    course.grade(grades=["EX", "7", "3"], overwrites=True)
    assert course.gradebook() == ["20", "20", "10"]


def test_a_name_in_another_case_is_the_same_student_in_a_later_run(course):
    course.hand_in({"Ada.py": WRONG})
    course.grade()
    course.hand_in({"ada.py": RIGHT}, into="late")
    course.grade(source="late")
    assert (course.column("student"), course.column("total")) == (["Ada"], ["100"])


def test_a_late_folder_adds_to_the_class_and_a_fix_in_the_judge_regrades_it(course, monkeypatch):
    course.hand_in({"ada.py": WRONG, "bo.py": RIGHT})
    course.grade()
    course.hand_in({"ada.py": f"{RIGHT}# Mended.", "cy.py": f"{RIGHT}#"}, into="late")
    said = course.grade(source="late")
    assert course.column("total") == ["100", "100", "100"]
    assert "3 rows, 2 of them judged" in said
    assert "to AC 100, since their file changed." in said
    monkeypatch.setattr(jobs, "judge_digest", lambda: "mended")
    assert "3 rows, 3 of them judged" in course.grade(source="late")


def test_a_team_on_canvas(course):
    course.hand_in({"team_1_101_9001_a.py": RIGHT})
    assert "give --groups" in course.grade(grades=["", "", ""])
    groups = course.folder / "groups.csv"
    groups.write_text("name,canvas_user_id,group_name\nAda,101,Team_1\nBo,102,Team_1\nCy,103,X\n")
    course.grade(grades=["", "", ""], groups=groups)
    assert course.gradebook() == ["20", "20", ""]
    assert "Bo" not in course.column("same_as", "grades.csv")[0]


@pytest.mark.slow
def test_feedback_reveals_as_much_as_it_is_told_to(course, monkeypatch):
    monkeypatch.setenv("GRIDKATA_SEARCH_S", "50")
    course.hand_in({"ada.py": WRONG})
    signs = "Failed: ", "expected", "cell_not_given_back", "line fixed", "This change fixes it"
    for count, level in enumerate(["verdict", "input", "mistake", "line", "repair"], 1):
        course.grade(f'feedback = "{level}"\n{ONE}')
        assert [each for each in signs if each in course.feedback("ada")] == [*signs[:count]]


def test_a_language_that_was_not_asked_for_gets_no_grade(course):
    course.hand_in({"ada.js": "function uniquePathsIII() {}"})
    assert "ada.js is not in python" in course.grade(f'languages = ["python"]\n{ONE}')
    assert course.column("total") == [""]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"point = 10\n{ONE}", "did you mean points"),
        (f'points = "10"\n{ONE}', "must be a number"),
        (f'due = "5/10/2026"\n{ONE}', "not a date"),
        (f"due = 0001-01-01\n{ONE}", "not in the years"),
        (f'timezone = "Europe/Berln"\n{ONE}', "did you mean Europe/Berlin"),
        (f"submissions_per_day = 0\n{ONE}", "at least 1"),
        (f"late_percent_per_day = 10\n{ONE}", "needs a deadline"),
        (f"{ONE}weight = 1\n[problems.79]\n", "only some"),
        (f"{ONE}due = 2026-10-05\n", "not a known key of unique_paths_iii"),
        (f"format = 2\n{ONE}", "later format"),
        ("points = 10", "no problem"),
        ("points = ", "Invalid value"),
    ],
)
def test_an_assignment_that_will_not_do_is_refused(course, text, words):
    with pytest.raises(CannotJudge, match=words):
        course.terms(text)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_busy_folder_is_refused_and_ctrl_c_does_not_wait_for_a_slow_file(course):
    started = course.folder / "started"
    slow = f"open({str(started)!r}, 'w')\nimport time\ntime.sleep(4)\n{WRONG}"
    course.hand_in({"ada.py": RIGHT, "bo.py": slow, "cy.py": f"{slow}#", "di.py": f"{slow}##"})
    words = "grade", "980", "class", "--out", "out", "--no-sandbox", "--jobs", "1"
    with subprocess.Popen(
        [*KATA, *words],
        cwd=course.folder,
        env=environment(),
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as first:
        assert wait_until(started.exists)
        second = kata(*words, cwd=course.folder)
        first.send_signal(signal.SIGINT)
        assert first.wait(ENDED_WITHIN_S) == 130
    assert (second.returncode, "another run is grading" in second.stderr) == (2, True)
    assert list(course.out.glob("results/*.json"))


def test_code_that_is_sent_again_stays_on_time(course):
    terms = f"due = 2026-10-05\nlate_percent_per_day = 10\n{ONE}"
    course.hand_in({"ada_101_9001_a.py": RIGHT, "bo_102_9002_a.py": WRONG})
    course.grade(terms, grades=["", "", ""])
    course.hand_in({"ada.py": RIGHT, "bo.py": RIGHT}, into="late")
    course.grade(terms, "late", ["", "", ""], received=datetime(2026, 10, 7))
    assert course.gradebook() == ["20", "16", ""]


def test_moodles_extension_counts_and_a_shared_name_needs_a_look(course):
    late, roster = '"Thursday, 8 October 2026, 9:00 AM"', course.folder / "r.csv"
    status = '"Submitted - Extension granted until: Friday, 9 October 2026, 11:59 PM"'
    roster.write_text(
        "Identifier,Full name,Status,Grade,Last modified (submission)\n"
        f"Participant 1,Ada,{status},,{late}\nParticipant 2,Bo,,,{late}\n"
        "Participant 3,Cy,,,-\nParticipant 4,Cy,,,-\n"
    )
    files = [f"{each}_assignsubmission_file_a.py" for each in ("Ada_1", "Bo_2")]
    course.hand_in(dict.fromkeys([*files, "Cy.py"], RIGHT))
    course.grade(f"due = 2026-10-05\nlate_percent_per_day = 10\n{ONE}", roster=roster)
    assert course.column("Grade", "gradebook.csv") == ["100", "70", "", ""]
    assert course.column("status")[-2:] == ["needs a look"] * 2


def test_one_file_may_have_a_solution_class_for_each_problem(course):
    course.hand_in({"ada.py": RIGHT + shipped("word_search").read_text()})
    course.grade(f"{ONE}[problems.79]\n")
    assert course.column("total") == ["100"]
