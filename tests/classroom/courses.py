"""A course in a folder, graded in this process."""

import csv

from judge.classroom.assignment import read_assignment
from judge.classroom.grading import grade
from judge.classroom.settings import Request
from judge.system.disk import write
from tests.support import shipped

RIGHT = shipped("unique_paths_iii").read_text()
WRONG = shipped("unique_paths_iii", "mistakes/cell_not_given_back").read_text()
ONE = "[problems.unique_paths_iii]\n"
PENALTY = f"points = 10\ndue = 2026-10-05T23:59:00\nlate_percent_per_day = 10\n{ONE}"
ROSTER = "Student,ID,Kata (7)\nPoints Possible,,20\nAda,101,{}\nBo,102,{}\nCy,103,{}\n"


class Course:
    def __init__(self, folder):
        self.folder, self.out = folder, folder / "out"

    def hand_in(self, files, into="class"):
        write(self.folder / into, files)

    def terms(self, text):
        (self.folder / "a.toml").write_text(text)
        return read_assignment(self.folder / "a.toml")

    def grade(self, text=ONE, source="class", grades=None, **more):
        if grades:
            (self.folder / "roster.csv").write_text(ROSTER.format(*grades))
            more |= {"roster": self.folder / "roster.csv", "column": "Kata"}
        request = Request(source=self.folder / source, out=self.out, sandboxed=False, **more)
        return "\n".join(grade(self.terms(text), request))

    def column(self, name, of="totals.csv"):
        with (self.out / of).open(encoding="utf-8-sig", newline="") as file:
            return [row[name] for row in csv.DictReader(file)]

    def gradebook(self):
        return self.column("Kata (7)", "gradebook.csv")[1:]

    def totals(self):
        return dict(zip(self.column("student"), self.column("total"), strict=True))

    def roster(self, text):
        (self.folder / "roster.csv").write_text(text, encoding="utf-8")
        return self.folder / "roster.csv"

    def override(self, *rows, header="student,problem,score,due,reason,received,adjust"):
        self.out.mkdir(exist_ok=True)
        (self.out / "overrides.csv").write_text("\n".join([header, *rows]))

    def feedback(self, name):
        return (self.out / "feedback" / f"{name}.txt").read_text()


def attempt(name, at):
    """As Blackboard names it."""
    return f"Kata_{name}_attempt_2026-10-{at}_a.py"
