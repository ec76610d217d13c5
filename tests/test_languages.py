"""A quick look at each language, and at what they share. test_conformance.py has the rest."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import kata, kata_json, problem_of, stand_in

from benchmarks.conformance import solution
from judge import builds
from judge.languages.code import bare
from judge.languages.compiling import complaint
from judge.languages.cpp import COMPILER
from judge.model.errors import CannotJudge
from judge.model.program import Program, Source
from judge.process.confinement import Launch
from judge.process.tools import Finished, run_tool
from judge.toolchains import version
from judge.worker import open_worker

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a shell script")


def test_a_wrong_answer_is_shrunk_and_named_from_a_file_as_people_save_it(language, tmp_path):
    path = tmp_path / f"my answer (2){language.suffixes[0].upper()}"
    text = solution(language, "word_search_ii", "cell_not_given_back").text
    path.write_bytes(
        f"// café\n{text}".replace("\n", "\r\n").replace("    ", "\xa0" * 4).encode("utf-16")
    )
    report = kata_json("word_search_ii", path.name, cwd=tmp_path)
    assert (report["language"], report["verdict"]) == (language.name, "WA")
    assert report["mistake"]["id"] == "cell_not_given_back"
    assert sum(map(len, report["counterexample"]["input"]["board"])) == 2
    assert list(tmp_path.iterdir()) == [path]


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
    signature, source = problem_of("79").signature, Source(Path("mine.cpp"), "")
    with (
        open_worker(lambda *_: program, source, signature) as worker,
        pytest.raises(CannotJudge, match="GLIBCXX"),
    ):
        worker.run([{"board": [["a"]], "word": "a"}], 5.0)


@posix_only
def test_a_compiler_that_dies_in_silence_gives_no_verdict(tmp_path):
    stand_in(
        tmp_path / "javac",
        'case "$*" in -version) echo javac 17.0.1;; *Submission.java) exit 9;; esac',
    )
    (tmp_path / "mine.java").write_text("class Solution {}")
    done = kata("79", "mine.java", cwd=tmp_path, PATH=str(tmp_path))
    assert done.returncode == 2
    assert "through no fault of the file, saying nothing" in done.stderr


@posix_only
def test_a_tool_is_done_when_it_ends_though_its_helper_lives_on():
    finished = run_tool(Launch(["sh", "-c", r"sleep 15 & printf 'a\r\n'"], None), limit_s=10)
    assert finished == Finished(True, "a\n")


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


def test_comments_and_strings_are_blanked_in_place():
    text = 'a /* main(\n */ \'"\' "// \\" x" b // c\nd'
    assert bare(text).split() == ["a", "b", "d"]
    assert (len(bare(text)), bare(text).count("\n")) == (len(text), 2)


def test_what_is_never_closed_is_blanked_to_its_end():
    assert bare('a "b\nc /* d /* e').split() == ["a", "c"]


class TestTheCacheOfBuilds:
    @pytest.fixture(autouse=True)
    def empty_cache(self, tmp_path, monkeypatch):
        monkeypatch.setenv("GRIDKATA_CACHE", str(tmp_path / "cache"))
        self.built, self.fallback = [], tmp_path / "fallback"

    def get(self, text):
        def build(draft):
            self.built.append(text)
            time.sleep(0.02)
            (draft / "program").write_text(text)

        return builds.cached([text], build, self.fallback) / "program"

    def test_the_same_content_is_built_once(self):
        assert [self.get(text).read_text() for text in "aba"] == list("aba")
        assert self.built == list("ab")

    def test_concurrent_runs_all_get_a_whole_build(self):
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(lambda _: self.get("a").read_text(), range(8))) == ["a"] * 8
        assert len(list(builds.builds_folder().iterdir())) == 1

    @pytest.mark.parametrize(
        "damage", [Path.unlink, lambda path: path.write_text(""), lambda path: path.write_text("b")]
    )
    def test_a_damaged_build_is_made_again(self, damage):
        damage(self.get("a"))
        assert self.get("a").read_text() == "a"

    def test_a_failed_build_leaves_nothing(self):
        with pytest.raises(ZeroDivisionError):
            builds.cached(["a"], lambda _: 1 / 0, self.fallback)
        assert list(builds.builds_folder().iterdir()) == []

    def test_without_a_cache_it_still_builds(self, tmp_path):
        (tmp_path / "cache").write_text("a file is in the way")
        assert self.fallback in self.get("a").parents

    def test_a_compiler_that_finds_the_cache_full_builds_elsewhere(self):
        def build(draft):
            is_full = self.fallback not in draft.parents
            script = "raise SystemExit('a.cpp:1: error: No space left on device')" * is_full
            assert complaint([sys.executable, "-c", script], draft) is None
            (draft / "program").touch()

        assert builds.cached(["a"], build, self.fallback).parent == self.fallback

    def test_the_builds_used_longest_ago_go_first(self, monkeypatch):
        monkeypatch.setattr(builds, "MAX_BYTES", 25)
        old, older = self.get("a" * 10), self.get("b" * 10)
        os.utime(old.parent, (2, 2))
        os.utime(older.parent, (1, 1))
        newest = self.get("c" * 10)
        assert [path.exists() for path in (newest, old, older)] == [True, True, False]
