"""overrides.csv is understood, or refused by row and column."""

import re

import pytest

from judge.model.errors import CannotJudge
from tests.classroom.courses import ONE, PENALTY, RIGHT, attempt

FIVE = "student,problem,score,due,reason"


@pytest.mark.parametrize(
    ("header", "row", "words"),
    [
        (FIVE, "adda,,90,,", "row 2 .*column student, nobody is"),
        (FIVE, ",,90,,", "row 2 .*column student, there is no name"),
        (FIVE, "ada,,110,,", r"row 2 .*column 3 \(score\).*0 to 100"),
        (FIVE, "ada,79,9,,", r"row 2 .*column 2 \(problem\).*not in this"),
        (FIVE, "ada,,,10/8/2026,", r"row 2 .*column 4 \(due\).*its month may be first"),
        (FIVE, "ada,,,0001-01-01,", r"row 2 .*column 4 \(due\).*not in the years"),
        (FIVE, "ada,,,,2026-10-10", r"row 2 .*column 5 \(reason\).*for another column"),
        (FIVE, "ada,,,,She was ill.", "row 2 .*changes nothing"),
        (FIVE, "ada,,80,,Ill, so we talked.", "row 2 .*column 6, 'so we talked.' stands under no"),
        ("student,score,,due", "ada,80,x,", "row 2 .*column 3, 'x' stands under no"),
        ("student,due date", "ada,2026-10-10", "row 1 .*column 2.*did you mean due"),
        ("student,grade", "ada,80", "row 1 .*column 2, 'grade' is not a known title"),
        ("student,score,score", "ada,80,70", "row 1 .*column 3, score stands a second time"),
        ("student,adjust", "ada,10%", r"row 2 .*column 2 \(adjust\).*not a number of points"),
        ("student,adjust,reason", "ada,1,5", r"row 2 .*column 3 \(reason\)"),
        ("student,adjust", "adda,1", "row 2 .*nobody is"),
        ("student,received", "adda,2026-10-06", "row 2 .*nobody is"),
        ("ada,,80,,", FIVE, "row 1 .*no header"),
    ],
)
def test_an_override_that_will_not_do_is_refused(course, header, row, words):
    course.hand_in({"ada.py": RIGHT})
    course.override(row, header=header)
    with pytest.raises(CannotJudge, match=words):
        course.grade()


def test_adjustments_add_up_after_the_penalty(course):
    course.hand_in({attempt(name, "07-09-00-00"): RIGHT for name in ("ada", "bo", "cy")})
    rows = "ada;1,5;Clear names.", "ada;-0.25;", "bo;-20;Copied.", "cy;+3;"
    course.override(*rows, header="Student;Adjust;Reason")
    course.grade(PENALTY, grades=["", "", ""])
    assert course.column("total") == ["9.25", "0", "11"]
    assert course.gradebook() == ["18.5", "0", "22"]
    assert "raised by 1.5. Clear names.\n" in course.feedback("ada")
    assert "The sum is 8 + 1.5 - 0.25 = 9.25.\n" in course.feedback("ada")


def test_numbers_as_a_spreadsheet_writes_them(course):
    course.hand_in({"ada_101_9001_a.py": RIGHT})
    course.override("101.0,,8E+01,,,,\N{MINUS SIGN}0.50")
    course.grade()
    assert course.column("total") == ["79.5"]


def test_an_adjustment_for_all_problems_counts_once(course):
    course.hand_in({"ada.py": RIGHT})
    course.override("ada,,,,,,2")
    course.grade(f"{ONE}[problems.79]\n")
    assert course.column("total") == ["52"]


@pytest.mark.parametrize(
    "typed",
    ["2026-10-17", "2026-10-17 9:00", "10/17/2026 9:00 AM", "17.10.2026 09:00", "17 Oct 2026"],
)
def test_a_time_as_a_spreadsheet_writes_it(course, typed):
    course.hand_in({"ada.py": RIGHT})
    course.override(f"ada,,,2026-10-14,,{typed},")
    course.grade(PENALTY)
    assert course.column("total") == ["7"]


def test_the_row_that_the_report_suggests_settles_the_doubt(course):
    course.hand_in({"ada_LATE_101_9001_a.py": RIGHT})
    course.override(header=FIVE.replace(",", ";"))
    course.grade(PENALTY)
    suggested = re.search(r"<pre>(student;[^<]*)", (course.out / "report.html").read_text())[1]
    (course.out / "overrides.csv").write_text(suggested.replace("TIME", "2026-10-06"))
    course.grade(PENALTY)
    assert course.column("total") == ["9"]
