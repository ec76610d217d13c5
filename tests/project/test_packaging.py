"""Installed from a wheel or a git URL, `kata` does all its jobs outside the clone."""

import json
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import ROOT, shipped

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of the files as they are now, committed or not."""
    repository = folder / "repository"
    for name in "judge", "problems", "docs":
        shutil.copytree(ROOT / name, repository / name)
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, repository)
    author = "-c", "user.name=test", "-c", "user.email=test@example.org"
    for words in ["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]:
        run("git", *words, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.timeout(300)
@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_judges_grades_solves_and_serves(source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "venv", with_pip=True, symlinks=sys.platform != "win32")
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(
        programs / "python",
        "-m",
        "pip",
        "install",
        source(tmp_path),
        "pytest-timeout",
        cwd=tmp_path,
    )
    kata, empty = programs / "kata", tmp_path / "empty"
    empty.mkdir()

    run(kata, "start", "980", cwd=empty)
    shutil.copy(shipped("unique_paths_iii"), empty / "solutions" / "unique_paths_iii.py")
    assert run(kata, "980", cwd=empty).startswith("Accepted")
    assert "Hint 1" in run(kata, "hint", cwd=empty)
    run(kata, "trace", "980", "--html", "trace.html", cwd=empty)
    assert "class Player" in (empty / "trace.html").read_text(encoding="utf-8")
    assert "```go" in run(kata, "explain", "980", "--language", "go", cwd=empty)
    lesson = "from judge.system.places import LESSON; print(LESSON.read_text())"
    assert run(programs / "python", "-c", lesson, cwd=empty).startswith("# The lesson")
    assert " passed" in run(programs / "pytest", "--kata", "solutions", cwd=empty)
    run(kata, "new", "islands", cwd=empty)
    assert "Accepted" in run(
        kata, "islands", "my_problems/islands/brute.py", "--problems", "my_problems", cwd=empty
    )
    assert "1 AC" in run(
        kata, "grade", "980", "solutions", "--out", "grades", "--no-sandbox", cwd=empty
    )
    solved = json.loads(run(kata, "solve", "cats/", "--json", cwd=empty))
    assert solved["words"][0]["word"] == "cats"

    with subprocess.Popen(
        [kata, "serve", "--port", "0"], cwd=empty, stdout=subprocess.PIPE
    ) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline().decode())[0]
            get = build_opener(ProxyHandler({})).open
            assert json.load(get(f"{address}?input=cats/")) == solved
            for module in "walk", "player":
                assert b"Player" in get(f"{address}page/{module}.js").read()
            assert len(json.load(get(f"{address}walks"))) == 2
        finally:
            server.terminate()
