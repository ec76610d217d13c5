"""--case runs one input."""

import json
import shlex

from tests.support import exist_that, kata, kata_json, shipped

CASE = {"board": [["a", "b"], ["c", "d"]], "word": "abd"}


def test_the_argument_that_a_report_offers_repeats_its_failure():
    path = shipped("word_search_ii", "mistakes/cell_reused")
    offered = shlex.split(kata("212", path).stdout.rpartition("add: ")[2])
    again = kata_json("212", path, *offered)
    assert again["verdict"] == "WA"
    assert again["counterexample"] == kata_json("212", path)["counterexample"]


def test_all_the_prints_are_shown_even_when_the_answer_is_right(tmp_path):
    (tmp_path / "mine.py").write_text(
        exist_that("for n in range(900): print('step', n)", "return True")
    )
    done = kata("79", tmp_path / "mine.py", "--case", json.dumps(CASE))
    assert done.returncode == 0
    assert done.stdout.count("step") == 900
    assert "It may still fail the hidden tests." in done.stdout
    assert "Accepted" not in done.stdout
