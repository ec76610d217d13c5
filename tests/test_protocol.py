"""The worker protocol owes nothing to Python: a C++ program can speak it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import SUBMISSIONS

from judge import judging
from judge.catalog import find_problem
from judge.model.program import Language, Program, Source
from judge.model.verdict import Verdict

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    built = tmp_path_factory.mktemp("cpp") / "stream"
    subprocess.run(["g++", "-o", built, SUBMISSIONS / "stream_worker.cpp"], check=True)
    return built


@pytest.mark.parametrize(
    ("behaviour", "verdict"), [("right", Verdict.AC), ("wrong", Verdict.WA), ("crash", Verdict.RE)]
)
def test_a_cpp_stream_checker_is_judged(program, behaviour, verdict, monkeypatch):
    runnable = Program([str(program), behaviour], dict(os.environ), 2**28, lambda _: [])
    cpp = Language("cpp", [".cpp"], lambda _: "", lambda *_: runnable, lambda *_: "")
    monkeypatch.setattr(judging, "language_of", lambda _: cpp)
    problem = find_problem("stream_of_characters")
    result = judging.judge(problem, Source(Path("stream.cpp"), ""), judging.Options())
    assert result.verdict is verdict
