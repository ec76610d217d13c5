"""`kata export`."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from judge.classroom.assignment import assignment_from
from judge.classroom.export.gradescope import LIBRARIES
from judge.classroom.export.metadata import lateness_of, refusal
from tests.classroom.courses import ONE, PENALTY
from tests.support import ROOT, kata, lacking, shipped


@pytest.fixture(scope="module")
def gradescopes_python():
    """Python 3.10, copied to where another user can reach it."""
    if not hasattr(os, "geteuid") or os.geteuid():
        lacking("the autograder runs as root")
    asking = [shutil.which("python3.10") or "false", "-c", "import sys; print(sys.base_prefix)"]
    prefix = subprocess.run(asking, capture_output=True, text=True).stdout.strip()
    if not prefix:
        lacking("Python 3.10 is not installed")
    if prefix == "/usr":
        yield asking[0]
        return
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield shutil.copytree(prefix, Path(name, "python"), symlinks=True) / "bin" / "python3.10"


@pytest.fixture
def autograder(gradescopes_python, monkeypatch):
    """Gradescope's layout, in a folder that another user can reach."""
    monkeypatch.setenv("AUTOGRADER_PYTHON", str(gradescopes_python))
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        assert kata("export", "gradescope", "980", "79", "--out", root / "a.zip").returncode == 0
        with zipfile.ZipFile(root / "a.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        (root / "a.zip").unlink()
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "submission").mkdir()
        run_script(root, "source/setup.sh")
        assert list(root.glob("libraries/tree_sitter/*cpython-310*"))
        yield root


def run_script(root, name):
    wanted = "(?i)pip_|.*_proxy|.*cert|autograder_python"
    handed_on = {name: value for name, value in os.environ.items() if re.match(wanted, name)}
    variables = {"PATH": os.defpath, "AUTOGRADER": str(root), **handed_on}
    subprocess.run(["bash", name], cwd=root, env=variables, check=True)


def results_for(root, files):
    for name, text in files.items():
        (root / "submission" / name).write_text(text)
    run_script(root, "run_autograder")
    return json.loads((root / "results" / "results.json").read_text())


@pytest.mark.slow
def test_the_autograder_scores_each_problem(autograder):
    wrong = shipped("word_search", "mistakes/cell_reused").read_text()
    results = results_for(
        autograder, {"a.py": shipped("unique_paths_iii").read_text(), "b.py": wrong}
    )
    right, wrong = results["tests"]
    assert (right["score"], right["status"], wrong["status"]) == (100, "passed", "failed")
    assert (results["score"], results["output_format"]) == (100 + wrong["score"], "text")
    assert "cell_reused" in wrong["output"]
    assert json.loads((autograder / "source/assignment.json").read_text())["seed"] not in str(
        results
    )


@pytest.mark.slow
def test_a_submission_can_read_neither_the_problems_nor_the_seed_nor_the_results(autograder):
    (autograder / "results" / "stdout").write_text("x")
    private = [
        "source/assignment.json",
        "source/problems/word_search/reference.py",
        "results/stdout",
    ]
    paths = [str(autograder / name) for name in private]
    assert all(map(os.path.exists, paths))
    nosy = (
        "import os\ndef exist(board, word):\n"
        f"    print('uid', os.getuid(), [os.access(path, os.R_OK) for path in {paths}])\n"
        f"    print('writes', os.access({str(autograder / 'results')!r}, os.W_OK))\n"
    )
    missing, tried = results_for(autograder, {"b.py": nosy})["tests"]
    assert "uid 65534 [False, False, False]" in tried["output"]
    assert "writes False" in tried["output"]
    assert "No file was handed in" in missing["output"]


@pytest.mark.slow
def test_the_compiler_cannot_read_the_seed_either(autograder):
    include = f'#include "{autograder}/source/assignment.json"\nbool exist();'
    assert "Permission denied" in results_for(autograder, {"b.cpp": include})["tests"][1]["output"]


@pytest.mark.parametrize(
    "more", [[], ["--language", "ts", "--judge-url", "https://example.org/g.git"]]
)
def test_the_github_template(more, tmp_path):
    assert kata("export", "github", "79,212", "--out", tmp_path / "t", *more).returncode == 0
    files = {
        path.relative_to(tmp_path / "t").as_posix()
        for path in tmp_path.rglob("*")
        if path.is_file()
    }
    slugs, suffix = ("word_search", "word_search_ii"), "ts" if more else "py"
    assert files == {
        "README.md",
        ".github/workflows/judge.yml",
        *(f"statements/{slug}.md" for slug in slugs),
        *(f"solutions/{slug}.{suffix}" for slug in slugs),
    }
    assert kata("export", "github", "79", "--out", tmp_path / "t").returncode == 2
    if not shutil.which("actionlint"):
        lacking("actionlint is not installed")
    subprocess.run(["actionlint", tmp_path / "t/.github/workflows/judge.yml"], check=True)


@pytest.mark.slow
def test_the_autograder_follows_the_assignment_and_outlives_a_missing_language(autograder):
    path = autograder / "source" / "assignment.json"
    terms = {"points": 10, "visibility": "after_due_date", "late_percent_per_day": 10}
    terms |= {"due": "2026-10-05T14:00", "timezone": "Europe/Berlin", "submissions_per_day": 1}
    path.write_text(json.dumps(json.loads(path.read_text()) | terms))
    (autograder / "submission_metadata.json").write_text('{"created_at": "2026-10-06T08:00-07:00"}')
    files = {"a.py": shipped("unique_paths_iii").read_text(), "b.go": "func exist() {}"}
    results = results_for(autograder, files)
    right, unjudged = results["tests"]
    assert (results["score"], right["score"], right["visibility"]) == (4, 5, "after_due_date")
    assert "go is not installed" in unjudged["output"]
    assert "It came at 2026-10-06 17:00 CEST" in results["output"]

    last = {"submission_time": "2026-10-06T08:00-07:00", "score": "4.0", "results": results}
    about = {"created_at": "2026-10-06T09:00-07:00", "previous_submissions": [last]}
    (autograder / "submission_metadata.json").write_text(json.dumps(about))
    refused = results_for(autograder, {"a.py": ""})
    assert (refused["score"], refused["tests"]) == (4, results["tests"])
    assert "You can submit again at 2026-10-07 17:00 CEST." in refused["output"]


def test_the_autograder_asks_for_the_versions_that_the_package_does():
    project = (ROOT / "pyproject.toml").read_text()
    assert [each for each in LIBRARIES if f'"{each}"' not in project] == []


def due_on(day):
    return {"assignment": {"due_date": f"2026-10-{day:02}T23:59:00.000000-07:00"}}


@pytest.mark.parametrize(
    ("about", "percent"),
    [
        ({}, 30),
        (due_on(7), 10),
        (due_on(4), 40),
        (due_on(7) | {"users": [due_on(7)]}, 10),
        (due_on(5) | {"users": [{}, due_on(9)]}, 0),
        ({"created_at": None}, None),
    ],
    ids=["the file's", "moved", "earlier", "the same", "an extension", "no time"],
)
def test_gradescopes_deadline_wins_over_the_files(course, about, percent):
    exported = assignment_from(course.terms(PENALTY).as_table())
    about = {"created_at": "2026-10-08T23:00:00.000000-07:00"} | about
    assert lateness_of(about, exported).percent == percent


@pytest.mark.parametrize(
    ("hours_ago", "is_refused"),
    [([1], False), ([2, 1], True), ([25, 1], False), ([26, 25, 3, 2], False), ([2, -1], False)],
    ids=["one", "two", "one is old", "refused ones do not count", "a rerun of an earlier one"],
)
def test_two_submissions_a_day(course, hours_ago, is_refused):
    now, terms = datetime(2026, 10, 5, tzinfo=timezone.utc), f"submissions_per_day = 2\n{ONE}"
    earlier = [{"submission_time": str(now - timedelta(hours=each))} for each in hours_ago]
    earlier.append({"submission_time": str(now - timedelta(minutes=1)), "autograder_error": True})
    about = {"created_at": str(now), "previous_submissions": earlier}
    assert bool(refusal(about, course.terms(terms))) == is_refused


def test_both_exports_read_an_assignment(tmp_path):
    text = 'points = 7\nlanguages = ["java"]\nseed = "s"\n[problems.79]\n'
    (tmp_path / "a.toml").write_text(text)
    for target in "gradescope", "github":
        done = kata("export", target, "--assignment", "a.toml", "--out", target, cwd=tmp_path)
        assert done.returncode == 0
    with zipfile.ZipFile(tmp_path / "gradescope") as archive:
        assert (
            json.loads(archive.read("assignment.json")).items()
            >= {"points": 7, "seed": "s"}.items()
        )
        assert b"openjdk" in archive.read("setup.sh")
    assert (tmp_path / "github" / "solutions" / "word_search.java").exists()
