"""Whose work it is, when it came, and what became of each file, over runs into one folder."""

import os
import shutil
from datetime import datetime, timedelta
from random import Random

import pytest

from judge.classroom import sites
from judge.model.errors import CannotJudge
from tests.classroom.courses import ONE, PENALTY, RIGHT, WRONG, attempt
from tests.support import kata

MENDED = f"{RIGHT}# Mended."
BOTH = f"{ONE}[problems.79]\n"
WORKSHEET = "Identifier,Full name,Status,Group,Due date,Grade,Last modified (submission)\n"
THURSDAY = '"Thursday, 8 October 2026, 9:00 AM"'


def day(number, hour=9):
    return datetime(2026, 10, number, hour)


@pytest.mark.parametrize(
    ("names", "site"),
    [
        ("hw_3_1001_a.py hw_3_1002_a.py hw_3_1003_a.py", ""),
        ("hw_3_1001_ann.py hw_3_1002_ben.py", ""),
        ("hw_3_1001_a.py", ""),
        ("cs_2026_1001_a.py cs_2026_1002_a.py", ""),
        ("lab_1001_20261005_a.py lab_1002_20261005_a.py", ""),
        ("ann_101_9001_a.py ben.py cy.py", ""),
        ("ann_101_9001_a.py", "Canvas"),
        ("ann_1_11_a.py ben_2_12_a.py cy.py", "Canvas"),
        ("ann_101_9001_a.py ann_101_9007_a.py ben_102_9002_a.py", "Canvas"),
        ("ann_LATE_7_8_a.py", "Canvas"),
        ("Team_3_4_assignsubmission_file_a.py", "Moodle"),
        ("HW_3_1001_attempt_2026-10-05-09-00-00_a.py", "Blackboard"),
    ],
)
def test_the_site_is_decided_for_the_whole_download(names, site):
    assert sites.site_of(dict.fromkeys(names.split(), False), ()) == site


def test_site_overrules_the_guess_and_is_remembered(course):
    course.hand_in({"cs_2026_1001_ann.py": RIGHT, "cs_2026_1002_ben.py": RIGHT})
    said = course.grade()
    assert "from Canvas" in said
    assert "give --site folder" in said
    words = "grade", "980", "class", "--out", "out", "--no-sandbox"
    for more in ["--site", "folder"], []:
        assert "from no course site" in kata(*words, *more, cwd=course.folder).stdout
        assert course.totals() == {"cs_2026_1001_ann": "100", "cs_2026_1002_ben": "100"}
    with pytest.raises(CannotJudge, match="no file is named as Moodle"):
        course.grade(site="Moodle")


def test_a_blackboard_user_name_is_whole_or_said_to_be_unsure(course):
    name = attempt("a_alder", "05-09-00-00")
    course.hand_in({name: RIGHT})
    assert "not clear where the user name begins" in course.grade()
    course.hand_in({name.replace("_a.py", ".txt"): "Name: Ann Alder (a_alder)\n"})
    assert "not clear" not in course.grade()
    assert course.totals() == {"a_alder": "100"}


@pytest.mark.parametrize(
    ("first", "last", "total"),
    [
        ("04 October 2026 612 PM", "06 October 2026 700 PM", "9"),
        ("Sept. 30, 2026 1102 AM", "Oct 5, 2026 1159 PM", "10"),
        ("2026-10-04 0915", "2026-10-07 1830", "8"),
        ("4 octobre 2026 18h12", "5 octobre 2026 19h00", ""),
    ],
)
def test_brightspaces_times(course, first, last, total):
    folder = "11-90 - Ann Alder - {}/a.py".format
    course.hand_in({folder(first): WRONG, folder(last): RIGHT, "index.html": ""})
    course.grade(PENALTY)
    assert course.totals() == {"Ann Alder": total}


def test_every_file_has_one_fate(course):
    course.hand_in(
        {
            "ann_101_9001_a.py": WRONG,
            "ann_101_9004_a-1.py": RIGHT,
            "ann_101_9005_notes.pdf": "",
            "ben_102_9002_essay.pdf": "",
            "README.md": "",
            ".git/HEAD": "",
            ".git/config": "",
        }
    )
    (course.folder / "class" / "cy_103_9003_a.py").write_bytes(Random(0).randbytes(900))
    assert course.grade().endswith(
        "\n8 files in all: 1 graded, 1 replaced by a later one, 4 ignored, 2 needing a look."
    )
    assert course.column("note")[2].endswith("a.py cannot be read: it is not text.")


def test_what_needs_a_look_does_so_until_it_is_decided(course):
    course.hand_in({"ann/a.py": RIGHT, "ann/b.py": WRONG})
    course.grade(BOTH)
    course.hand_in({"ann/word_search.py": "def exist(board, word): ..."}, into="late")
    course.grade(BOTH, "late")
    assert course.column("status") == ["needs a look"]
    (course.folder / "class" / "ann" / "b.py").unlink()
    course.grade(BOTH)
    assert course.totals() == {"ann": "50"}


def test_taking_a_stray_file_out_of_the_download_decides_it(course):
    course.hand_in({"ann/a.py": RIGHT, "ann/essay.pdf": ""})
    course.grade(BOTH)
    assert course.totals() == {"ann": ""}
    (course.folder / "class" / "ann" / "essay.pdf").unlink()
    assert course.grade(BOTH).endswith("1 replaced by a later one, 0 ignored, 0 needing a look.")
    assert course.totals() == {"ann": "50"}


def test_a_changed_assignment_needs_no_download_to_be_read_again(course):
    course.hand_in({"ann/a.py": RIGHT, "ann/b.py": "def exist(board, word): ..."})
    course.grade("[problems.79]")
    shutil.rmtree(course.folder / "class")
    course.hand_in({"ben.py": RIGHT}, into="late")
    course.grade(ONE, "late")
    assert course.totals() == {"ann": "100", "ben": "100"}


def test_a_regrade_of_the_first_download_does_not_undo_late_work(course):
    course.hand_in({"ann.py": WRONG})
    course.hand_in({"ann.py": RIGHT}, into="late")
    for source in "class", "late", "class":
        course.grade(source=source)
    assert course.totals() == {"ann": "100"}


def test_a_file_that_is_put_back_counts_again_with_its_first_time(course):
    for text, number in (RIGHT, 5), (WRONG, 7), (RIGHT, 8), (RIGHT, 8):
        course.hand_in({"ann.py": text})
        course.grade(PENALTY, received=day(number))
    assert course.totals() == {"ann": "10"}


def test_work_under_a_wrong_name_can_be_forgotten(course):
    course.hand_in({"cy.py": RIGHT}, into="first")
    course.grade(source="first")
    course.hand_in({"anne.py": RIGHT})
    course.grade()
    (course.folder / "class" / "anne.py").rename(course.folder / "class" / "ann.py")
    assert "--forget drops it" in course.grade()
    assert [*course.totals()] == ["ann", "anne", "cy"]
    course.grade(forgets=True)
    assert [*course.totals()] == ["ann", "cy"]


def test_an_override_that_may_be_for_another_attempt_is_pointed_out(course):
    course.hand_in({"ann_LATE_101_9001_a.py": WRONG})
    course.override("ann,,,,,2026-10-06,")
    assert "Check that row" not in course.grade(PENALTY)
    course.hand_in({"ann_LATE_101_9002_a.py": RIGHT}, into="late")
    assert "this attempt came at 2026-10-09" in course.grade(PENALTY, "late", received=day(9))
    assert course.totals() == {"ann": "9"}


def test_a_worksheets_time_is_for_the_files_that_it_was_exported_with(course):
    def worksheet(time):
        return course.roster(f"{WORKSHEET}Participant 5,Ann,,,,,{time}\n")

    course.hand_in({"Ann_5_assignsubmission_file/a.py": RIGHT})
    course.grade(PENALTY, received=day(9))
    course.grade(PENALTY, roster=worksheet("5 October 2026 9:00"))
    assert "Ann handed in again" in course.grade(PENALTY, roster=worksheet(THURSDAY))
    assert course.totals() == {"Ann": "10"}
    course.hand_in({"Ann_5_assignsubmission_file/a.py": MENDED}, into="again")
    for time, total in ("5 October 2026 9:00", ""), (THURSDAY, "7"):
        course.grade(PENALTY, "again", roster=worksheet(time))
        assert course.totals() == {"Ann": total}


def test_another_roster_keeps_what_only_the_last_one_said(course):
    rows = f"Participant 5,Ann Alder,,Red,9 October 2026 9:00,,{THURSDAY}\n"
    course.hand_in({"Red_2_assignsubmission_file/a.py": WRONG})
    course.grade(PENALTY, roster=course.roster(WORKSHEET + rows))
    course.hand_in({"red.py": RIGHT}, into="late")
    gradebook = course.roster("First name,Last name\nAnn,Alder\n")
    course.grade(PENALTY, "late", roster=gradebook, received=day(9))
    assert course.totals() == {"Ann Alder": "10"}


@pytest.mark.parametrize("order", [("class", "late"), ("late", "class")])
def test_the_order_of_runs_does_not_matter_where_times_are_known(course, order):
    course.hand_in({"ada_101_9001_a.py": WRONG})
    course.hand_in({"ada.py": RIGHT}, into="late")
    for source in order:
        course.grade(PENALTY, source, ["", "", ""], received=day(7) if source == "late" else None)
    assert course.gradebook() == ["16", "", ""]


def test_late_work_from_canvas(course):
    course.hand_in({"ann_LATE_101_9001_a.py": RIGHT, "ben_LATE_102_9002_a.py": RIGHT})
    course.grade(PENALTY, received=day(6))
    course.grade(PENALTY, received=day(8))
    assert course.totals() == {"ann": "7", "ben": "7"}
    course.override("102,,,,,2026-10-06,")
    course.grade(PENALTY)
    assert course.totals() == {"ann": "7", "ben": "9"}
    course.hand_in({"ann_101_9003_a.py": MENDED}, into="emailed")
    course.grade(PENALTY, "emailed")
    assert course.totals() == {"ann": "", "ben": "9"}
    course.grade(PENALTY, "emailed", received=day(9))
    assert course.totals() == {"ann": "6", "ben": "9"}


def test_received_is_for_the_new_work_in_a_folder(course):
    course.hand_in({"ann.py": RIGHT})
    course.grade(PENALTY, received=day(5))
    course.hand_in({"ben.py": RIGHT})
    for number, total in (7, "8"), (7, "8"), (8, "7"):
        said = course.grade(PENALTY, received=day(number))
        assert course.totals() == {"ann": "10", "ben": total}
        assert "is the time of 1 student: ben." in said


def test_a_copy_of_a_file_in_a_late_folder_is_no_correction(course):
    for into, received in ("class", day(5)), ("late", day(8)):
        course.hand_in({"ann.py": RIGHT}, into)
        course.grade(PENALTY, into, received=received)
    assert course.totals() == {"ann": "10"}


def test_an_unknown_time_is_not_guessed_unless_the_deadline_is_still_to_come(course):
    course.hand_in({"ann.py": RIGHT})
    assert "not known when it came" in course.grade(PENALTY)
    assert course.totals() == {"ann": ""}
    course.grade(PENALTY.replace("2026-10-05", f"{datetime.now() + timedelta(days=2):%Y-%m-%d}"))
    assert course.totals() == {"ann": "10"}


@pytest.mark.parametrize(
    ("zone", "received", "total"),
    [
        ('timezone = "Europe/Berlin"\ndue = 2026-10-05T23:59:00', "2026-10-05T22:30Z", "9"),
        ('timezone = "America/New_York"\ndue = 2026-10-05T23:59:00', "2026-10-06T03:00Z", "10"),
        ("due = 2026-10-05T23:59:00+02:00", "2026-10-05T23:00", "10"),
    ],
)
def test_times_are_in_the_assignments_zone_whatever_the_machines(course, zone, received, total):
    course.hand_in({"ann.py": RIGHT})
    course.terms(f"points = 10\n{zone}\nlate_percent_per_day = 10\n{ONE}")
    words = "grade", "--assignment", "a.toml", "class", "--out", "out", "--no-sandbox"
    kata(*words, "--received", received, cwd=course.folder, TZ="UTC")
    assert course.totals() == {"ann": total}


def test_a_late_student_is_shown_the_arithmetic(course):
    course.hand_in({attempt("ann", "07-09-00-00"): RIGHT})
    course.grade(f'timezone = "Europe/Berlin"\n{PENALTY}')
    said = [
        "The deadline was 2026-10-05 23:59 CEST.",
        "It came at 2026-10-07 09:00 CEST, according to Blackboard.",
        "That counts as 2 days late at 10% a day, which costs 20%.",
        "The score after the penalty is 100 - 20 = 80.",
    ]
    assert "\n  ".join(said) + "\nTotal: 8 of 10.\n" in course.feedback("ann")
    assert course.column("arithmetic", "grades.csv") == [" ".join(said)]


def test_moodles_times_and_people_outlast_its_worksheet(course):
    own_deadline = '"Friday, 9 October 2026, 11:59 PM"'
    rows = f"Participant 5,Ann,,,{own_deadline},,{THURSDAY}\nParticipant 6,Ben,,,,,{THURSDAY}\n"
    roster = course.roster(f"{WORKSHEET}{rows}Participant 7,Cy,,,,,-\n")
    course.hand_in({f"{each}_assignsubmission_file/a.py": RIGHT for each in ("Ann_5", "Ben_6")})
    for given in roster, None:
        course.grade(PENALTY, roster=given)
        assert course.totals() == {"Ann": "10", "Ben": "7", "Cy": "0"}


@pytest.mark.parametrize(
    ("names", "totals"), [(["Ann"], {"Ann": "100"}), (["Ann", "Ben"], {"Ann": "", "Ben": ""})]
)
def test_moodles_default_group(course, names, totals):
    rows = (f"Participant {n},{name},,Default group,,,{THURSDAY}\n" for n, name in enumerate(names))
    course.hand_in({"Default group_assignsubmission_file/a.py": RIGHT})
    course.grade(roster=course.roster(WORKSHEET + "".join(rows)))
    assert course.totals().items() >= totals.items()


def test_identical_files_are_judged_once_and_keep_their_own_names(course):
    course.hand_in({"ann.py": WRONG, "ben/mine.PY": WRONG, "cy.py.txt": WRONG})
    assert "3 rows, 1 of them judged" in course.grade()
    assert "Unique Paths III, mine.PY " in course.feedback("ben")
    assert "ann" not in course.feedback("ben").split()


@pytest.mark.skipif(os.name != "posix", reason="needs locales and permissions")
def test_a_name_that_the_locale_lacks(course):
    course.hand_in({"Zoë.py": RIGHT})
    words = "grade", "980", "class", "--out", "out", "--no-sandbox"
    for _ in range(2):
        done = kata(*words, cwd=course.folder, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
        assert (done.returncode, done.stderr) == (0, "")
    assert "Total: 100" in course.feedback("Zoë")


def test_an_out_that_cannot_be_written_is_refused(course):
    course.hand_in({"ann.py": RIGHT})
    course.out.write_text("")
    with pytest.raises(CannotJudge, match=r"cannot write in .*choose another --out"):
        course.grade()
