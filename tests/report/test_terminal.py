"""The report for people."""

import os
import subprocess
from pathlib import Path

import pytest

from judge.judging import judge
from judge.model.program import Source
from judge.model.submission import Options
from judge.report.terminal import report_lines
from tests.support import KATA, environment, exist_that, judge_text, kata, problem_of, shipped


def lines_of(result, width=80, height=24):
    return ["".join(text for text, _ in line) for line in report_lines(result, width, height)]


def on_a_terminal(*arguments, **variables):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    variables = environment(**{"TERM": "xterm", "NO_COLOR": "", **variables})
    with subprocess.Popen([*KATA, *arguments], env=variables, stdout=theirs, stderr=theirs):
        os.close(theirs)
        seen = b""
        try:
            while chunk := os.read(ours, 4096):
                seen += chunk
        except OSError:  # How Linux says that the other end has closed.
            pass
    os.close(ours)
    return seen.decode()


def test_a_crash_shows_the_prints_and_only_the_learners_frames():
    text = "import json\n" + exist_that("print('looking for', word)", "return json.loads('{')")
    report = "\n".join(lines_of(judge_text("word_search", text)))
    assert 'the test "examples":\nJSONDecodeError' in report
    assert "looking for" in report
    assert "line 4, in exist: return json.loads('{')" in report
    assert "decoder" not in report
    assert "harness" not in report


def test_the_longest_report_fits_one_screen():
    text = (
        shipped("word_search_ii")
        .read_text()
        .replace(
            "        return found",
            "        if rows == columns == 12:\n"
            "            print(*['chatter ' * 30] * 500, sep='\\n')\n"
            "            raise ValueError('long ' * 25)\n"
            "        return found",
        )
    )
    lines = lines_of(judge_text("word_search_ii", text))
    assert len(lines) < 24
    assert max(len(line.rstrip()) for line in lines) <= 80
    assert sum(len(line.split()) >= 12 and len(line.split()[0]) == 1 for line in lines) == 12
    assert any("chatter" in line for line in lines)
    assert any("raise ValueError" in line for line in lines)


def test_a_learners_text_stays_text(tmp_path):
    path = tmp_path / "[red]mine.py"
    path.write_text(
        exist_that(r"print('\x1b[2J [bold]x[/oops]')", r"raise OSError('\x1b]0;title\a')")
    )
    seen = on_a_terminal("word_search", str(path))
    assert r"\x1b[2J [bold]x[/oops]" in seen
    assert "[red]mine.py" in seen
    assert "\x1b[2J" not in seen
    assert "\x1b]0;" not in seen


def test_colour_is_for_a_terminal_that_wants_it():
    arguments = "980", str(shipped("unique_paths_iii"))
    assert "\x1b[" in on_a_terminal(*arguments)
    assert "\x1b" not in on_a_terminal(*arguments, NO_COLOR="1")
    assert "\x1b" not in kata(*arguments).stdout


def test_long_work_shows_progress_on_a_terminal(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("import time; time.sleep(0.5)\n" + shipped("unique_paths_iii").read_text())
    assert "test 2 of" in on_a_terminal("980", str(path))


def test_progress_gives_the_verdict_while_the_other_tests_run():
    said, source = [], Source(Path("a.py"), exist_that("return False"))
    judge(problem_of("word_search"), source, Options(), said.append)
    assert said[1].startswith("test 1 of")
    assert said[2].startswith("WA on examples; for the score, test 2 of")


def test_a_console_that_lacks_a_letter_still_gets_its_report(tmp_path):
    (tmp_path / "mine.py").write_text(exist_that("print('\\u4e16')"))
    done = kata("word_search", tmp_path / "mine.py", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (1, "")
    assert r"\u4e16" in done.stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
@pytest.mark.slow
def test_a_console_that_is_not_utf_8_gets_the_whole_report(encoding, tmp_path):
    (tmp_path / "caf\u00e9.py").write_text(exist_that("print('\\u4e2d')", "return None"))
    command = [*KATA, "word_search", tmp_path / "caf\u00e9.py"]
    done = subprocess.run(command, env=environment(PYTHONIOENCODING=encoding), capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"\\u4e2d" in done.stdout
