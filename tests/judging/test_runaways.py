"""Submissions that go wrong. Each ends by itself within seconds, even if a guard fails."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from judge.system import process
from judge.system.process.portable import PortableChild
from tests.support import (
    ENDED_WITHIN_S,
    KATA,
    environment,
    exist_that,
    is_gone,
    judge_text,
    kata_json,
    shipped,
    stand_in,
    wait_until,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or fork")

FOR_A_WHILE = ("import time", "end = time.time() + 20", "while time.time() < end:")
LIMITS = {
    "endless loop": ([*FOR_A_WHILE, "    pass"], "TLE", "CPU time"),
    "sleep": (["import time", "time.sleep(20)"], "TLE", "sleeping"),
    "memory hog": (["kept = [b'x' * 2**24 for _ in range(90)]"], "MLE", "512 MB"),
    "os._exit": (["import os", "os._exit(0)"], "RE", "exit status 0"),
}
OTHERS = {
    "one huge allocation": (["return bytes(2**50)"], "MLE", "512 MB"),
    "endless recursion": (["return exist(board, word)"], "RE", "too deep"),
    "flood of output": ([*FOR_A_WHILE, "    print('spam' * 20)"], "TLE", "CPU time"),
    "input()": (["return input()"], "RE", "standard input"),
    "sys.exit": (["import sys", "sys.exit(3)"], "RE", "sys.exit(3)"),
    "segfault": (["import ctypes", "ctypes.memmove(8, 16, 8)"], "RE", ""),
    "a huge answer": (["return 'x' * 40 * 2**20"], "WA", "larger than 32 MB"),
    "None": (["pass"], "WA", "reach a return"),
    "equals everything": (
        ["return type('Yes', (), {'__eq__': lambda *_: True, '__bool__': lambda _: True})()"],
        "WA",
        "<Yes object>",
    ),
    "text for a boolean": (["return 'True'"], "WA", "not a boolean"),
}


def workers_in(folder):
    """The processes whose command names this folder, as every worker of a run there does."""
    return [
        each
        for each in psutil.process_iter(["cmdline"])
        if any(str(folder) in word for word in each.info["cmdline"] or ())
    ]


@pytest.fixture
def temporary(tmp_path):
    """The judge's temporary folder, from which no process may live on."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    yield folder
    is_clear = wait_until(lambda: not workers_in(folder), ENDED_WITHIN_S)
    for stray in workers_in(folder):
        stray.kill()
    assert is_clear


@pytest.mark.parametrize("name", [*LIMITS, *OTHERS])
@pytest.mark.slow
def test_a_runaway_gets_a_clear_verdict_and_leaves_nothing(name, tmp_path, temporary):
    body, verdict, words = {**LIMITS, **OTHERS}[name]
    (tmp_path / "mine.py").write_text(exist_that(*body))
    report = kata_json("word_search", "mine.py", cwd=tmp_path, TMPDIR=str(temporary))
    assert report["verdict"] == verdict
    assert words in report["message"]
    assert len(report["printed"]) < 5_000
    assert not workers_in(temporary)
    assert not list(temporary.iterdir())


@pytest.mark.parametrize("name", LIMITS)
@pytest.mark.slow
def test_the_portable_side_enforces_the_same_limits(name, monkeypatch):
    monkeypatch.setattr(process, "start", lambda program, folder, _: PortableChild(program, folder))
    body, verdict, words = LIMITS[name]
    result = judge_text("word_search", exist_that(*body))
    assert result.verdict.name == verdict
    assert words in result.message


@posix_only
def test_a_segfault_is_named_with_its_line():
    result = judge_text("word_search", exist_that("import ctypes", "ctypes.memmove(8, 16, 8)"))
    assert "segmentation fault" in result.message
    assert result.failure.frames[-1].line == 3


@posix_only
def test_a_process_that_the_submission_started_is_ended(tmp_path, temporary):
    started = tmp_path / "started"
    daemon = (
        "import os, time\nif not os.fork():\n"
        f"    os.setsid(); open({str(started)!r}, 'w').close(); time.sleep(20); os._exit(0)\n"
        f"while not os.path.exists({str(started)!r}): time.sleep(0.01)\n"
    )
    (tmp_path / "mine.py").write_text(daemon + exist_that("return True"))
    report = kata_json("word_search", "mine.py", cwd=tmp_path, TMPDIR=str(temporary))
    assert report["verdict"] == "WA"


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_stopping_the_judge_stops_the_worker(name, tmp_path, temporary):
    started = tmp_path / "started"
    # A call into C that keeps the interpreter's lock, so that the harness cannot end by itself.
    body = f"open({str(started)!r}, 'w').close()", "import ctypes", "ctypes.PyDLL(None).sleep(20)"
    (tmp_path / "mine.py").write_text(exist_that(*body))
    with subprocess.Popen(
        [*KATA, "word_search", tmp_path / "mine.py"],
        env=environment(TMPDIR=str(temporary)),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        assert wait_until(started.exists)
        assert workers_in(temporary)
        running.send_signal(getattr(signal, name))
        out, err = running.communicate(timeout=ENDED_WITHIN_S)
    if name != "SIGKILL":
        assert (running.returncode, out) == (130, "")
        assert err == "kata: interrupted, so there is no verdict\n"
        assert not list(temporary.iterdir())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        ("def exist(board, word)\n    return True\n", "SyntaxError"),
        ("def search(board, word): ...", "only search"),
        ("class Solution:\n    def exist(board, word): ...", "cannot be called"),
        ("\0\1\2" * 3 + "binary" * 9, "not Python source"),
    ],
)
def test_a_file_that_cannot_be_called_is_a_compile_error(text, words):
    result = judge_text("word_search", text)
    assert (result.verdict.name, result.score) == ("CE", 0)
    assert words in result.message


def test_a_missing_function_shows_the_signature():
    message = judge_text("word_search", "x = 1").message
    assert "def exist(self, board: list[list[str]], word: str) -> bool:" in message


def test_an_error_in_top_level_code_says_so():
    result = judge_text(
        "word_search", "import numpy\nlist(numpy.arange(4))\n" + exist_that("return True")
    )
    assert result.verdict.name == "RE"
    assert "standard library" in result.message
    assert "top-level code" in result.message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a group with its lifeline")
def test_a_kill_ends_the_compiler_and_a_later_run_sweeps_its_folders(tmp_path, temporary):
    noted = tmp_path / "pid"
    stand_in(tmp_path / "g++", f"echo $$ > {noted}; exec sleep 20")
    (tmp_path / "mine.cpp").write_text("bool exist();")
    variables = {"TMPDIR": str(temporary), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    command = [*KATA, "word_search", tmp_path / "mine.cpp"]
    with subprocess.Popen(command, env=environment(**variables)) as running:
        assert wait_until(lambda: noted.exists() and noted.read_text())
        kata_json("980", shipped("unique_paths_iii"), **variables)
        in_use = list(temporary.iterdir())
        running.kill()
    assert in_use
    assert wait_until(lambda: is_gone(int(noted.read_text())), ENDED_WITHIN_S)
    (temporary / "gridkata-notes").mkdir()
    kata_json("980", shipped("unique_paths_iii"), **variables)
    assert [each.name for each in temporary.iterdir()] == ["gridkata-notes"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
@pytest.mark.parametrize("sandboxed", [False, True])
def test_a_low_ulimit_is_respected(sandboxed, tmp_path, request):
    def under_the_limit(path):
        words = [*KATA, "980", path, "--json", *["--sandbox"] * sandboxed]
        command = ["sh", "-c", 'ulimit -v 300000; exec "$@"', "sh", *words]
        return json.loads(subprocess.run(command, env=environment(), capture_output=True).stdout)

    if sandboxed:
        request.getfixturevalue("bubblewrap")
    assert under_the_limit(shipped("unique_paths_iii"))["verdict"] == "AC"
    (tmp_path / "hog.py").write_text("def uniquePathsIII(grid):\n    b'x' * 400 * 2**20\n")
    assert "the 292 MB of ulimit -v" in under_the_limit(tmp_path / "hog.py")["message"]
