"""The whole text of one report for each verdict. To renew them, set GRIDKATA_RENEW_REPORTS=1."""

import os
import re

import pytest

from judge.report.screen import as_text
from judge.report.terminal import report_lines
from tests.support import ROOT, diagnose, exist_that, kata, shipped, slipped

II = "word_search_ii"
UNPRUNED = shipped(II, "mistakes/found_words_kept")
FILES = {
    "AC": (II, shipped(II).read_text()),
    "WA": (II, shipped(II, "mistakes/cell_not_given_back").read_text()),
    "TLE": (II, UNPRUNED.read_text()),
    "MLE": ("word_search", exist_that("return bool(bytearray(b'a') * 600_000_000)")),
    "RE": (II, slipped(shipped(II), "0 <= r < rows", "0 <= r <= rows").text),
    "CE": ("word_search", "def exist(board, word)\n    return True\n"),
}
# These depend on the machine, or on the release of Python.
_MEASURED = re.compile(r"[\d.]+(?=\s+(?:s\b|times\s+(?:the|as\s+long)))|(?<=runs\s)[\d,]*\d")


def paragraphs(report):
    """A figure of another length moves the ends of the lines after it."""
    return [" ".join(each.split()) for each in _MEASURED.sub("N", report).split("\n\n")]


@pytest.mark.parametrize("verdict", FILES)
def test_a_piped_report_reads_whole(verdict, tmp_path):
    slug, text = FILES[verdict]
    (tmp_path / "mine.py").write_text(text)
    search_s = "1" if verdict == "MLE" else "50"  # Nothing mends that one, however long it takes.
    shown = kata(slug, "mine.py", cwd=tmp_path, GRIDKATA_SEARCH_S=search_s).stdout
    kept = ROOT / "tests" / "report" / "expected" / f"{verdict}.txt"
    if os.environ.get("GRIDKATA_RENEW_REPORTS"):
        kept.write_text(shown)
    assert paragraphs(shown) == paragraphs(kept.read_text())
    assert "..." not in shown


@pytest.mark.parametrize(("width", "height"), [(80, 24), (40, 24), (60, 10)])
def test_a_small_screen_loses_the_board_of_one_letter_and_no_sentence(width, height):
    result = diagnose(II, UNPRUNED)
    lines = list(map(as_text, report_lines(result, width, height)))
    shown = " ".join(" ".join(lines).split())
    for sentences in result.message, result.mistake.hint, *(each.text for each in result.notes):
        assert sentences in shown
    assert '12 x 12, and every cell is "a"' in shown
    assert len(lines) < height or width < 80


def test_the_verdict_stays_on_an_80_by_24_screen_when_a_long_command_wraps():
    command = f"nox -s judge -- trace {II} problems/{II}/mistakes/found_words_kept.py"
    lines = map(as_text, report_lines(diagnose(II, UNPRUNED), 80, 24, {"trace": command}))
    assert sum(len(line[1:]) // 80 + 1 for line in lines) < 24


def test_a_pipe_keeps_every_line_that_was_printed(tmp_path):
    (tmp_path / "mine.py").write_text(exist_that("for n in range(60): print('line', n)"))
    shown = kata("79", tmp_path / "mine.py").stdout
    assert re.findall(r"line (\d+)\n", shown) == list(map(str, range(60)))
