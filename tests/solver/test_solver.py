"""`kata solve`: boards and lists as people give them, and answers that can be checked."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.model.boards import Board, read_board
from judge.model.errors import CannotJudge
from judge.solver.game import SCORINGS, Rules, find_words, solve
from judge.solver.lexicon import MAX_LIST_BYTES, Lexicon, load_words
from judge.solver.paths import by_paths
from judge.solver.sieve import by_sieve
from tests.solver.plain_searches import dict_trie, search, search_by_text
from tests.strategies import grids
from tests.support import ROOT, kata, kata_json

ENABLE = ROOT.parent / "shared" / "data" / "enable2k.txt"


def assert_paths_spell_their_words(board, found):
    for word, path in found.items():
        cells = list(map(ord, path))
        assert "".join(board.tiles[cell] for cell in cells) == word
        assert len(set(cells)) == len(cells)
        assert all(board.tiles[cell] for cell in cells)
        for (r, c), (y, x) in pairwise(divmod(cell, board.columns) for cell in cells):
            assert max(abs(r - y), abs(c - x)) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "catoredem",
        "CAT/ORE/DEM",
        "cat ore dem",
        "cat, ore, dem",
        "/cat / ore / dem/",
        "\ufeffcat\r\nore\r\n\r\ndem\r\n",
        "c a t\no r e\nd e m",
        "c,a,t/o,r,e/d,e,m",
        "(c)at\tore\xa0de[m]",
    ],
)
def test_a_board_may_be_typed_in_many_ways(typed):
    assert read_board(typed) == Board(tuple("catoredem"), 3)


def test_holes_long_tiles_and_one_row():
    assert read_board("(Qu).t/").rows == [["qu", "", "t"]]
    assert read_board("q(q)/ab", q="qu").rows == [["qu", "q"], ["a", "b"]]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (" / ", "is empty"),
        ("cats", "has 4 tiles"),
        ("quaicdrneetasnnil", "written (qu)"),
        ("cat/or", "row 2 has 2 tiles and row 1 has 3"),
        ("cat//ore", "row 2 has 0 tiles"),
        ("ab cd/ef gh", "row 1 is split again"),
        ("a b c d e f g h i", "a square or one column"),
        ("ca7/ore", "'7'"),
        ("(qu/ab", "'('"),
        ("(abcdefghi)/a", "the limit is 8"),
        ("a/" * 51, "51x1; the limit is 50x50"),
        ("a" * 10**6, "the limit is 50x50"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unclear_board_is_refused_with_the_cause(typed, words):
    with pytest.raises(CannotJudge) as refusal:
        read_board(typed)
    assert words in str(refusal.value)


@given(st.text("abq.()[]/, \n\r7é", max_size=30) | st.text(max_size=30))
def test_any_text_is_a_rectangle_or_is_refused(typed):
    try:
        rows = read_board(typed).rows
    except CannotJudge as refusal:
        assert "\n" not in str(refusal)
    else:
        assert {len(row) for row in rows} == {len(rows[0])} != {0}


@settings(deadline=None)
@given(
    grids(st.sampled_from(["a", "b", "c", ""]), 3)
    | grids(st.sampled_from(["a", "b", "ab", ""]), 3),
    st.lists(st.text("abc", min_size=3, max_size=7), min_size=1, max_size=40),
)
def test_both_searches_agree_with_a_plain_one(rows, words):
    board = Board(tuple(tile for row in rows for tile in row), len(rows[0]))
    expected = search_by_text(board, words, lambda text: any(w.startswith(text) for w in words))
    for find in find_words, by_sieve:
        found = find(board, Lexicon(sorted(words)))
        assert found.keys() == expected.keys()
        assert_paths_spell_their_words(board, found)


def test_a_large_board_agrees_with_a_plain_trie():
    lexicon = Lexicon(load_words(None).lexicon.words[::7])
    board = Board(tuple(Random(0).choices("aeinrst", k=12 * 50)), 50)
    assert by_paths(board, lexicon) is None
    found = find_words(board, lexicon)
    assert found.keys() == search(board, dict_trie(lexicon.words)).keys()
    assert_paths_spell_their_words(board, found)


def test_the_all_a_board_is_solved_and_a_hopeless_one_refused(monkeypatch):
    runs = ["a" * length for length in range(3, 65)]
    assert len(find_words(Board(("a",) * 2500, 50), Lexicon([*runs, runs[-1][1:] + "b"]))) == 62
    assert len(find_words(Board(("a",) * 16, 4), Lexicon(runs))) == 14
    monkeypatch.setattr("judge.solver.sieve.MAX_DEAD_ENDS", 1_000)
    with pytest.raises(CannotJudge, match="dead ends"):
        find_words(read_board("aaaa.aaaa/" * 4), Lexicon(runs))


@pytest.mark.skipif(not ENABLE.is_file(), reason="the ENABLE2K list is not beside the clone")
def test_the_published_boggle_scores():
    lexicon, rules = load_words(ENABLE).lexicon, Rules("boggle")
    boards = "pers/latg/sine/ters", "str/eae/dlp", "pers/late/sind", "qaic/drne/etas/nnil"
    solved = [solve(rules.read(board), lexicon, rules) for board in boards]
    assert [each.score for each in solved] == [3_625, 545, 1_651, 1_391]
    assert solved[0].count == 1_045


def test_the_points():
    points = {name: list(map(each.points, range(3, 11))) for name, each in SCORINGS.items()}
    assert points["wordhunt"] == [100, 400, 800, 1_400, 1_800, 2_200, 2_600, 3_000]
    assert points["boggle"] == [1, 1, 2, 3, 5, 11, 11, 11]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_as_people_save_it(encoding, tmp_path):
    path = tmp_path / "my words.txt"
    path.write_text("CATS\n\n tac \ncats\nit's\ncafé\nat\nDog", encoding=encoding, newline="\r\n")
    done = kata("solve", "cats/", "--words", path, "--json")
    assert "skipped 3 entries" in done.stderr
    path = [[0, 0], [0, 1], [0, 2], [0, 3]]
    answer = json.loads(done.stdout)
    assert (answer["format"], answer["score"]) == (1, 500)
    assert answer["words"] == [
        {"word": "cats", "points": 400, "path": path, "moves": ["R", "R", "R"]},
        {"word": "tac", "points": 100, "path": path[2::-1], "moves": ["L", "L"]},
    ]


@pytest.mark.parametrize(
    ("size", "words"), [(0, "holds no word"), (99, "holds no word"), (MAX_LIST_BYTES + 1, "16 MB")]
)
def test_a_file_that_is_no_list_is_refused(size, words, tmp_path):
    (tmp_path / "list").write_bytes(b"\x01" * size)
    with pytest.raises(CannotJudge, match=words):
        load_words(tmp_path / "list")


def test_every_move_has_its_name():
    word = solve(
        read_board("abd/ice/hgf"), Lexicon(["abcdefghi", "ceb", "cfe", "cgi", "chg"]), Rules()
    )
    moves = {each.word: " ".join(each.moves) for each in word.words}
    assert moves == {
        "abcdefghi": "R D RU D D L L U",
        "ceb": "R LU",
        "cfe": "RD U",
        "cgi": "D LU",
        "chg": "LD R",
    }


def test_top_shortens_the_list_and_min_length_the_score():
    board = "SPAVURNYGERSMSBE"
    whole = kata_json("solve", board)
    top = kata_json("solve", "-", "--top", "2", typed=board)
    assert (top["words"], top["score"]) == (whole["words"][:2], whole["score"])
    long = [each for each in whole["words"] if len(each["word"]) >= 7]
    assert kata_json("solve", board, "--min-length", "7")["score"] == sum(w["points"] for w in long)
    assert "S1 P2 A3 v" in kata("solve", "spav", "urny", "gers", "msbe").stdout
