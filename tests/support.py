"""What the tests share. None of them reads solutions/, which belongs to the learner."""

import json
import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import psutil
import pytest

from judge import diagnosis
from judge.catalog import find_problem
from judge.judging import judge
from judge.languages.toolchains import version
from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.model.submission import Options
from judge.system.source import read_source

ROOT = Path(__file__).resolve().parent.parent
KATA = [sys.executable, "-m", "judge"]
ENDED_WITHIN_S = 5
"""For a process that was killed to be gone. Each one that a test starts would live far longer."""

problem_of = cache(find_problem)  # So that its hidden tests are generated once.


def lacking(what):
    """Skip for want of a tool, except under .ci/run, which installs them all."""
    (pytest.fail if os.environ.get("GRIDKATA_SKIP_NOTHING") else pytest.skip)(what)


def needing(language):
    try:
        for tool in language.tools:
            version(tool)
    except CannotJudge as error:
        lacking(str(error))
    return language


def wait_until(condition, limit_s=30):
    deadline = time.monotonic() + limit_s
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def stand_in(tool, script):
    """Put a shell script in a tool's place."""
    tool.write_text(f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)


def shipped(slug, name="reference"):
    return ROOT / "problems" / slug / f"{name}.py"


def name_of(path):
    return "/".join(path.with_suffix("").parts[-3:])


def environment(**more):
    return {**os.environ, "PYTHONPATH": str(ROOT), **more}


def kata(*arguments, cwd=ROOT, typed="", **variables):
    return subprocess.run(
        [*KATA, *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


def kata_json(*arguments, **options):
    return json.loads(kata(*arguments, "--json", **options).stdout)


def judge_file(slug, path, **options):
    return judge(problem_of(slug), read_source(path), Options(**options))


def judge_text(slug, text, **options):
    return judge(problem_of(slug), Source(Path("attempt.py"), text), Options(**options))


def diagnose(slug, source, search_s=0, **options):
    """Judge a Source or a file, with feedback. Stopping at the first failure keeps it quick."""
    source = read_source(source) if isinstance(source, Path) else source
    options = Options(**{"score": False, **options})
    return diagnosis.diagnose(judge(problem_of(slug), source, options), search_s=search_s)


def exist_that(*lines):
    """A Word Search submission with this body."""
    return "def exist(board, word):\n" + "".join(f"    {line}\n" for line in lines)


def slipped(path, *changes):
    """A file with each old text, which occurs once in it, replaced by the new one after it."""
    text = path.read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return Source(path, text)


def line_of(source, text):
    return source.text[: source.text.index(text)].count("\n") + 1
