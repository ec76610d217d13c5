"""kata fix, kata hint after a failure and kata debug, as they are typed."""

import json
import os
import re
import subprocess

import pytest

from tests.samples import solution
from tests.support import KATA, environment, kata, line_of, shipped, slipped

II = "word_search_ii"
WRONG = slipped(shipped(II), "            board[row][column] = letter\n", "")
MARK = line_of(WRONG, 'board[row][column] = "#"')
SAID = f"Line {MARK} marks the cell, and nothing unmarks it."


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDKATA_SEARCH_S", "50")
    (tmp_path / "solutions").mkdir()
    (tmp_path / "solutions" / f"{II}.py").write_text(WRONG.text)
    return lambda *words, **more: kata(*words, cwd=tmp_path, **more)


@pytest.fixture
def file(run, tmp_path):
    return tmp_path / "solutions" / f"{II}.py"


@pytest.mark.slow
def test_the_report_quotes_the_line_and_keeps_the_edit_back(run):
    shown = run(II).stdout
    assert f'{SAID}\n  {MARK} | board[row][column] = "#"\n' in shown
    assert f"kata fix {II}" in shown
    assert "= letter" not in shown
    suspect = json.loads(run(II, "--json").stdout)["suspect"]
    assert suspect == {"line": MARK, "text": 'board[row][column] = "#"', "why": SAID}


def test_fix_gives_a_diff_that_applies_to_the_file_as_it_was_saved(run, file, tmp_path):
    saved = f"# café\xa0\n{WRONG.text}".replace("\n", "\r\n").encode()
    file.write_bytes(saved)
    done = run("fix", II, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["format"], report["line"]) == (0, 1, MARK + 1)
    assert report["source"] == f"# café\xa0\n{shipped(II).read_text()}".replace("\n", "\r\n")
    changed = [row for row in report["diff"].split("\n")[2:] if row.startswith(("+", "-"))]
    assert changed == ["+            board[row][column] = letter\r"]
    assert file.read_bytes() == saved


@pytest.mark.parametrize(
    "text",
    [shipped(II).read_text(), "def (", "def findWords(b, w): return []"],
    ids=["right", "broken", "empty"],
)
def test_without_a_repair_fix_exits_1_with_nulls(run, file, text):
    file.write_text(text)
    done = run("fix", II, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["line"], report["diff"], report["source"]) == (
        1,
        None,
        None,
        None,
    )


@pytest.mark.slow
def test_edits_are_tried_in_the_sandbox(run, file, tmp_path, bubblewrap):
    file.write_text(
        f"try: open({str(tmp_path / 'escaped')!r}, 'w')\nexcept OSError: pass\n{WRONG.text}"
    )
    assert run("fix", II, "--sandbox").returncode == 0
    assert not (tmp_path / "escaped").exists()


@pytest.mark.only("java")
@pytest.mark.slow
def test_a_compiled_language_is_told_of_the_command(run, tmp_path, language):
    (tmp_path / "My file.java").write_text(solution(language, II, "cell_not_given_back").text)
    assert f"kata fix {II} 'My file.java'" in run(II, "My file.java").stdout


@pytest.mark.skipif(os.name != "posix", reason="it needs a terminal")
@pytest.mark.slow
def test_on_a_terminal_the_verdict_and_the_board_come_before_the_search(file, tmp_path):
    """The file tells when an edit of it is loaded, and then waits to be told to go on."""
    import pty

    go = tmp_path / "go"
    is_held = f"hasattr(builtins, '_kata_step') and not os.path.exists({str(go)!r})"
    waits = f"import builtins, os, time\nif {is_held}: time.sleep(2)\n"
    file.write_text(waits + WRONG.text)
    reading, writing = pty.openpty()
    with subprocess.Popen([*KATA, II], cwd=tmp_path, env=environment(), stdout=writing) as running:
        os.close(writing)
        shown = b""
        while b"got" not in shown:
            shown += os.read(reading, 4096)
        assert b"Wrong answer" in shown
        assert b"To repeat it" not in shown
        go.touch()
        while b"To repeat it" not in shown:
            shown += os.read(reading, 4096)
    os.close(reading)
    assert (running.returncode, shown.count(b"Wrong answer")) == (1, 1)


@pytest.mark.slow
def test_hints_climb_from_the_symptom_to_the_line_to_the_diff(run, file):
    assert run("hint", II).stdout.startswith("Hint 1 of 4")
    run(II)
    symptom, line, diff, general = (run("hint").stdout for _ in range(4))
    assert "is on the board" in symptom
    assert SAID not in symptom
    assert SAID in line
    assert "= letter" not in line
    assert "+            board[row][column] = letter" in diff
    assert "Hint 2 of 4" in general
    file.write_text(f"{WRONG.text}\n")
    assert "what goes wrong" in run("hint").stdout
    file.write_text(shipped(II).read_text())
    assert "Hint 3 of 4" in run("hint").stdout


@pytest.mark.parametrize("how", [["--timer", "20"], ["--debug"]], ids=["interview", "exercise"])
@pytest.mark.slow
def test_an_interview_and_an_exercise_show_no_name_or_line_until_asked(run, file, how):
    run("start", II, *how)
    mine = file.with_name(f"{II}.debug.py") if "--debug" in how else file
    mine.write_text(WRONG.text)
    shown, report = run(II, mine).stdout, json.loads(run(II, mine, "--json").stdout)
    assert not re.search("cell_not_given_back|Line |kata fix", shown)
    assert "kata hint" in shown
    assert (report["mistake"], report["suspect"]) == (None, None)
    run("hint", II)
    assert SAID in run("hint", II).stdout


def test_debug_stops_in_the_function_on_the_smallest_input(run):
    shown = run("debug", II, typed="p (board, words)\nc\n").stdout
    case = json.loads(run(II, "--json").stdout)["counterexample"]["input"]
    assert f"({line_of(WRONG, 'rows, columns =')})findWords()" in shown
    assert repr((case["board"], case["words"])) in shown
    assert "Missing:" in shown


def test_debug_runs_to_a_breakpoint_and_stops_at_a_crash(run, file):
    file.write_text(
        WRONG.text.replace(
            "            node = parent[",
            "            breakpoint()\n            node = 1 / 0 + parent[",
        )
    )
    shown = run(
        "debug", II, "--case", "board=['q'], words=['q']", typed="p letter\nc\np 2 * letter\nq\n"
    ).stdout
    assert ")findWords()" not in shown
    assert re.search(r"visit\(\).*'q'.*ZeroDivisionError.*'qq'", shown, re.DOTALL)


@pytest.mark.slow
def test_debug_writes_a_program_that_runs_in_another_language(run, tmp_path, language):
    name = f"mine{language.suffixes[0]}"
    (tmp_path / name).write_text(solution(language, "implement_trie/end_flag_in_loop").text)
    commands = run("debug", "208", name).stdout.split("To run it:\n")[1].split("\n\n")[0]
    done = subprocess.run(["bash", "-ec", commands], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.search(r"(?mi)^(true|1)$", done.stdout)
