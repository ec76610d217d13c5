"""A quick look at each language, and at what they share. test_conformance.py has the rest."""

import os
import sys
from pathlib import Path

import pytest

from judge.judging import submit
from judge.judging.worker import open_worker
from judge.languages.cpp import COMPILER
from judge.languages.toolchains import version
from judge.model.errors import CannotJudge
from judge.model.program import Program, Source
from judge.model.submission import Options
from judge.system.process.confinement import Launch
from judge.system.process.tools import Finished, run_tool
from tests.support import ENDED_WITHIN_S, is_gone, kata, kata_json, problem_of, stand_in, wait_until

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a shell script")


def test_a_missing_toolchain_is_status_2_with_the_command_that_installs_it(tmp_path):
    (tmp_path / "Solution.java").write_text("class Solution {}")
    for arguments in ["79", "Solution.java"], ["doctor", "java"]:
        done = kata(*arguments, cwd=tmp_path, PATH=str(tmp_path))
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert "javac is not installed; install it with: " in done.stderr


@posix_only
def test_a_toolchain_that_is_too_old_is_refused(tmp_path):
    stand_in(tmp_path / "go", "echo go version go1.19.8 linux/amd64")
    (tmp_path / "mine.go").write_text("func exist() {}")
    done = kata("79", "mine.go", cwd=tmp_path, PATH=str(tmp_path))
    assert done.returncode == 2
    assert "is version 1.19.8, and 1.21 is needed; install it with: " in done.stderr


def test_a_program_that_lacks_its_toolchains_library_gets_no_verdict():
    said = "program.exe: /lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found"
    program = Program([sys.executable, "-c", f"raise SystemExit({said!r})"], [])
    source = Source(Path("mine.cpp"), "int main;")
    with (
        open_worker(submit(problem_of("79"), source, Options()), lambda *_: program) as worker,
        pytest.raises(CannotJudge, match="GLIBCXX"),
    ):
        worker.run([{"board": [["a"]], "word": "a"}], 5.0)


@posix_only
def test_a_compiler_that_dies_in_silence_gives_no_verdict(tmp_path):
    stand_in(
        tmp_path / "javac",
        'case "$*" in -version*) echo javac 17.0.1;; *Submission.java) exit 9;; esac',
    )
    (tmp_path / "mine.java").write_text("class Solution {}")
    done = kata("79", "mine.java", cwd=tmp_path, PATH=str(tmp_path))
    assert done.returncode == 2
    assert "through no fault of the file, saying nothing" in done.stderr


@posix_only
def test_a_tool_is_done_when_it_ends_and_its_helper_is_ended_with_it():
    finished = run_tool(Launch(["sh", "-c", r"sleep 15 & printf '%s\r\n' $!"], None), limit_s=10)
    assert finished == Finished(True, f"{int(finished.output)}\n")
    assert wait_until(lambda: is_gone(int(finished.output)), ENDED_WITHIN_S)


@posix_only
@pytest.mark.parametrize("said", ["12", "12-posix", "12\r"])
def test_the_version_of_a_compiler_for_windows_is_read(said, tmp_path, monkeypatch):
    stand_in(tmp_path / "g++", f"echo '{said}'")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert version(COMPILER) == "12"


def test_doctor_lists_every_language_and_asks_nothing_of_a_python_user(tmp_path):
    done = kata("doctor", PATH=str(tmp_path))
    listed = [line.split()[0] for line in done.stdout.split("\n") if line[:1].strip()]
    assert done.returncode == 0
    assert {"python", "cpp", "java", "javascript", "typescript", "csharp", "go"} <= set(listed)
    assert sys.version.split()[0] in done.stdout


def test_start_never_overwrites_and_the_latest_file_is_the_one_judged(tmp_path):
    assert kata("start", "79", "--language", "go", cwd=tmp_path).returncode == 0
    mine = tmp_path / "solutions" / "word_search.go"
    assert "func exist(board [][]byte, word string) bool" in mine.read_text()
    mine.write_text("my work")
    os.utime(mine, (0, 0))
    assert "already" in kata("start", "79", "--language", "go", cwd=tmp_path).stdout
    assert mine.read_text() == "my work"
    kata("start", "79", cwd=tmp_path)
    assert kata_json("79", cwd=tmp_path)["language"] == "python"
