"""A gradebook export comes back ready to import."""

import pytest

from judge.classroom.roster import Roster
from judge.classroom.rows import as_csv
from judge.classroom.students import Student
from judge.model.errors import CannotJudge

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Kata 3 (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,20.00,(read only)
"Lee, Sam",101,s1,slee,A,,50
"Lee, Sam",102,s2,slee2,A,7.00,
"Núñez, José",103,s3,jn,A,,
"""
MOODLE = """\
"First name","Last name","ID number","Email address","Assignment: Kata 3 (Real)"
Sam,Lee,,slee@example.org,-
Sam,Lee,,slee2@example.org,-
José,Núñez,,jn@example.org,-
"""
WORKSHEET = """\
Identifier,"Full name",Status,Grade,"Maximum Grade"
"Participant 11","Sam Lee",Submitted,,10.00
"Participant 12","Sam Lee",Submitted,,10.00
"""


@pytest.fixture
def filled(tmp_path):
    def fill(data, students, column=None):
        (tmp_path / "r.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        roster = Roster(tmp_path / "r.csv", column)
        for place in roster.match(students).values():
            roster.set_grade(roster.members[place], 85)
        return roster.as_csv().replace("\r\n", "\n")

    return fill


@pytest.mark.parametrize(
    "saved",
    [
        CANVAS.encode("utf-8-sig"),
        CANVAS.replace("\n", "\r\n").encode("cp1252"),
        CANVAS.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        f"Spring grades\n\n{CANVAS},,,,,,\n".encode(),
    ],
    ids=["mark", "windows", "excel's unicode text", "title and blank rows"],
)
def test_canvas_is_matched_by_id_and_scaled_to_its_points(filled, saved):
    wanted = CANVAS.replace("slee,A,,", "slee,A,17,")
    assert filled(saved, [Student("leesam", "101")], "kata 3") == wanted


def test_ids_written_as_decimals_and_columns_in_another_order(filled):
    saved = "ID,Student,Kata (7)\n,Points Possible,20\n101.0,Sam Lee,\n"
    assert filled(saved, [Student("x", "101")], "Kata").endswith("101.0,Sam Lee,17\n")


def test_semicolons_and_decimal_commas_are_kept(filled):
    saved = "Student;ID;Section;Kata (7)\nPoints Possible;;;10,00\nLee, Sam;101;A;\n"
    assert filled(saved, [Student("x", "101")], "Kata").endswith("Lee, Sam;101;A;8,5\n")


def test_without_a_column_a_new_one_is_added(filled):
    lines = filled(CANVAS, [Student("jose-nunez")]).split("\n")
    assert [line.rpartition(",")[2] for line in lines[:6]] == ["gridkata", "", "100", "", "", "85"]


def test_moodle_is_matched_by_name_or_login_and_a_shared_name_is_not_guessed(filled):
    students = [Student("Sam Lee", "11"), Student("José Núñez", "13"), Student("slee2")]
    lines = filled(MOODLE, students, "Kata 3").split("\n")
    assert [line.rpartition(",")[2] for line in lines[1:4]] == ["-", "85", "85"]


def test_moodles_worksheet_tells_two_of_one_name_apart(filled):
    assert filled(WORKSHEET, [Student("Sam Lee", "12")]).endswith(
        ",,10.00\nParticipant 12,Sam Lee,Submitted,8.5,10.00\n"
    )


@pytest.mark.parametrize(
    ("saved", "column", "words"),
    [
        (CANVAS, "Kata 4", "choose from Student"),
        (CANVAS, "Current Score", "read only"),
        ("a,b\n1,2\n", None, "neither Canvas"),
        ("Student,ID\n", None, "names no student"),
        ("", None, "neither Canvas"),
        (b"PK\x03\x04", None, "export the gradebook as CSV"),
    ],
)
def test_a_roster_that_will_not_do_is_refused(filled, saved, column, words):
    with pytest.raises(CannotJudge, match=words):
        filled(saved, [], column)


def test_no_text_becomes_a_formula():
    cells = ["=1+1", " @x", "+A1", "-A1", "a;=b", "-", "-1.5", "plain"]
    assert as_csv([cells]) == "'=1+1,' @x,'+A1,'-A1,a;'=b,-,-1.5,plain\r\n"


def test_what_is_not_a_file_is_refused_unread(tmp_path):
    with pytest.raises(CannotJudge, match="is not a file"):
        Roster(tmp_path, None)
