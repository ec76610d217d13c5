"""Why an answer is wrong, told and drawn from the answer alone."""

import re
from pathlib import Path

import pytest

from judge.catalog import all_problems
from judge.catalog.loading import load_explainer
from judge.kit.false_paths import why_absent
from judge.kit.grids import letters
from judge.model.program import Source
from judge.model.verdict import Verdict
from judge.report.terminal import plain_report
from tests.samples import solution
from tests.support import diagnose, exist_that, judge_text, problem_of, shipped, slipped

II = "word_search_ii"


@pytest.mark.parametrize(
    ("board", "word", "said", "cells", "bad_step"),
    [
        ("ab", "aba", "uses a cell for the second time", [(0, 0), (0, 1), (0, 0)], 2),
        ("axb", "ab", "wraps round the edge", [(0, 0), (0, 2)], 1),
        ("ax/xb", "ab", "is diagonal", [(0, 0), (1, 1)], 1),
        ("axbx", "ab", "jumps to a cell", [(0, 0), (0, 2)], 1),
        ("abxxcx", "abcc", 'No path spells more of "abcc" than "ab"', [(0, 0), (0, 1)], None),
    ],
)
def test_a_false_word_is_drawn_with_the_step_that_is_not_allowed(
    board, word, said, cells, bad_step
):
    text, trace = why_absent(letters(board), word)
    assert said in text
    assert (list(trace.cells), trace.bad_step) == (cells, bad_step)


def test_words_that_were_never_asked_for_are_called_so():
    why = load_explainer(problem_of(II))(
        {"board": letters("ab"), "words": ["ab"]}, ["ab"], ["a", "b"]
    )
    assert why.text == 'These are not in `words`: "a", "b".'


def test_a_cell_that_is_used_twice_shows_both_steps():
    assert "1,3! 2" in plain_report(diagnose("79", shipped("word_search", "mistakes/cell_reused")))


@pytest.mark.parametrize("problem", all_problems(), ids=lambda each: each.slug)
@pytest.mark.slow
def test_each_problem_explains_a_wrong_answer(problem):
    mistake = next(each for each in problem.mistakes if each.verdict is Verdict.WA)
    result = diagnose(problem.slug, mistake.path)
    assert result.symptom.endswith(".")
    assert result.symptom in " ".join(plain_report(result).split())


def test_a_crash_shows_its_whole_line_and_the_values_in_it():
    line = (
        f"return board[row][len(word) + 5] or node.size or {' or '.join(['row'] * 20)} or 'the end'"
    )
    body = (
        "row = 0",
        "node = type('Node', (), {'__repr__': lambda _: 1 / 0})()",
        "node.size = 3",
        line,
    )
    result = diagnose("79", Source(Path("a.py"), exist_that(*body)))
    assert result.failure.values == {
        "board": "[['x']]",
        "row": "0",
        "word": "'a'",
        "node.size": "3",
    }
    assert line in " ".join(plain_report(result).split())
    assert "board = [['x']], row = 0" in plain_report(result)


@pytest.mark.parametrize("pause", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_a_breakpoint_is_judged_as_if_it_were_absent(pause):
    result = judge_text(
        II,
        slipped(shipped(II), "        return found", f"        {pause}\n        return found").text,
    )
    assert (result.verdict, [note.id for note in result.notes]) == (
        Verdict.AC,
        ["breakpoint_ignored"],
    )


def report_after_pasting(slug, source):
    before = diagnose(slug, source)
    assert before.snippet
    after = diagnose(slug, Source(source.path, f"{source.text}\n{before.snippet}\n"))
    others = [note for note in after.notes if note.id != "own_check_fails"]
    assert (others != after.notes) == bool(re.search(r"(?m)^assert ", before.snippet))
    return plain_report(before), plain_report(after._replace(notes=others))


@pytest.mark.parametrize(
    ("slug", "name", "changes"),
    [
        (II, "mistakes/stops_at_first_word", ()),
        (II, "reference", ("0 <= r < rows", "0 <= r <= rows")),
        ("implement_trie", "mistakes/children_shared", ()),
        ("surrounded_regions", "mistakes/diagonals_connected", ()),
        ("maze_paths", "mistakes/one_path_only", ()),
    ],
)
@pytest.mark.slow
def test_pasting_the_snippet_adds_only_a_note_that_it_fails(slug, name, changes):
    before, after = report_after_pasting(slug, slipped(shipped(slug, name), *changes))
    assert after == before


@pytest.mark.slow
def test_so_does_pasting_it_under_the_code_in_any_language(language):
    before, after = report_after_pasting(II, solution(language, II, "cell_not_given_back"))
    assert after == before


def test_a_demo_that_crashes_inside_the_solution_does_not_hide_the_input():
    source = slipped(shipped(II), "0 <= r < rows", "0 <= r <= rows")
    demo = "for board in [[['x']]]:\n    found = Solution().findWords(board, ['aa'])\n"
    assert diagnose(II, Source(source.path, source.text + demo)).failure.case
