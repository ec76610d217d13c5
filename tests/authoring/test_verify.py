"""`kata verify` must object to each way in which a problem can be broken."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from judge.authoring.edited_references import EditedReferences
from judge.authoring.verify import verify
from judge.catalog import find_problem
from judge.catalog.loading import load_problem
from judge.model.problem import Family
from judge.model.submission import DEFAULT_SEED
from judge.model.verdict import Group
from tests.support import ROOT

# The file, a piece of it, what that becomes, and the objection that must follow.
BREAKAGES = [
    ("problem.py", "[[1, 0, 2, -1, 0]]", "[[1, 0, 1, -1, 0]]", "exactly one start"),
    ("problem.py", 'Span("cells", 2,', 'Span("cells", 1,', "no case has cells at 1"),
    ("problem.py", "range(70)", "range(69)", "set fingerprint="),
    ("README.md", "- rows: 1 to 20", "- rows: 1 to 30", 'does not list "rows: 1 to 20"'),
    ("brute.py", "== 2]", "!= 1]", "gives"),
    ("accepted/bitmask_cache.py", "unvisited == 0", "True", "it is WA"),
    ("mistakes/cached_without_path.py", "@cache", "", "it is AC"),
    ("mistakes/cells_left_unvisited.py", "        rows, ", "        deque(); rows, ", "NameError"),
    ("mistakes/cell_reused.py", "Test: every", "Test: no", "does not exist"),
]


@pytest.fixture
def folder(tmp_path):
    """Without its references in other languages, which take long to build."""
    others = shutil.ignore_patterns("reference.[!p]*")
    return shutil.copytree(
        ROOT / "problems" / "unique_paths_iii", tmp_path / "unique_paths_iii", ignore=others
    )


def objections(folder, **options):
    return (
        text
        for claim in verify(load_problem(folder), DEFAULT_SEED, **options)
        for text in claim.objections
    )


@pytest.mark.slow
def test_a_sound_problem_draws_no_objection(folder):
    assert list(objections(folder)) == []


@pytest.mark.slow
def test_the_light_level_needs_nothing_that_is_only_for_learners(folder):
    for part in "accepted", "mistakes":
        shutil.rmtree(folder / part)
    (folder / "guide.md").unlink()
    problem = folder / "problem.py"
    problem.write_text(re.sub(r'fingerprint="\w+"', 'fingerprint=""', problem.read_text()))
    assert list(objections(folder, is_light=True)) == []
    assert "accepted/ needs at least" in next(objections(folder))


@pytest.mark.only("javascript")
@pytest.mark.slow
def test_a_reference_in_another_language_is_judged(folder, language):
    (folder / "reference.js").write_text("function uniquePathsIII() { return 0; }")
    assert any("it is WA" in objection for objection in objections(folder, is_light=True))


@pytest.mark.parametrize(("name", "old", "new", "words"), BREAKAGES, ids=[b[3] for b in BREAKAGES])
@pytest.mark.slow
def test_a_broken_problem_draws_one(folder, name, old, new, words):
    text = (folder / name).read_text()
    assert old in text
    (folder / name).write_text(text.replace(old, new))
    assert any(words in objection for objection in objections(folder))


@pytest.mark.parametrize(
    ("slug", "case", "words"),
    [
        ("79", {"board": [["a"]]}, "its keys must be board, word"),
        ("79", {"board": ["ab"], "word": "a"}, "a list of lists of letters"),
        ("79", {"board": [["a"], ["a", "b"]], "word": "a"}, "of one length"),
        ("79", {"board": [], "word": "a"}, "rows: 1 to 6"),
        ("79", {"board": [[]], "word": "a"}, "columns: 1 to 6"),
        ("79", {"board": [["1"]], "word": "a"}, "a to z or A to Z"),
        ("212", {"board": [["a"]], "words": ["a", "a"]}, "listed twice"),
        ("212", {"board": [["a"]], "words": [""]}, "letters in a word: 1 to 10"),
        ("1032", {"words": ["a"], "stream": "A"}, "every letter is a to z"),
        ("1219", {"grid": [[True]]}, "lists of integers"),
        ("1219", {"grid": [[1] * 13] * 2}, "cells that hold gold: 0 to 25"),
        ("980", {"grid": [[1, 3, 2]]}, "-1, 0, 1 or 2"),
    ],
)
def test_the_validator_refuses_junk(slug, case, words):
    assert words in find_problem(slug).objection(case)


def with_only(folder, *tests):
    """The problem, with tests as few as an author writes by hand. Each is a list of grids."""
    families = [
        Family(f"test_{n}", Group.SMALL, "", lambda _, grids=grids: [{"grid": g} for g in grids])
        for n, grids in enumerate(tests)
    ]
    problem = replace(load_problem(folder), families=families, mistakes=[])
    return EditedReferences(problem, DEFAULT_SEED)


@pytest.mark.slow
def test_an_accepted_edit_is_listed_with_an_input_that_rejects_it(folder):
    def accepted(*more):
        found = with_only(folder, [[[1, 0, 2]], [[1, 0], [2, 0]], *more]).accepted_though_wrong()
        return dict(each.split(" is accepted; add ") for each in found if "; add " in each)

    before = accepted()
    assert before
    assert not before.keys() & accepted(*(json.loads(e)["grid"] for e in before.values())).keys()


@pytest.mark.slow
def test_scores_that_do_not_match_the_size_of_a_bug_draw_warnings(folder):
    """On a line, a search never has to back out of a cell, or to change its row."""
    shutil.rmtree(folder / "searchless")
    lines = [[[1, *[0] * length, *wall, 2]] for length in range(5) for wall in ([], [-1])]
    room = [[1, 0, 0], [0, 0, 0], [0, 0, 2]]
    warnings = list(with_only(folder, *[lines] * 5, [*lines, room]).odd_scores())
    assert any(re.search(r"without line .*= here`, scores 9\d; add more", e) for e in warnings)
    warnings = list(with_only(folder, [*lines[1::2] * 3, room]).odd_scores())
    assert any(re.search(r"right on \d+% of the inputs, and scores \d;", e) for e in warnings)
