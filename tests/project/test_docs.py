"""The README's commands work, its capture is real, and every link in the docs leads somewhere."""

import re
import shlex
import subprocess
import zipfile

import pytest

from tests.support import KATA, ROOT, environment, kata, shipped, slipped

README = (ROOT / "README.md").read_text(encoding="utf-8")
LINES = "".join(re.findall(r"```sh\n(.*?)```", README, re.DOTALL)).splitlines()


def arguments(line):
    typed = re.search(r"(?:^kata|nox -s judge --)(.*)", line)
    return typed and shlex.split(typed[1], comments=True)


def test_the_capture_is_what_the_judge_prints(tmp_path):
    typed, shown = re.search(r"```console\n\$ (.*?)\n(.*?)```", README, re.DOTALL).groups()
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
            status = 1 if words[:1] == ["run"] else 0  # The file is still the starter.
            assert (done.returncode, done.stderr) == (status, ""), words
            continue
        command = [*KATA, *words, *["--port", "0"] * (words[0] == "serve")]
        with subprocess.Popen(
            command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE
        ) as running:
            try:
                assert any(b"Ctrl-C stops" in line for line in running.stdout)
            finally:
                running.terminate()


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_each_link_leads_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [title.lower().replace(".", "").replace(" ", "-") for title in titles]
