"""From `kata new` to a student's passing run, with no reference in the student's reach."""

import json
import shutil
from functools import partial

import pytest

from judge.catalog.handouts import read_handout
from judge.catalog.hidden_tests import hidden_test
from judge.catalog.loading import load_problem
from judge.model.verdict import Group
from tests.support import kata, kata_json

SEED = "a secret of ours"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    kata("new", "patches", "--problems", "mine", cwd=folder)
    for level in "input", "line", "repair":
        terms = f'seed = "{SEED}"\nfeedback = "{level}"\n[problems.patches]\n'
        (folder / "a.toml").write_text(terms)
        words = "--assignment", "a.toml", "--problems", "mine", "--out", level
        assert kata("export", "handout", *words, cwd=folder).returncode == 0
    return folder


@pytest.fixture
def student(course, tmp_path):
    def with_the(level, name="reference.py"):
        folder = shutil.copytree(course / level, tmp_path / level)
        shutil.copy(course / "mine" / "patches" / name, folder / "solutions" / "patches.py")
        return partial(kata, cwd=folder, GRIDKATA_PROBLEMS=".", GRIDKATA_SEARCH_S="20")

    return with_the


def test_it_holds_no_code_no_seed_and_no_hidden_input(course):
    paths = sorted(path for path in (course / "line").rglob("*") if path.is_file())
    names = "README.md patches/README.md patches/handout.json solutions/patches.py"
    assert [path.relative_to(course / "line").as_posix() for path in paths] == names.split()
    assert not [
        p for p in paths for word in (SEED, "diagonals", "every_tiny") if word in p.read_text()
    ]
    problem, (_, handout) = load_problem(course / "mine/patches"), read_handout(paths[2].parent)
    for family in problem.families:
        shared = set(map(handout.has, hidden_test(problem, family, SEED).cases))
        assert shared == {family.group is Group.EXAMPLES}
    assert len(handout.stored) > 300


def test_the_readmes_command_passes_and_says_that_the_hidden_tests_are_stricter(course, student):
    lines = (course / "line" / "README.md").read_text().splitlines()
    (command,) = (line for line in lines if line.startswith("kata "))
    done = student("line")(*command.split()[1:])
    assert (done.returncode, "are stricter" in done.stdout) == (0, True)


@pytest.mark.parametrize(
    ("level", "has_the_line", "status_of_fix"),
    [("input", False, 2), ("line", True, 2), ("repair", True, 0)],
)
def test_a_wrong_file_is_told_as_much_as_allowed(student, level, has_the_line, status_of_fix):
    run = student(level, "mistakes/diagonals_connected.py")
    report = json.loads(run("patches", "--json").stdout)
    grid = report["counterexample"]["input"]["grid"]
    assert (report["verdict"], report["mistake"], len(grid) * len(grid[0]) <= 9) == (
        "WA",
        None,
        True,
    )
    trace = json.loads(run("trace", "patches", "--json").stdout)
    assert trace["events"]
    assert [bool(each["suspect"]) for each in (report, trace)] == [has_the_line] * 2
    hints = "".join(run("hint", "patches").stdout for _ in range(3))
    assert ("the line." in hints, "the change." in hints) == (has_the_line, level == "repair")
    assert run("fix", "patches").returncode == status_of_fix


def test_an_input_that_is_not_public_has_no_right_answer(student):
    run = student("line")
    done = run("run", "patches", "--case", "[[1, 1]]", "--case", "[[1], [0], [1]]", "--json")
    last = json.loads(done.stdout)["cases"][-1]
    assert (done.returncode, last["got"], last["expected"], last["is_right"]) == (0, 1, None, None)
    for words in ["explain", "patches", "--yes"], ["grade", "patches", "solutions", "--out", "o"]:
        assert "hand-out" in run(*words).stderr


def test_github_takes_an_own_problem(course):
    assert kata(
        "export", "github", "patches", "--problems", "mine", "--out", "t", cwd=course
    ).stdout
    workflow = (course / "t/.github/workflows/judge.yml").read_text()
    assert 'kata "$PROBLEM" --problems handout\n' in workflow
    assert not list((course / "t").rglob("reference*"))
    assert kata_json("patches", "--problems", "handout", cwd=course / "t")["verdict"] == "RE"


@pytest.mark.parametrize("slug", ["stream_of_characters", "implement_trie", "surrounded_regions"])
def test_each_kind_of_signature_and_the_warning_for_a_shipped_problem(tmp_path, slug):
    assert "is public" in kata("export", "handout", slug, "--out", tmp_path / "h").stdout
    report = kata_json(slug, f"problems/{slug}/reference.py", "--problems", tmp_path / "h")
    assert (report["verdict"], report["notes"][-1]["id"]) == ("AC", "public_tests")


def test_its_problem_is_the_next_step_until_it_is_solved(student):
    run = student("line")
    assert run().stdout.endswith("Next: kata start patches\n")
    assert run("show").stdout == run("show", "patches").stdout
    assert run("patches").returncode == 0
    assert run().stdout.endswith("Next: kata start word_search\n")
