"""A problem of an instructor's own, from `kata new` to a graded class."""

import csv
import json
from functools import partial

import pytest

from judge.authoring import scaffold
from judge.catalog import find_problem
from judge.model.errors import CannotJudge
from tests.support import kata


@pytest.fixture
def folder(tmp_path):
    return scaffold(tmp_path / "my problems", "Count Islands", reserved=[])


@pytest.fixture
def run(folder, tmp_path):
    return partial(kata, "--problems", folder.parent, cwd=tmp_path)


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.slow
def test_verify_says_what_a_new_problem_lacks_and_nothing_else(tmp_path):
    assert kata("new", "islands", cwd=tmp_path).returncode == 0
    done = kata("verify", "--problems", "my_problems", cwd=tmp_path)
    assert (done.returncode, done.stdout.count("FAIL")) == (1, 2)
    for lack in "mistakes/ needs at least 3", "README.md still has a TODO", "set fingerprint=":
        assert lack in done.stdout


def test_it_is_listed_started_and_judged_as_its_files_were_saved(run, folder):
    for path in [*folder.rglob("*.py"), *folder.rglob("*.md")]:
        path.write_text(path.read_text(), encoding="utf-16", newline="\r\n")
    assert "count_islands" in run("list").stdout
    assert run("show", "Count Islands").stdout.startswith("# Count Islands\n")
    run("start", "count_islands", "--debug")
    assert "(diagonals_connected)" in run("fix", "count_islands").stdout


def test_what_a_problem_prints_stays_out_of_the_json(run, folder):
    replace_in(folder / "reference.py", "default=0", "default=print('a call') or 0")
    replace_in(folder / "problem.py", "PROBLEM =", "print('a demo')\nPROBLEM =")
    done = run("count_islands", folder / "brute.py", "--json")
    assert json.loads(done.stdout)["verdict"] == "AC"
    assert set(done.stderr.splitlines()) == {"a demo", "a call"}


@pytest.fixture
def grade(run, folder):
    """The class and its results are kept in the problem's own folder."""
    (folder / "class").mkdir()
    (folder / "class" / "ann.py").write_text((folder / "brute.py").read_text())
    places = folder / "class", "--out", folder / "out", "--junit", folder / "junit.xml"
    return lambda: run("grade", "count_islands", *places, "--no-sandbox").stdout


@pytest.mark.slow
def test_a_class_is_graded_anew_only_when_the_problem_changes(grade, folder):
    def verdicts():
        with (folder / "out" / "grades.csv").open(encoding="utf-8-sig") as file:
            return [row["verdict"] for row in csv.DictReader(file)]

    assert "1 of them judged in this run: 1 AC" in grade()
    assert verdicts() == ["AC"]
    replace_in(folder / "README.md", "# Count", "# Tally")
    assert "0 of them judged in this run: 1 AC" in grade()
    replace_in(folder / "reference.py", "default=0", "default=-1")
    assert "1 of them judged in this run: 1 WA" in grade()
    assert verdicts() == ["WA"]


@pytest.mark.parametrize(
    ("place", "name", "old", "new"),
    [
        ("../../data.txt", "reference.py", "default=0", "default=int({})"),
        (
            "data.txt",
            "problem.py",
            "format=1",
            "check=lambda _, wanted, got: Flaw('off', 'Off.') if {} != '0' else None",
        ),
    ],
    ids=["behind the answers, elsewhere", "behind the check, in the folder"],
)
@pytest.mark.slow
def test_a_class_is_graded_anew_when_a_data_file_changes(grade, folder, place, name, old, new):
    data = (folder / place).resolve()
    replace_in(folder / name, old, new.format(f"open({str(data)!r}).read()"))
    replace_in(folder / "problem.py", "from judge.kit import ", "from judge.kit import Flaw, ")
    if name == "problem.py":  # A check is asked only about an answer that differs.
        (folder / "class" / "ann.py").write_text("def largestPatch(grid): return 0")
    data.write_text("0")
    assert "1 AC" in grade()
    data.write_text("7")
    assert "1 WA" in grade()


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("problem.py", "SIGNATURE = S", "SIGNATURE = = S", "problem.py, line 10: SyntaxError"),
        ("problem.py", "[0, 1, 0], [1", "[0, 1 // 0, 0], [1", "line 12: ZeroDivisionError"),
        ("problem.py", "PROBLEM =", "MINE =", "defines no problem"),
        ("problem.py", "format=1", "format=2", "needs a newer gridkata"),
        ("reference.py", "largestPatch", "other", "has no largestPatch"),
        ("problem.py", "Group.SMALL", "'small'", "line 31: TypeError: write each test as"),
        ("problem.py", '{"grid": [[1', '{"gird": [[1', "its keys must be grid"),
        ("problem.py", '{"grid": [[1', '{"grid": [{1}, [1', "must be a list of lists"),
        ("problem.py", '{"grid": grid}', "grid", "line 15, gives bent_patches a broken case"),
        ("problem.py", 'yield {"grid": grid}', '{"grid": grid}', "must be a dict"),
        ("problem.py", "bent_patches)", "bent_patches(Random()))", "do not call it"),
        ("problem.py", "(rng: Random)", "()", "line 31: TypeError: the generator of bent_patches"),
        ("problem.py", '{"grid": Grid', '{"gird": Grid', "line 11: TypeError: largestPatch has no"),
        ("problem.py", "OneOf([0, 1])", "OneOf('01')", "give it a domain of that type"),
        ("problem.py", "bounds=BOUNDS", "bounds=[BOUNDS]", "must be one flat list"),
        ("reference.py", "return max(", "max(", "gives None, which is not an integer"),
        ("reference.py", "return max(", "return {1} or max(", "does not fit the signature"),
        ("reference.py", "self, grid", "self, more, grid", "does not fit the signature"),
        ("reference.py", "default=0", "default=1 + ''", "line 16: TypeError"),
        ("reference.py", ", default=0", "", "ValueError"),
        ("reference.py", "class ", "\0class ", "null bytes"),
        ("reference.py", "class ", "raise SystemExit\nclass ", "exits as it is loaded"),
        ("reference.py", "default=0", "default=__import__('sys').exit(0)", "SystemExit"),
    ],
)
@pytest.mark.slow
def test_a_fault_in_the_problem_is_no_verdict_and_names_its_file(
    run, folder, name, old, new, words
):
    replace_in(folder / name, old, new)
    done = run("count_islands", folder / "brute.py")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert name in done.stderr
    assert words in done.stderr


def test_a_measure_that_gives_one_number_gets_its_line_and_the_cure(run, folder):
    replace_in(folder / "problem.py", "import INT,", "import INT, Span,")
    span = "Span('rows', 1, 8, lambda case: len(case['grid']))"
    replace_in(folder / "problem.py", "bounds=BOUNDS", f"bounds=[{span}]")
    done = run("verify", "--light")
    assert done.returncode == 2
    assert 'problem.py, line 28: the measure of "rows" gives 3; it must give a list' in done.stderr


@pytest.mark.parametrize("kind", ["grid", "list", "class"])
@pytest.mark.slow
def test_each_kind_of_new_problem_lacks_only_what_its_author_must_write(kind, tmp_path):
    assert kata("new", "mine", "--kind", kind, cwd=tmp_path).returncode == 0
    light = kata("verify", "--light", "--problems", "my_problems", cwd=tmp_path)
    assert (light.returncode, "warn" in light.stdout) == (0, False), light.stdout
    assert kata("verify", "--problems", "my_problems", cwd=tmp_path).stdout.count("FAIL") == 2


@pytest.mark.parametrize("slug", ["../up", "212", "", "list", "word_search", "count_islands"])
def test_a_name_that_will_not_do_is_refused(slug, folder):
    with pytest.raises(CannotJudge):
        scaffold(folder.parent, slug, reserved=["list"])
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize("typed", ["200", "Number of Islands"])
def test_a_problem_that_ships_later_does_not_take_the_name_of_ones_own(typed, folder, monkeypatch):
    replace_in(folder / "problem.py", '"Count Islands",', '"Number of Islands", leetcode=200,')
    assert find_problem(typed).slug == "number_of_islands"
    monkeypatch.setenv("GRIDKATA_PROBLEMS", str(folder.parent))
    assert find_problem(typed).slug == "count_islands"
