"""feedback.zip, read by the rules that Canvas's and Moodle's uploads follow."""

import zipfile

import pytest

from tests.classroom.courses import RIGHT, WRONG


def handed_back(course):
    with zipfile.ZipFile(course.out / "feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def as_canvas_reads(name):
    """The user and one of their files."""
    parts = [each for each in name.split("_") if each != "LATE"]
    return tuple(parts[1:3] if parts[0] == "anon" else [p for p in parts if p.isdigit()][:2])


def test_canvas_finds_each_user_and_their_last_upload(course):
    course.hand_in(
        {
            "ann_101_9001_a.py": WRONG,
            "ann_101_9007_a-1.py": RIGHT,
            "ben_LATE_102_9002_2_b.py": RIGHT,
            "team_4_103_9003_a.py": RIGHT,
            "LATE_anon_Ab3dE_9004_a.py": RIGHT,
            "typist_105_text.html": "",
        }
    )
    assert "hand it back yourself:\n  typist\n" in course.grade()
    owners = {as_canvas_reads(n): text.split()[2] for n, text in handed_back(course).items()}
    assert owners == {
        ("101", "9007"): "ann",
        ("102", "9002"): "ben",
        ("103", "9003"): "team_4",
        ("Ab3dE", "9004"): "anon_Ab3dE",
        (): "typist",
    }


def test_moodle_finds_each_participant_even_one_who_sent_an_email(course):
    roster = course.roster("Identifier,Full name,Grade\nParticipant 5,Zoë,\nParticipant 6,B_n,\n")
    course.hand_in({"Zoë_5_assignsubmission_file/a.py": RIGHT, "bn.py": RIGHT})
    course.grade(roster=roster)
    files = handed_back(course)
    assert sorted(name.split("_", 4)[1:] for name in files) == [
        [number, "assignsubmission", "file", "/feedback.txt"] for number in "56"
    ]
    assert files["Zoë_5_assignsubmission_file_/feedback.txt"] == course.feedback("Zoë")


def test_a_teams_one_file_tells_nothing_of_one_member(course):
    rows = "Participant 5,Ann,Red,\nParticipant 6,Ben,Red,\n"
    roster = course.roster(f"Identifier,Full name,Group,Grade\n{rows}")
    course.hand_in({"Red_2_assignsubmission_file/a.py": RIGHT})
    course.grade(roster=roster)
    assert "Total: 100" in handed_back(course)["Red_2_assignsubmission_file_/feedback.txt"]
    course.override("Ann,,50,,She was ill.")
    assert "yourself:\n  Ann\n  Ben\n" in course.grade(roster=roster)
    (text,) = handed_back(course).values()
    assert ("Accepted" in text, "ill." in text, "Total:" in text) == (True, False, False)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("1-9 - Ann - Oct 5, 2026 115 PM - a.py", "1-9 - Ann - Oct 5, 2026 115 PM/feedback.txt"),
        (
            "K_ann_attempt_2026-10-05-09-00-00_a.py",
            "K_ann_attempt_2026-10-05-09-00-00_feedback.txt",
        ),
        ("ann.py", "ann.txt"),
    ],
)
def test_the_other_sources(course, name, address):
    course.hand_in({name: RIGHT})
    course.grade()
    assert [*handed_back(course)] == [address]
