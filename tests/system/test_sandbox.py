"""Each guard, tried with a small submission against files and a server that the test makes."""

import os
import shutil
import socket
from pathlib import Path

import psutil
import pytest

from judge.catalog import find_problem
from judge.judging.one_input import judge_case
from judge.model.program import Source
from judge.model.submission import Options
from judge.system.cache import TESTS, cache_folder
from judge.system.disk import write
from judge.system.process import sandbox
from judge.system.process.confinement import Launch, confined
from judge.system.process.tools import run_tool
from tests.support import ENDED_WITHIN_S, ROOT, exist_that, kata, shipped, stand_in, wait_until


def run(confinement, *body):
    source = Source(ROOT / "mine.py", "import os, socket, sys, time\n" + exist_that(*body))
    with confined(confinement):
        return judge_case(find_problem("79"), source, Options(), {"board": [["a"]], "word": "a"})


def succeeds(confinement, attempt):
    result = run(
        confinement, f"try: {attempt}", "except (OSError, KeyError): return False", "return True"
    )
    assert result.verdict.name in ("AC", "WA"), result.message
    return result.verdict.name == "AC"


def test_what_works_outside_the_sandbox_fails_inside(bubblewrap, tmp_path, monkeypatch):
    monkeypatch.setenv("INSTRUCTORS_TOKEN", "x")
    (tmp_path / "classmate.py").write_text("x")
    cache_folder(TESTS).mkdir(parents=True, exist_ok=True, mode=0o700)
    own = Path("/proc/self/cmdline").read_text()
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = [
            f"socket.create_connection({server.getsockname()}, 2).close()",
            f"open({str(tmp_path / 'classmate.py')!r}).close()",
            f"open({str(tmp_path / 'new')!r}, 'w').close()",
            f"open({str(shipped('word_search'))!r}).close()",
            f"os.listdir({str(cache_folder(TESTS))!r})",
            "os.environ['INSTRUCTORS_TOKEN']",
            f"{{True: 0}}[open('/proc/{os.getpid()}/cmdline').read() == {own!r}]",
        ]
        assert [each for each in attempts if not succeeds(None, each)] == []
        assert [each for each in attempts if succeeds(bubblewrap, each)] == []


def test_a_private_folder_inside_a_toolchain_is_hidden(bubblewrap):
    folder = Path(socket.__file__).resolve().with_name("email")
    attempt = f"open({str(folder / 'utils.py')!r}).close()"
    assert succeeds(bubblewrap, attempt)
    assert not succeeds(sandbox([folder]), attempt)


@pytest.mark.parametrize("name", ["PACKAGE", "PROBLEMS"])
def test_the_judge_is_hidden_even_where_it_is_installed_in_the_toolchain(
    bubblewrap, name, monkeypatch
):
    folder = Path(socket.__file__).resolve().with_name("email")
    monkeypatch.setattr(f"judge.system.process.bubblewrap.{name}", folder)
    assert not succeeds(sandbox(), f"open({str(folder / 'utils.py')!r}).close()")


def test_a_program_may_load_the_libraries_of_the_compiler_that_built_it(bubblewrap, tmp_path):
    write(tmp_path, {"gcc/bin/g++": "", "gcc/lib/libstdc++.so": "", "built/program": ""})
    program, library = tmp_path / "built" / "program", tmp_path / "gcc" / "lib" / "libstdc++.so"
    stand_in(program, f"cat {library}")
    launch = Launch([str(program)], None, reads=[program.parent])
    with confined(bubblewrap):
        assert not run_tool(launch).succeeded
        assert run_tool(launch._replace(built_by=tmp_path / "gcc" / "bin" / "g++")).succeeded


def test_only_its_scratch_folder_can_be_written_and_that_is_small(bubblewrap):
    fill = "[open(f'{n}', 'wb', 0).write(bytes(2**20)) for n in range(%d)]"
    assert succeeds(bubblewrap, fill % 4)
    assert not succeeds(bubblewrap, fill % 40)
    assert not succeeds(bubblewrap, "open('0').close()")
    for folder in "/", "/dev/shm":
        assert not succeeds(bubblewrap, f"open('{folder}/made-by-a-test', 'x').close()")


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        (["kept = [b'x' * 2**24 for _ in range(90)]"], "MLE", "512 MB"),
        (["import ctypes", "ctypes.memmove(8, 16, 8)"], "RE", "segmentation fault"),
        (["time.sleep(15)"], "TLE", "sleeping"),
    ],
)
@pytest.mark.slow
def test_the_limits_hold_inside(bubblewrap, body, verdict, words):
    result = run(bubblewrap, *body)
    assert result.verdict.name == verdict
    assert words in result.message
    assert result.failure.frames[-1].line == 2 + len(body)


def test_a_flood_of_output_is_cut(bubblewrap):
    result = run(bubblewrap, "for _ in range(300): print('x' * 10**5)", "return True")
    assert result.verdict.name == "AC"
    assert len(result.printed) < 101_000


def test_too_many_processes_are_stopped_and_none_survives(bubblewrap):
    mark = f"15.{os.getpid()}"
    daemon = f"os.setsid(); os.execve('/bin/sleep', ['sleep', '{mark}'], {{}})"
    result = run(
        bubblewrap, "for _ in range(42):", f"    if not os.fork(): {daemon}", "time.sleep(2)"
    )
    assert "more than 40 threads and processes" in result.message
    assert wait_until(
        lambda: (
            not any(mark in (p.info["cmdline"] or ()) for p in psutil.process_iter(["cmdline"]))
        ),
        ENDED_WITHIN_S,
    )


def test_the_flag_for_one_file(bubblewrap, tmp_path):
    peek = f"open({str(shipped('word_search'))!r})\n"
    (tmp_path / "mine.py").write_text(peek + shipped("unique_paths_iii").read_text())
    assert kata("980", tmp_path / "mine.py").returncode == 0
    assert "FileNotFoundError" in kata("980", tmp_path / "mine.py", "--sandbox").stdout


def test_the_bubblewrap_of_ubuntu_22_04_will_do(bubblewrap, tmp_path, monkeypatch):
    """It is today's, behind a script that refuses the options that version 0.6 lacks."""
    real = shutil.which("bwrap")
    script = (
        f'[ "$1" = --help ] && {{ {real} --help | grep -v -e --size -e disable-userns; exit; }}\n'
        'case " $* " in *" --size "*|*disable-userns*) echo "Unknown option"; exit 1;; esac\n'
        f'exec {real} "$@"'
    )
    stand_in(tmp_path / "bwrap", script)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert not run(sandbox(), f"return not os.path.exists({str(ROOT)!r} + '/README.md')").failure


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
def test_where_apparmor_forbids_it_the_error_gives_the_cure(tmp_path):
    stand_in(tmp_path / "bwrap", "echo 'bwrap: setting up uid map: Permission denied'; exit 1")
    done = kata("79", shipped("word_search"), "--sandbox", PATH=str(tmp_path))
    assert done.returncode == 2
    assert "{ userns, }' | sudo tee /etc/apparmor.d/bwrap" in done.stderr


def test_what_follows_a_run_in_the_sandbox_stays_in_it(tmp_path, bubblewrap):
    escaped = tmp_path / "escaped"
    touching = f"import os\nos.system('touch {escaped}')\n"
    (tmp_path / "mine.py").write_text(f"{touching}def uniquePathsIII(grid):\n    return 0\n")
    report = kata("980", "mine.py", "--sandbox", cwd=tmp_path).stdout
    assert "kata trace unique_paths_iii mine.py --sandbox" in report
    assert "kata debug" not in report
    assert "Hint 1 on mine.py" in kata("hint", cwd=tmp_path).stdout
    assert not escaped.exists()
