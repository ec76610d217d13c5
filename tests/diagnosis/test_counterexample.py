"""The smallest counterexample, the snippet and the notes."""

import shutil
from pathlib import Path

import pytest

from judge.judging.one_input import judge_case
from judge.languages.python.harness.offered import offered_names
from judge.model.boards import letters
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.types import size
from judge.model.verdict import Verdict
from judge.report.as_json import as_json
from tests.samples import SAMPLES
from tests.support import (
    diagnose,
    exist_that,
    judge_file,
    kata,
    kata_json,
    name_of,
    problem_of,
    shipped,
)

II = "word_search_ii"


def run_snippet(result):
    """As a learner would: in one process, under their own code."""
    text = result.source.text
    exec(f"{text}\n{result.snippet}", offered_names(f"{text}\n{result.snippet}"))


def changed(slug, old, new, name="reference"):
    text = shipped(slug, name).read_text()
    assert text.count(old) == 1
    return Source(Path("attempt.py"), text.replace(old, new))


def test_a_repeated_word_shrinks_to_two_cells():
    report = kata_json(II, shipped(II, "mistakes/mark_not_cleared"))
    assert (
        report["counterexample"].items()
        >= {
            "input": {"board": [["a", "a"]], "words": ["a"]},
            "expected": ["a"],
            "got": ["a", "a"],
        }.items()
    )
    assert report["message"] == 'Repeated: "a".'
    assert report["mistake"]["id"] == "mark_not_cleared"
    assert report["mistake"]["hint"].endswith("?")


def test_a_missed_word_is_drawn_with_its_path(tmp_path):
    shutil.copy(shipped("word_search", "mistakes/first_neighbour_only"), tmp_path / "mine.py")
    lines = kata("79", "mine.py", cwd=tmp_path).stdout.split("\n")
    at = next(number for number, line in enumerate(lines) if 'path of "abc"' in line)
    assert lines[at + 1].split()[:8] == ["c", "b", "a", "b", "3", "2", "1", "."]
    assert any(line.startswith("  Why it looks right: ") for line in lines)
    assert len(lines) <= 24


def test_feedback_repeats_and_changes_neither_verdict_nor_score():
    path = shipped(II, "mistakes/cell_not_given_back")
    plain, once, again = judge_file(II, path), diagnose(II, path, score=True), diagnose(II, path)
    assert (once.verdict, once.score) == (plain.verdict, plain.score)
    assert once.failure == again.failure
    assert size(once.failure.case) < size(plain.failure.case)


def test_a_crash_shrinks_to_the_same_error_on_the_same_line():
    body = "if len(word) == 1: return {}[word]", "board[2][2]", "return [][0]"
    result = diagnose("word_search", Source(Path("a.py"), exist_that(*body)))
    assert (result.verdict, result.failure.kind) == (Verdict.RE, "IndexError")
    assert result.failure.frames[-1].line == 4
    assert result.failure.case == {"board": [["x"] * 3] * 3, "word": result.failure.case["word"]}
    assert len(result.failure.case["word"]) == 2


def test_a_failure_on_a_large_input_alone_is_shrunk_to_the_edge():
    source = changed(II, "        return found", "        return found if rows < 11 else []")
    case = diagnose(II, source).failure.case
    assert (len(case["board"]), len(case["board"][0]), case["words"]) == (11, 1, ["a"])


def test_the_prints_shown_are_those_of_the_shrunk_input():
    result = diagnose(
        "word_search", Source(Path("a.py"), exist_that("print(word)", "return False"))
    )
    assert (result.failure.case["word"], result.failure.printed) == ("a", "a\n")


@pytest.mark.parametrize(
    "source",
    [
        shipped(II, "mistakes/cell_reused"),
        shipped("stream_of_characters", "mistakes/match_uses_up_letters"),
        Source(
            Path("word_search/x/rows.py"), "def exist(rows, word): return word in rows[0].strip()"
        ),
        Source(
            Path("word_search/x/either.py"),
            "def Exist(board, word): return word in board[0].strip()",
        ),
    ],
    ids=lambda each: getattr(each, "path", each).stem,
)
def test_the_snippet_repeats_the_failure(source):
    result = diagnose(getattr(source, "path", source).parts[-3], source)
    with pytest.raises(AssertionError):
        run_snippet(result)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/leaks/*.py")), ids=name_of)
def test_leaking_state_is_shown_as_two_small_calls(path):
    result = diagnose(path.parts[-3], path)
    report = as_json(result)
    assert (report["verdict"], report["counterexample"], report["mistake"]) == ("WA", None, None)
    assert "state_leaks_between_calls" in [note["id"] for note in report["notes"]]
    assert not [note for note in report["notes"] if "[" in note["text"]]
    assert len(report["calls"]) == 2
    assert size(report["calls"]) <= 8
    with pytest.raises(AssertionError):
        run_snippet(result)


@pytest.mark.slow
def test_a_failure_by_chance_is_not_called_a_leak():
    chance = "        import random\n        return best + (random.random() < 0.01)"
    result = diagnose("1219", changed("path_with_maximum_gold", "        return best", chance))
    assert (result.verdict, result.notes, result.mistake) == (Verdict.WA, [], None)


def test_a_dirty_board_is_a_note_and_under_strict_a_wrong_answer():
    restore = "            board[row][column] = word[place]\n"
    source = changed("word_search", restore, f"            if not found:\n    {restore}")
    lenient, strict = diagnose("word_search", source), diagnose("word_search", source, strict=True)
    assert (lenient.verdict, lenient.score) == (Verdict.AC, 100)
    assert (strict.verdict, strict.mistake, size(strict.failure.case)) == (Verdict.WA, None, 4)
    for result in lenient, strict:
        assert [note.id for note in result.notes] == ["board_left_dirty"]
    assert '"#"' in lenient.notes[0].text
    assert "[" not in strict.notes[0].text  # The report draws another board.


def test_a_note_does_not_quote_part_of_a_board():
    emptying = exist_that("board.clear()", "return False")
    for board, is_quoted in ("ab", True), ("/".join(["abcdef"] * 6), False):
        case = {"board": letters(board), "word": "z"}
        result = judge_case(problem_of("79"), Source(Path("a.py"), emptying), Options(), case)
        assert ("[" in result.notes[0].text) == is_quoted
