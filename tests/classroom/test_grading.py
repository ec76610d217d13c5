"""`kata grade`, from end to end."""

import csv
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from xml.etree import ElementTree

import psutil
import pytest

from judge.catalog import find_problem
from judge.classroom import grader, pools
from judge.classroom.assignment import Assignment
from judge.classroom.grading import grade
from judge.classroom.jobs import run_job
from judge.classroom.settings import Request
from tests.support import ENDED_WITHIN_S, KATA, environment, is_gone, kata, shipped, wait_until

SLUG = "unique_paths_iii"
RIGHT = shipped(SLUG).read_text()
WRONG = shipped(SLUG, "mistakes/cell_not_given_back").read_text()


def write_class(folder, files):
    (folder / "class").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / "class" / name).write_text(text, encoding="utf-8")


def run(folder, *more, **variables):
    return kata("grade", SLUG, "class", "--out", "out", *more, cwd=folder, **variables)


def rows(folder):
    with (folder / "out" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def test_a_class_from_download_to_gradebook(bubblewrap, tmp_path):
    renamed = re.sub(r"\bpaths\b", "ways", RIGHT).replace("steps_left", "n") + "\n# All mine.\n"
    rude = "def uniquePathsIII(g):\n    print('<script>')\n    raise OSError('<img src=x>')\n"
    write_class(
        tmp_path,
        {
            "ada_1_11_a.py": RIGHT,
            "bo_LATE_2_12_b.py": renamed,
            "cy_3_13_c.py": WRONG + "\nmine = 1\n",
            "di_4_14_d.pdf": "%PDF",
            "=cmd()<b>.py": rude,
        },
    )
    (tmp_path / "roster.csv").write_text(
        "Student,ID,Section\nAda,1,A\nBo,2,A\nCy,3,A\nDi,4,A\nEd,5,A\n"
    )
    done = run(tmp_path, "--roster", "roster.csv", "--junit", "out/junit.xml", "--seed", "s3cret")
    assert (done.returncode, done.stderr) == (0, "")

    graded = rows(tmp_path)
    verdicts = {name: (row["verdict"], row["score"]) for name, row in graded.items()}
    assert verdicts == {
        "ada": ("AC", "100"),
        "bo": ("AC", "100"),
        "cy": ("WA", graded["cy"]["score"]),
        "di": ("ERROR", ""),
        "'=cmd()<b>": ("RE", "0"),
        "Ed": ("MISSING", ""),
    }
    assert graded["cy"]["mistake"] == "cell_not_given_back"
    assert graded["cy"]["same_as"].startswith("the shipped mistakes/cell_not_given_back.py")
    assert (graded["bo"]["late"], graded["bo"]["same_as"]) == (
        "yes",
        "the shipped reference.py, ada, cy",
    )

    out = tmp_path / "out"
    grades = [line.split(",")[-1] for line in (out / "gradebook.csv").read_text().split()]
    assert grades == ["gridkata", "100", "100", graded["cy"]["score"], "", ""]
    assert "\n  Ed\n" in done.stdout
    page = (out / "report.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert page.count("<script") == 1
    assert not re.search(r"<img|\(\)<b>", page)
    feedback = (out / "feedback" / "cy.txt").read_text("utf-8")
    assert "Hint:" in feedback
    assert "s3cret" not in page + feedback
    assert len(list((out / "feedback").iterdir())) == 6
    recorded = json.loads((out / "run.json").read_text())
    assert (recorded["format"], recorded["seed"], recorded["sandboxed"]) == (1, "s3cret", True)
    assert recorded["limits_s"][f"{SLUG}/python"]["examples"] > 0
    suites = ElementTree.parse(out / "junit.xml").getroot()
    assert [suite.get("failures") == suite.get("errors") == "0" for suite in suites].count(
        True
    ) == 2


def test_without_bubblewrap_it_must_be_told_to_go_on(tmp_path):
    write_class(tmp_path, {"ada.py": RIGHT, "bo.java": "class Solution {}"})
    refused = run(tmp_path, PATH=str(tmp_path))
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "--no-sandbox" in refused.stderr
    assert not (tmp_path / "out").exists()

    assert run(tmp_path, "--no-sandbox", PATH=str(tmp_path)).returncode == 0
    ada, bo = rows(tmp_path).values()
    assert (ada["score"], bo["verdict"], bo["score"]) == ("100", "ERROR", "")
    assert "javac is not installed" in bo["message"]


@pytest.mark.slow
def test_after_a_kill_it_resumes_and_regrades_only_what_changed(tmp_path):
    write_class(tmp_path, {f"s{n}.py": f"{RIGHT}# {n}" for n in range(8)})
    command = [
        *KATA,
        "grade",
        SLUG,
        "class",
        "--out",
        "out",
        "--no-sandbox",
        "--seed",
        "x",
        "--jobs",
        "1",
    ]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(TMPDIR=str(tmp_path)), stderr=subprocess.DEVNULL
    ) as first:
        assert wait_until(lambda: len(list(tmp_path.glob("out/results/[!.]*"))) >= 2)
        helpers = psutil.Process(first.pid).children(recursive=True)
        first.kill()

    are_gone = wait_until(lambda: all(is_gone(each.pid) for each in helpers), ENDED_WITHIN_S)
    for stray in (each for each in helpers if not are_gone and each.is_running()):
        stray.kill()
    assert are_gone
    saved = list(tmp_path.glob("out/results/[!.]*"))
    saved[0].write_text('{"form')
    assert f"8 rows, {9 - len(saved)} of them judged" in run(tmp_path, "--no-sandbox").stdout
    write_class(tmp_path, {"s3.py": WRONG})
    assert "1 of them judged in this run: 7 AC, 1 WA" in run(tmp_path, "--no-sandbox").stdout


def test_a_students_file_is_never_imported_by_the_judge(bubblewrap, tmp_path):
    trap = f"open({str(tmp_path / 'imported')!r}, 'w')"
    write_class(tmp_path, dict.fromkeys(["pickle.py", "signal.py", "socket.py", "csv.py"], trap))
    assert "4 RE" in kata("grade", SLUG, ".", "--out", "out", cwd=tmp_path / "class").stdout
    assert not (tmp_path / "imported").exists()


def assignment(folder):
    request = Request(source=folder / "class", out=folder / "out", sandboxed=False)
    return Assignment(weights={find_problem(SLUG): 1}), request


@pytest.mark.slow
def test_a_timeout_near_its_limit_counts_only_if_it_recurs_alone(tmp_path, monkeypatch):
    """The submission stalls on its last input, the first time only, as if the machine were busy."""
    once = repr(str(tmp_path / "once"))
    is_open_hall = "(rows, columns) == (5, 4) and min(map(min, grid)) == 0"
    stall = f"if {is_open_hall} and not os.path.exists({once}): os.mkdir({once}); time.sleep(15)"
    text = "import os, time\n" + RIGHT.replace("cells = [", f"{stall}\n        cells = [")
    write_class(tmp_path, {"ada.py": text})
    with ThreadPoolExecutor(2) as pool:
        monkeypatch.setattr(grader, "open_pool", lambda *_: nullcontext((pool, 2)))
        grade(*assignment(tmp_path))
    assert (tmp_path / "once").exists()
    assert rows(tmp_path)["ada"]["verdict"] == "AC"


def test_a_fault_of_the_judge_is_no_zero_and_is_tried_again(tmp_path, monkeypatch):
    write_class(tmp_path, {"ada.py": RIGHT})
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(grader, "open_pool", lambda *_: nullcontext((pool, 1)))
        with monkeypatch.context() as broken:
            broken.setattr(pools, "run_job", lambda _: 1 / 0)
            grade(*assignment(tmp_path))
        assert (rows(tmp_path)["ada"]["verdict"], rows(tmp_path)["ada"]["score"]) == ("ERROR", "")
        grade(*assignment(tmp_path))
    assert rows(tmp_path)["ada"]["score"] == "100"


def die_on_a_marked_file(job):
    if "# Fatal." in job.source.text:
        os._exit(1)
    return run_job(job)


@pytest.mark.skipif(sys.platform != "linux", reason="the pool's processes must be forked")
def test_a_dead_process_costs_only_the_file_that_kills_it(tmp_path, monkeypatch):
    files = {f"s{n}.py": f"{RIGHT}# {n}" for n in range(6)}
    write_class(tmp_path, {**files, "s1.py": f"{RIGHT}# Fatal."})
    monkeypatch.setattr(pools, "run_job", die_on_a_marked_file)
    grade(*assignment(tmp_path))
    assert [row["verdict"] for row in rows(tmp_path).values()] == ["AC", "ERROR", *["AC"] * 4]
    assert "died, even with no other file" in rows(tmp_path)["s1"]["message"]


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_still_grades_everyone(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    write_class(tmp_path, {f"s{n}.py": f"{WRONG if n == 9 else RIGHT}# {n}" for n in range(10)})
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1"
        ) as cluster,
        ThreadPoolExecutor(1) as background,
    ):
        done = background.submit(
            run, tmp_path, "--no-sandbox", "--scheduler", cluster.scheduler_address
        )
        assert wait_until(lambda: any(tmp_path.glob("out/results/[!.]*")))
        psutil.Process(next(iter(cluster.workers.values())).pid).kill()
        assert not (tmp_path / "out" / "grades.csv").exists()
        assert "9 AC, 1 WA" in done.result().stdout


def test_the_results_are_never_mixed_with_the_submissions(tmp_path):
    write_class(tmp_path, {"ada.py": RIGHT})
    assert kata("grade", SLUG, "class", "--out", "class", cwd=tmp_path).returncode == 2
    assert [path.name for path in (tmp_path / "class").iterdir()] == ["ada.py"]


def test_junit_for_one_file(tmp_path):
    (tmp_path / "mine.py").write_text("def uniquePathsIII(g): raise OSError('<\\x01&')")
    assert kata(SLUG, "mine.py", "--junit", "out.xml", cwd=tmp_path).returncode == 1
    (suite,) = ElementTree.parse(tmp_path / "out.xml").getroot()
    assert (suite.get("tests"), suite.get("failures"), suite.get("skipped")) == ("12", "11", "1")
    assert r"<\x01&" in suite.find("*/failure").get("message")
