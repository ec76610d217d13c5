"""A gradebook export comes back ready to import."""

import pytest

from judge.classroom.attempts import Attempt
from judge.classroom.choosing import Answer, Choice
from judge.classroom.handins import Handin
from judge.classroom.people import people_of
from judge.classroom.roster import Roster
from judge.classroom.sheets import as_csv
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


def Student(name, number="", site=""):
    return Handin(
        name, number, site, {Attempt(name, number, site): Choice({"problem": Answer("a.py")})}
    )


@pytest.fixture
def filled(tmp_path):
    def fill(data, students, column=None, encoding=None):
        (tmp_path / "r.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        roster = Roster(tmp_path / "r.csv", column, encoding=encoding)
        for person in people_of(students, roster.members, {}):
            if person.member and person.handins:
                roster.set_grade(person.member, 85)
        return roster.as_bytes().decode() if isinstance(data, str) else roster.as_bytes()

    return fill


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: f"Spring grades\n\n{text},,,,,,\n".encode(),
        lambda text: text.replace("Núñez, José", "Иванов, Иван").encode("cp1251"),
        lambda text: text.replace("Núñez, José", "能登, ソン").encode("cp932"),
        lambda text: text.replace(",s2,", ',"- a ""b""\n=c",').rstrip().encode(),
    ],
    ids=["mark", "windows", "excel's text", "big end", "title", "cp1251", "cp932", "odd cells"],
)
def test_canvas_is_matched_by_id_and_every_other_byte_is_kept(filled, saved):
    wanted = CANVAS.replace("slee,A,,", "slee,A,17,")
    assert filled(saved(CANVAS), [Student("leesam", "101")], "kata 3") == saved(wanted)


def test_a_named_encoding_lets_names_be_matched(filled):
    saved = "First name,Last name\n{},{}\n".format("Иван", "Иванов").encode("cp1251")
    assert filled(saved, [Student("Иван Иванов")], None, "cp1251").endswith(b",85\n")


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
        ',,10.00\n"Participant 12","Sam Lee",Submitted,8.5,10.00\n'
    )


@pytest.mark.parametrize(
    ("saved", "column", "words"),
    [
        (CANVAS, "Kata 4", "choose from Student"),
        (CANVAS.replace("20.00", "0.00"), "Kata 3", "out of 0 points"),
        (CANVAS, "Current Score", "read only"),
        ("a,b\n1,2\n", None, "neither Canvas"),
        ("Student,ID\n", None, "names no student"),
        ("", None, "neither Canvas"),
        (b"PK\x03\x04", None, "export it as CSV"),
        (WORKSHEET.replace('"Maximum Grade"', "Scale"), None, "on a scale"),
    ],
)
def test_a_roster_that_will_not_do_is_refused(filled, saved, column, words):
    with pytest.raises(CannotJudge, match=words):
        filled(saved, [], column)


def test_canvas_with_the_name_in_two_columns(tmp_path):
    (tmp_path / "r.csv").write_text("LastName,FirstName,ID\nAlder,Ann,101\nStudent,Test,102\n")
    roster = Roster(tmp_path / "r.csv", None)
    assert (roster.is_canvas, [each.name for each in roster.members]) == (True, ["Ann Alder"])


def test_no_text_becomes_a_formula():
    cells = ["=1+1", " @x", "+A1", "-A1", "a;=b", "-", "-1.5", "plain"]
    assert as_csv([cells]) == "'=1+1,' @x,'+A1,'-A1,a;'=b,-,-1.5,plain\r\n"


def test_what_is_not_a_file_is_refused_unread(tmp_path):
    with pytest.raises(CannotJudge, match="is not a file"):
        Roster(tmp_path, None)


TEAMS = """\
Identifier,"Full name",Group,Grade,"Maximum Grade"
"Participant 7","Ann Alpha","Team Blue",,10
"Participant 8","Bob Beta","Team Red",,10
"Participant 9","Cy Gamma","Team Red",,10
"""


def grades_in(text, place):
    return [line.split(",")[place] for line in text.splitlines()[1:]]


@pytest.mark.parametrize(
    ("saved", "name", "number", "grades"),
    [
        (TEAMS, "Team Red", "7", ["", "8.5", "8.5"]),
        (TEAMS.replace("Group", "Status"), "Team Red", "7", ["", "", ""]),
        (TEAMS, "Team Red-Bob Beta", "8", ["", "8.5", ""]),
        (TEAMS.replace("Full name", "Status"), "Participant", "9", ["", "", "8.5"]),
    ],
    ids=["a group", "a group that the worksheet lacks", "an older group", "blind marking"],
)
def test_moodles_number_counts_only_where_the_name_agrees(filled, saved, name, number, grades):
    assert grades_in(filled(saved, [Student(name, number, "Moodle")]), 3) == grades


@pytest.mark.parametrize("column", [None, "Kata 3"])
def test_blackboard_and_brightspace_are_scaled_to_the_points_in_their_titles(filled, column):
    blackboard = (
        "Last Name,Total [Total Pts: up to 10 Score] |1,Username,Kata 3 [Total Pts: 10 Score] |2\n"
        "Alpha,0,aa,Needs Grading\n"
    )
    assert filled(blackboard, [Student("aa", "", "Blackboard")], column).endswith("aa,8.5\n")
    brightspace = (
        "OrgDefinedId,Last Name,First Name,Kata 3 Points Grade <Numeric MaxPoints:20>,"
        "End-of-Line Indicator\n#1001,Alpha,Ann,,#\n#111,Alpha,Ann,,#\n"
    )
    student = Student("1001 Ann Alpha", "111", "Brightspace")
    assert grades_in(filled(brightspace, [student], column), 3) == ["17", ""]
