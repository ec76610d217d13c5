"""The cache of hidden tests saves time and changes nothing else."""

import os
import shutil
import subprocess
from dataclasses import replace

import pytest
from support import KATA, ROOT, environment, kata_json, shipped

from judge import case_store
from judge.cases import generate, hidden_test
from judge.catalog import find_problem

SLUG = "unique_paths_iii"


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDKATA_CACHE", str(tmp_path / "cache"))


def solved(problem, seed="s"):
    batch = hidden_test(problem, problem.families[-1], seed)
    return batch.cases, list(batch.answers())


def test_what_is_kept_is_what_was_made_and_only_its_owner_can_read_it():
    problem = find_problem(SLUG)
    family, made = problem.families[-1], solved(problem)
    assert case_store.load(problem, family, "s") == made
    assert made[0] == generate(problem, family, "s")
    assert case_store.load(problem, family, "another seed") is None
    assert case_store.load(replace(problem, mistakes=[]), family, "s") is None
    if os.name == "posix":  # Windows has no such bits, and keeps a user's folders private.
        assert case_store.store_folder().stat().st_mode & 0o077 == 0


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
    (path,) = case_store.store_folder().glob("*/*")
    path.write_bytes(damage(path.read_bytes()))
    assert solved(find_problem(SLUG)) == made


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


def test_only_so_many_seeds_are_kept(monkeypatch):
    monkeypatch.setattr(case_store, "_MOST_SETS", 2)
    problem = find_problem(SLUG)
    for seed in "abcdef":
        case_store.save(problem, problem.families[0], seed, ([], []))
    assert len(list(case_store.store_folder().iterdir())) == 2
