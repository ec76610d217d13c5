"""The cache saves time and changes nothing else."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from judge.catalog import cached_tests, find_problem
from judge.catalog.hidden_tests import generate, hidden_test
from judge.languages.compiling import cached, run_compiler
from judge.system import cache
from tests.support import KATA, ROOT, environment, kata_json, shipped

SLUG = "unique_paths_iii"


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDKATA_CACHE", str(tmp_path / "cache"))


def solved(problem, seed="s"):
    batch = hidden_test(problem, problem.families[-1], seed)
    return batch.cases, list(batch.answers()), batch.parts


def test_what_is_kept_is_what_was_made_and_only_its_owner_can_read_it():
    problem = find_problem(SLUG)
    family, made = problem.families[-1], solved(problem)
    assert cached_tests.load(problem, family, "s") == made
    assert made[0] == generate(problem, family, "s")
    assert cached_tests.load(problem, family, "another seed") is None
    assert cached_tests.load(replace(problem, mistakes=[]), family, "s") is None
    if os.name == "posix":  # Windows has no such bits, and keeps a user's folders private.
        assert cache.cache_folder(cache.TESTS).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: bytes(len(data)),
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8] + bytes([data[-8] ^ 1]) + data[-7:],
    ],
    ids=["emptied", "zeroed", "cut", "one bit"],
)
def test_a_damaged_file_is_made_again(damage):
    made = solved(find_problem(SLUG))
    (path,) = cache.cache_folder(cache.TESTS).glob("*/solved")
    path.write_bytes(damage(path.read_bytes()))
    assert solved(find_problem(SLUG)) == made


@pytest.mark.slow
def test_a_changed_reference_is_not_answered_for_by_the_old_one(tmp_path):
    for name in "judge", f"problems/{SLUG}":
        shutil.copytree(ROOT / name, tmp_path / name)
    command, variables = [*KATA, SLUG, shipped(SLUG)], environment(PYTHONPATH=str(tmp_path))
    assert subprocess.run(command, cwd=tmp_path, env=variables).returncode == 0
    reference = tmp_path / "problems" / SLUG / "reference.py"
    reference.write_text(reference.read_text().replace("return 1 if", "return 10 if"))
    assert subprocess.run(command, cwd=tmp_path, env=variables).returncode == 1


def test_a_cache_that_cannot_be_written_changes_no_verdict(tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert kata_json(SLUG, shipped(SLUG))["verdict"] == "AC"


def test_tests_and_builds_count_towards_one_limit(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "MAX_ENTRIES", 2)
    problem = find_problem(SLUG)
    for seed in "abc":
        cached_tests.save(problem, problem.families[0], seed, ([], []))
    for entry in cache.cache_folder().glob("*/*"):
        os.utime(entry, (1, 1))
    built = cached(["a"], lambda draft: (draft / "program").touch(), tmp_path)
    cache.trim(cache.cache_folder())
    assert built.exists()
    assert len(list(cache.cache_folder().glob("*/*"))) == 2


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

        return cached([text], build, self.fallback) / "program"

    def test_the_same_content_is_built_once(self):
        assert [self.get(text).read_text() for text in "aba"] == list("aba")
        assert self.built == list("ab")

    def test_concurrent_runs_all_get_a_whole_build(self):
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(lambda _: self.get("a").read_text(), range(8))) == ["a"] * 8
        assert len(list(cache.cache_folder(cache.BUILDS).iterdir())) == 1

    @pytest.mark.parametrize(
        "damage", [Path.unlink, lambda path: path.write_text(""), lambda path: path.write_text("b")]
    )
    def test_a_damaged_build_is_made_again(self, damage):
        damage(self.get("a"))
        assert self.get("a").read_text() == "a"

    def test_a_failed_build_leaves_nothing(self):
        with pytest.raises(ZeroDivisionError):
            cached(["a"], lambda _: 1 / 0, self.fallback)
        assert list(cache.cache_folder(cache.BUILDS).iterdir()) == []

    def test_without_a_cache_it_still_builds(self, tmp_path):
        (tmp_path / "cache").write_text("a file is in the way")
        assert self.fallback in self.get("a").parents

    def test_a_compiler_that_finds_the_cache_full_builds_elsewhere(self):
        def build(draft):
            is_full = self.fallback not in draft.parents
            script = "raise SystemExit('a.cpp:1: error: No space left on device')" * is_full
            assert run_compiler([sys.executable, "-c", script], draft) is None
            (draft / "program").touch()

        assert cached(["a"], build, self.fallback).parent == self.fallback

    def test_the_builds_used_longest_ago_go_first(self, monkeypatch):
        monkeypatch.setattr(cache, "MAX_BYTES", 25)
        old, older = self.get("a" * 10), self.get("b" * 10)
        os.utime(old.parent, (2, 2))
        os.utime(older.parent, (1, 1))
        cache._trim_once.cache_clear()  # As in a later run.
        newest = self.get("c" * 10)
        assert [path.exists() for path in (newest, old, older)] == [True, True, False]
