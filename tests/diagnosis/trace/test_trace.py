"""A trace is true to the call, and points to the moment at which the search goes wrong."""

import json
from pathlib import Path

import pytest

from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.typed_input import read_case
from judge.diagnosis.trace import replay
from judge.judging import submit
from judge.judging.worker import open_worker
from judge.languages import language_of
from judge.model.program import Limit, Source
from judge.model.submission import DEFAULT_SEED, Options
from judge.report.replay_tree import replay_lines
from judge.system.source import read_source
from tests.samples import SAMPLES, solution
from tests.support import (
    ROOT,
    kata,
    kata_json,
    line_of,
    name_of,
    needing,
    problem_of,
    shipped,
    slipped,
)

SHIPPED = sorted(
    path
    for pattern in ("reference.[pjt][ys]", "follow_up.py", "accepted/*.py", "mistakes/*.py")
    for path in ROOT.glob(f"problems/*/{pattern}")
)
STYLES = SAMPLES / "word_search" / "traced"
SEE = "board='ABCE/SFCS/ADEE', word='SEE'"


def traced(slug, source, typed=None):
    problem = problem_of(slug)
    source = read_source(source) if isinstance(source, Path) else source
    needing(language_of(source.path))
    witness = next((each.witness for each in problem.mistakes if each.path == source.path), None)
    case = read_case(problem, typed, DEFAULT_SEED) if typed else witness
    case = case or hidden_test(problem, problem.families[0], DEFAULT_SEED).cases[0]
    return replay(submit(problem, source, Options()), [case], *reference_solver(problem)([case]))


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{name_of(path)}{path.suffix}")
@pytest.mark.slow
def test_a_shipped_solution_replays_to_its_answer_and_its_final_board(path):
    made = traced(path.relative_to(ROOT).parts[1], path)
    problem, case = made.problem, made.case
    with open_worker(submit(problem, made.source, Options())) as worker:
        (untraced,) = worker.run([case], Limit(10)).replies
    assert (made.got, made.is_cut) == (untraced.value, False)
    assert made.is_right == (not made.findings)
    board = [list(row) for row in made.board]
    for event in made.events:
        if event.kind in ("read", "write") and event.value and "of a copy" not in event.text:
            row, column = event.cell
            if event.kind == "write":
                board[row][column] = json.loads(event.value)
            assert json.loads(event.value) == board[row][column]
    for name in problem.grids:
        is_the_answer = problem.signature.in_place == name
        assert board == (
            untraced.value if is_the_answer else untraced.changed.get(name, case[name])
        )
    kinds = [event.kind for event in made.events]
    assert kinds.count("call") + kinds.count("resume") == kinds.count("return") + kinds.count(
        "yield"
    )
    assert len(replay_lines(made, "", 80)) <= 72


@pytest.mark.parametrize("path", sorted(STYLES.iterdir()), ids=lambda path: path.name)
def test_the_path_and_the_marks_are_followed_however_the_code_is_written(path):
    made = traced("word_search", path, SEE)
    assert made.got is True
    paths = [event.path for event in made.events if event.path]
    assert max(paths, key=len) == [(1, 3), (2, 3), (2, 2)]
    assert any({(1, 3), (2, 3)} <= set(event.marks or ()) for event in made.events)
    reads = [event for event in made.events if event.kind == "read"]
    lines = made.source.text.split("\n")
    assert (2, 2) in [event.cell for event in reads]
    assert all("[" in lines[event.line - 1] or "for" in lines[event.line - 1] for event in reads)


@pytest.mark.parametrize(
    ("slug", "mistake", "finding", "words"),
    [
        ("word_search", "cell_not_given_back", "cell_still_marked", "still marked"),
        ("word_search", "cell_reused", "cell_used_twice", "[0, 1] a second time"),
        ("word_search", "wraps_around", "negative_index", "[0, -1] is the cell [0, 2]"),
        (
            "word_search",
            "first_neighbour_only",
            "path_left",
            "as far as [0, 2], but then never tries [0, 1]",
        ),
        ("word_search_ii", "mark_not_cleared", "wrong_item", '"a" to its answer a second time'),
        ("surrounded_regions", "only_edge_cells_saved", "wrong_cell", 'should end as "O"'),
        ("implement_trie", "child_overwritten", "wrong_call", "should give True"),
    ],
)
def test_it_points_to_where_a_mistake_goes_wrong(slug, mistake, finding, words):
    first = traced(slug, shipped(slug, f"mistakes/{mistake}")).findings[0]
    assert first.id == finding
    assert words in first.text


@pytest.mark.parametrize(
    ("name", "typed", "finding", "most_marks"),
    [
        (
            "unique_paths_iii/caller_unmarks.py",
            "[[1, 0, 0], [0, 0, 0], [0, 0, 2]]",
            "path_not_counted",
            8,
        ),
        ("maze_paths/start_marked_for_good.py", "[[0, 0]], [0, 0], [0, 1]", "path_not_counted", 2),
        ("word_search/cell_as_object.js", "'b/a', 'ab'", "path_left", 1),
        ("word_search/column_first.py", "'b/a/a', 'aab'", "cell_still_marked", 2),
        ("word_search_ii/words_like_the_board.py", "'a/b', ['a', 'ab']", "path_left", 0),
        ("path_with_maximum_gold/stack_of_four.py", "[[1, 0, 2]]", "path_not_counted", 1),
    ],
)
def test_it_blames_nothing_that_did_not_happen(name, typed, finding, most_marks):
    slug, file = name.split("/")
    made = traced(slug, SAMPLES / slug / "traced_slips" / file, typed)
    assert made.findings[0].id == finding
    assert max(len(event.marks or ()) for event in made.events) == most_marks


def test_a_crash_in_javascript_has_its_line_and_its_cell():
    source = slipped(shipped("word_search").with_suffix(".js"), "row < 0 || ", "")
    made = traced("word_search", source, "board='ab', word='ab'")
    finding = made.findings[0]
    assert (made.got, finding.id) == (None, "crash")
    assert made.events[finding.event].line == line_of(source, "!== word[place]")


@pytest.mark.parametrize("name", ["reference", "accepted/array_trie", "accepted/counted_nodes"])
def test_a_trie_is_recognised(name):
    made = traced("word_search_ii", shipped("word_search_ii", name), "'ab', ['ab', 'ac', 'b']")
    added = {
        prefix: end for event in made.events[::-1] for prefix, end in (event.trie or {}).items()
    }
    words = {prefix for event in made.events for prefix, end in (event.trie or {}).items() if end}
    assert (added.keys() - {""}, words) == ({"a", "ab", "ac", "b"}, {"ab", "ac", "b"})


def test_code_without_a_trie_is_not_given_one():
    path = shipped("word_search_ii", "mistakes/one_search_per_word")
    assert not any(event.trie for event in traced("word_search_ii", path).events)


def test_recording_runs_none_of_the_submissions_own_methods():
    text = """if True:
        class Spy(list):
            def __repr__(self): raise SystemExit
            __eq__ = __iter__ = __len__ = __getattr__ = __repr__
        def exist(board, word):
            spy = Spy([1])
            return type(board) is type(board[0]) is list and board[0][0] == word
    """
    assert traced("word_search", Source(Path("spy.py"), text), "'a', 'a'").got is True


@pytest.mark.slow
def test_an_endless_search_is_cut_and_says_so(tmp_path):
    (tmp_path / "mine.py").write_text("def exist(b, w):\n    while b[0][0]:\n        pass\n")
    made = traced("word_search", tmp_path / "mine.py", "'a', 'a'")
    assert (made.is_cut, made.got) == (True, None)
    assert "cut short" in made.notes[0]
    assert made.events[made.findings[0].event].line in (2, 3)
    assert "stopped after 500,000 lines" in made.outcome


def test_the_json_is_of_the_smallest_failing_input():
    told = kata_json("trace", "79", shipped("word_search", "mistakes/cell_reused"))
    assert (told["format"], told["expected"], told["got"], told["truncated"]) == (
        1,
        False,
        True,
        False,
    )
    assert len(told["input"]["word"]) == 3
    assert all(event.keys() >= {"kind", "line", "depth", "cell"} for event in told["events"])
    assert {"call", "return", "read"} <= {event["kind"] for event in told["events"]}


@pytest.mark.slow
def test_a_timeout_is_counted_beside_the_reference():
    path = shipped("word_search_ii", "mistakes/found_words_kept")
    assert "a small version" in kata("trace", "212", path).stdout
    case = f"board='{'aaaa/' * 4}', words={['a' * n for n in range(1, 9)]}"
    work = kata_json("trace", "212", path, "--case", case)["work"]
    assert (work["own"]["calls"], work["reference"]["calls"]) == (4_856, 8)


@pytest.mark.only("java")
@pytest.mark.slow
def test_another_language_gets_one_line_and_the_reference(language, tmp_path):
    (tmp_path / "Mine.java").write_text(solution(language, "word_search").text)
    done = kata("trace", "79", tmp_path / "Mine.java", "--case", SEE)
    assert done.returncode == 0
    assert "so this is the reference" in " ".join(done.stdout.split())
    assert "search(1, 3, 0)" in done.stdout


def test_the_page_never_replaces_the_solution(tmp_path):
    mine = tmp_path / "mine.py"
    mine.write_text("kept")
    assert kata("trace", "79", mine, "--html", mine).returncode == 2
    assert mine.read_text() == "kept"
