"""Wherever a line of a notebook is shown, its cell is given."""

import json
import re
from functools import partial

import pytest

from judge.system.source import read_source
from tests.support import kata, line_of, shipped, slipped

MARKING = 'board[row][column] = "#"'
WRONG = slipped(shipped("word_search_ii"), "            board[row][column] = letter\n", "")
LINE = line_of(WRONG, MARKING)


def save(path, *texts):
    """After a cell of text, so that the first of these is cell 2."""
    cells = [{"cell_type": "markdown", "source": "# Mine"}]
    cells += [{"cell_type": "code", "source": text} for text in texts]
    path.write_text(json.dumps({"cells": cells}))
    return path


@pytest.fixture
def run(tmp_path):
    return partial(kata, cwd=tmp_path, GRIDKATA_SEARCH_S="50")


@pytest.mark.parametrize(
    "before",
    [
        "",
        "\n\n",
        "%%time\n",
        "print(x)\r\n",
        "!pip install \\\n  x\n%load_ext y\n",
        "%%writefile mine.py\n\n\n",
        "from __future__ import annotations\n",
    ],
)
@pytest.mark.parametrize("line", ["found = 1", "def found(): ..."])
def test_each_line_is_traced_to_where_it_was_written(tmp_path, before, line):
    cells = "print(1)\n\n", "%%bash\nls\nls", f"{before}{line}\nprint(2)", "import mine"
    source = read_source(save(tmp_path / "a.ipynb", *cells))
    assert source.place_of(line_of(source, line)) == (4, before.count("\n") + 1)
    assert source.place_of(line_of(source, "import mine")) == (5, 1)


def test_a_line_at_fault(run, tmp_path):
    save(tmp_path / "a.ipynb", "print(1)", WRONG.text)
    said = f"Line {LINE} of cell 3 marks the cell"
    for words in ["212"], ["fix", "212"], ["trace", "212"]:
        shown = run(*words, "a.ipynb").stdout
        assert said in shown
        assert f"3:{LINE} | {MARKING}" in shown
        assert not re.search(r"[Ll]ine \d+\b(?! of cell)", shown)
    run("hint")
    assert said in run("hint").stdout
    assert f"@@ from line {LINE + 2} of cell 3" in run("hint").stdout
    fixed = json.loads(run("fix", "212", "a.ipynb", "--json").stdout)
    judged = json.loads(run("212", "a.ipynb", "--json").stdout)
    for each in fixed, fixed["suspects"][0], judged["suspect"]:
        assert (each["cell"], each["cell_line"]) == (3, LINE)


def test_a_crash_a_syntax_error_and_a_check_of_ones_own(run, tmp_path):
    save(tmp_path / "a.ipynb", "x = 1", "def exist(board, word):\n    return 1 / 0")
    assert "line 2 of cell 3, in exist" in run("79", "a.ipynb", GRIDKATA_SEARCH_S="0").stdout
    first = json.loads(run("run", "79", "a.ipynb", "--json").stdout)["cases"][0]
    assert (first["cell"], first["cell_line"]) == (3, 2)
    save(tmp_path / "a.ipynb", "x = 1", "def exist(board, word):\nreturn 1")
    message = json.loads(run("79", "a.ipynb", "--json").stdout)["message"]
    assert re.findall(r"line \d+(?: of cell \d+)?", message) == [
        "line 1 of cell 3",
        "line 2 of cell 3",
    ]
    save(tmp_path / "a.ipynb", shipped("word_search").read_text(), "x = 1\nassert x == 2")
    assert "check on line 2 of cell 3 fails" in run("79", "a.ipynb").stdout
