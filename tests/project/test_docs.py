"""The README's commands work, its captures are real, and every reference to the docs resolves."""

import re
import shlex
import subprocess
import textwrap
import zipfile

import pytest

from tests.support import KATA, ROOT, environment, kata, shipped, slipped

README = (ROOT / "README.md").read_text(encoding="utf-8")
LINES = "".join(re.findall(r"```sh\n(.*?)```", README, re.DOTALL)).splitlines()
TIMEOUT, WRONG_ANSWER = re.findall(r"```console\n\$ (.*?)\n(.*?)```", README, re.DOTALL)
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def arguments(line):
    typed = re.search(r"(?:^kata|nox -s judge --)(.*)", line)
    return typed and shlex.split(typed[1], comments=True)


def test_the_timeout_is_what_the_judge_prints():
    """Each "..." stands for lines that are left out, such as those with timings."""
    typed, shown = TIMEOUT
    printed = kata(*arguments(typed)).stdout
    assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), printed, re.DOTALL)


def test_the_wrong_answer_is_what_the_judge_prints(tmp_path):
    typed, shown = WRONG_ANSWER
    mine = slipped(shipped("word_search_ii"), "0 <= c < columns", "0 <= c < rows")
    (tmp_path / "mysolution.py").write_text(mine.text)
    variables = {"GRIDKATA_COMMAND": "nox -s judge --", "GRIDKATA_SEARCH_S": "50"}
    assert kata(*arguments(typed), cwd=tmp_path, **variables).stdout == shown


def test_ci_runs_the_commands_that_install():
    script = (ROOT / ".ci" / "run").read_text()
    installing = [line for line in LINES if "pip install" in line]
    assert installing
    assert [line for line in installing if line not in script] == []
    assert [line for line in LINES if line not in installing and arguments(line) is None] == []


def test_the_other_commands_work_in_turn(tmp_path, bubblewrap):
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as archive:
        archive.write(shipped("word_search_ii"), "student_1_2_answer.py")
    for words in (arguments(line) for line in LINES if "pip install" not in line):
        if words[:1] not in (["watch"], ["serve"]):
            done = kata(*words, cwd=tmp_path)
            assert (done.returncode, done.stderr) == (0, ""), words
            continue
        command = [*KATA, *words, *["--port", "0"] * (words[0] == "serve")]
        with subprocess.Popen(
            command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE
        ) as running:
            try:
                assert any(b"Ctrl-C stops" in line for line in running.stdout)
            finally:
                running.terminate()


def first_section(page, language):
    """The code in one language of the job with which a reader's guide begins."""
    section = (ROOT / "docs" / page).read_text(encoding="utf-8").split("\n## ")[1]
    return textwrap.dedent(re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "statuses"),
    [("learner.md", [0, 0, 0, 1, 1, 0, 0]), ("author.md", [0, 1, 0])],
)
def test_a_guides_first_commands_work_in_turn(page, statuses, tmp_path):
    """The starter fails its tests, and the sample problem is not yet complete."""
    lines = first_section(page, "sh").splitlines()
    assert [kata(*arguments(line), cwd=tmp_path).returncode for line in lines] == statuses


@pytest.mark.slow
def test_the_instructors_guide_fills_a_gradebook(tmp_path, bubblewrap):
    (tmp_path / "kata3.toml").write_text(first_section("instructor.md", "toml"))
    (tmp_path / "export.csv").write_text("Student,ID,Kata 3 (7)\nPoints Possible,,10\nOne,101,\n")
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as archive:
        archive.write(shipped("word_search"), "one_101_5001_answer.py")
    done = kata(*arguments(first_section("instructor.md", "sh")), cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "One,101,3\n" in (tmp_path / "grades" / "gradebook.csv").read_text()


def anchors_of(page):
    titles = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def links_in(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    return [(page.parent / (target or page.name), anchor) for target, anchor in links]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for path, anchor in links_in(page):
        assert path.exists()
        assert not anchor or anchor in anchors_of(path)


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) <= {path for path, _ in links_in(readme)}


def test_each_page_that_the_code_names_exists():
    named = set()
    for folder in "judge", "problems", "benchmarks", "tests":
        for path in (ROOT / folder).rglob("*.*"):
            if path.is_file() and "__pycache__" not in path.parts:
                named.update(re.findall(rb"\bdocs/[\w-]+\.md", path.read_bytes()))
    assert b"docs/architecture.md" in named
    assert [name for name in named if not (ROOT / name.decode()).is_file()] == []
