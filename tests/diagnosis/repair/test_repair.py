"""A repair is small, has been judged, keeps the file's style, and points to the line."""

import pytest

from judge.diagnosis import with_its_speed
from judge.diagnosis.repair.edits import edits_of
from judge.diagnosis.repair.edits.editor import Constants, Editor
from judge.diagnosis.syntax.code import Code
from judge.judging import judge
from judge.languages import language_of
from judge.model.program import Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.source import read_source
from tests.samples import SAMPLES, slip_named, slug_of, solution
from tests.support import diagnose, line_of, problem_of, shipped, slipped

II, AMPLE_S = "word_search_ii", 100


def repaired(slug, source):
    result = diagnose(slug, source, search_s=AMPLE_S)
    assert "diagnosis_unfinished" not in [note.id for note in result.notes]
    return result


def verdict_of(slug, source, text):
    return judge(problem_of(slug), Source(source.path, text), Options(score=False)).verdict


def written(name, text):
    return Source(SAMPLES / name, text)


@pytest.mark.parametrize(
    ("slug", "name", "mistake", "at"),
    [
        (II, "return_after_a_word", "stops_at_first_word", "return\n            dfs"),
        ("word_search", "negative_index", "wraps_around", "if r >= R"),
        ("stream_of_characters", "words_not_reversed", "words_not_reversed", "for ch in w:"),
        pytest.param(
            II, "children_on_the_class", "children_shared", "children = {}", marks=pytest.mark.slow
        ),
    ],
)
def test_a_known_mistake_is_named_with_its_line_however_it_is_written(slug, name, mistake, at):
    source = read_source(SAMPLES / slug / "slips" / f"{name}.py")
    result = repaired(slug, source)
    assert result.mistake.id == mistake
    assert [each.line for each in result.repair.suspects] == [line_of(source, at)]


@pytest.mark.slow
def test_two_bugs_take_two_edits_and_a_file_that_never_prunes_may_stay_slow():
    source = read_source(SAMPLES / II / "slips" / "two_bugs.py")
    repair = with_its_speed(repaired(II, source)).repair
    assert {each.line for each in repair.suspects} == {
        line_of(source, "visit.add"),
        line_of(source, "res.append"),
    }
    assert repair.too_slow_for == "all_a_board"


@pytest.mark.parametrize(
    ("slug", "old", "new", "complaint"),
    [
        (
            II,
            "            board[row][column] = letter\n",
            "",
            "marks the cell, and nothing unmarks it",
        ),
        (II, "0 <= c < columns", "0 <= c < rows", "uses `rows` where another value is needed"),
        (
            II,
            "node[WORD] = word",
            "    node[WORD] = word",
            "is inside a loop in which it does not belong",
        ),
        (
            "increasing_paths",
            "[[0] * columns for _ in range(rows)]",
            "[[0] * columns] * rows",
            "makes one row",
        ),
        ("stream_of_characters", "appendleft", "append", "uses `append`"),
    ],
)
@pytest.mark.slow
def test_a_slip_in_a_reference_is_undone_exactly(slug, old, new, complaint):
    repair = repaired(slug, slipped(shipped(slug), old, new)).repair
    assert repair.text == shipped(slug).read_text()
    assert repair.suspects[0].complaint.startswith(complaint)


@pytest.mark.slow
def test_a_repair_never_takes_the_pruning_away():
    """Deleting the pruning would mend it too, and is the likelier edit."""
    source = slipped(
        shipped(II), "            if not node:\n                del", "            del"
    )
    assert verdict_of(II, source, source.text.replace("del parent[letter]", "pass")) is Verdict.TLE
    assert verdict_of(II, source, repaired(II, source).repair.text) is Verdict.AC


@pytest.mark.slow
def test_an_edit_that_passes_only_the_small_inputs_is_no_repair():
    """The number one higher is tried first, and mends all but the largest boards."""
    gives_up = "        if len(word) > 13:\n            return False\n        rows, columns ="
    source = slipped(shipped("word_search"), "        rows, columns =", gives_up)
    assert verdict_of("79", source, source.text.replace("> 13", "> 14")) is Verdict.WA
    assert verdict_of("79", source, repaired("79", source).repair.text) is Verdict.AC


def test_a_file_that_no_small_edit_mends_keeps_its_verdict_and_its_input():
    result = repaired("word_search", written("a.py", "def exist(board, word):\n    return False\n"))
    assert (result.verdict, result.repair, result.was_searched) == (Verdict.WA, None, True)
    assert result.failure.case == {"board": [["a"]], "word": "a"}


@pytest.mark.slow
def test_an_edit_is_written_in_tabs_and_without_a_final_line_end_if_the_file_is():
    source = slipped(shipped(II), "            board[row][column] = letter\n", "")
    tabbed = Source(source.path, source.text.replace("    ", "\t").rstrip())
    assert (
        repaired(II, tabbed).repair.text == shipped(II).read_text().replace("    ", "\t").rstrip()
    )


NO_SEMICOLONS = """\
const exist = (board, word) => {
  const walk = (r, c, k) => {
    if (board[r]?.[c] !== word[k]) return false
    if (k+1 === word.length) return true
    board[r][c] = '#'
    const found = walk(r+1, c, k+1) || walk(r-1, c, k+1) || walk(r, c+1, k+1)
    board[r][c] = word[k]
    return found
  }
  return board.some((row, r) => row.some((_, c) => walk(r, c, 0)))
}
console.log(exist([['a']], 'a'))
"""


@pytest.mark.only("javascript", "typescript")
@pytest.mark.slow
def test_a_missing_direction_is_added_in_the_files_own_spacing(language):
    repair = repaired("word_search", written(f"a{language.suffixes[0]}", NO_SEMICOLONS)).repair
    assert repair.text == NO_SEMICOLONS.replace("c+1, k+1)", "c+1, k+1) || walk(r, c-1, k+1)")


@pytest.mark.slow
def test_every_language_is_repaired_among_edits_that_do_not_compile(language):
    source = solution(language, II, "cell_not_given_back")
    result = repaired(II, source)
    assert result.mistake.id == "cell_not_given_back"
    assert verdict_of(II, source, result.repair.text) is Verdict.AC


@pytest.mark.slow
@pytest.mark.only("java")
def test_a_constant_outside_any_method_is_repaired(language):
    source = written(
        "A.java",
        """\
class Solution {
    static final int[] DR = {1, -1, 0, 0}, DC = {0, 0, 1, 1};
    int dig(int[][] g, int r, int c) {
        if (r < 0 || c < 0 || r == g.length || c == g[0].length || g[r][c] == 0) return 0;
        int here = g[r][c], best = 0;
        g[r][c] = 0;
        for (int d = 0; d < 4; d++) best = Math.max(best, dig(g, r + DR[d], c + DC[d]));
        g[r][c] = here;
        return here + best;
    }
    public int getMaximumGold(int[][] g) {
        int best = 0;
        for (int r = 0; r < g.length; r++)
            for (int c = 0; c < g[0].length; c++) best = Math.max(best, dig(g, r, c));
        return best;
    }
}
""",
    )
    assert [each.line for each in repaired("1219", source).repair.suspects] == [2]


def edited_texts(text):
    source = written("a.py", text)
    code = Code(source.text, language_of(source.path), problem_of("word_search").signature)
    return [code.tree.replacing(each.changes) for each in edits_of(Editor(code, Constants()))]


@pytest.mark.parametrize("text", ["\n", "def (\n", "class Solution: pass\n"])
def test_a_text_with_no_code_to_change_has_no_edits(text):
    assert edited_texts(text) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = 1; y = 2\n", "x = 1; y = 3\n"),
        ("é = 'ü'\ndef exist(b, w): return é\n", "é = 'ü'\ndef exist(b, w): return True\n"),
    ],
)
def test_an_edit_lands_in_its_place_after_a_semicolon_or_a_letter_of_two_bytes(before, after):
    assert after in edited_texts(before)


@pytest.mark.slow
def test_every_solution_in_every_language_has_edits():
    paths = list(SAMPLES.glob("languages/*/word_search_ii.*"))
    assert len(paths) >= 5
    for path in paths:
        code = Code(path.read_text(), language_of(path), problem_of(II).signature)
        assert len(edits_of(Editor(code, Constants()))) > 100


def test_a_huge_file_is_not_searched():
    source = slipped(shipped(II), "0 <= c < columns", "0 <= c < rows")
    padded = Source(source.path, source.text + "".join(f"x{n} = {n}\n" for n in range(2_000)))
    assert repaired(II, padded).repair is None


@pytest.mark.slow
def test_a_word_left_in_a_trie_that_prunes_on_no_children_is_named_without_a_search(language):
    assert diagnose(II, solution(language, II, "mark_not_cleared")).mistake.id == "mark_not_cleared"


FREE_CELLS = """\
def uniquePathsIII(grid):
    where = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row)}
    free = {cell for cell in where if where[cell] in (0, 2)}
    def walk(r, c):
        if where[r, c] == 2:
            return int(not free)
        total = 0
        for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if cell in free:
                free.remove(cell)
                total += walk(*cell)
        return total
    return walk(*next(cell for cell in where if where[cell] == 1))
"""


@pytest.mark.parametrize("search_s", [0, AMPLE_S])
def test_a_set_of_free_cells_that_only_shrinks_is_named(search_s):
    assert (
        diagnose("980", written("a.py", FREE_CELLS), search_s).mistake.id == "cell_not_given_back"
    )


CACHED = """\
def getMaximumGold(grid):
    @cache
    def dig(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]):
            return 0
        gold = grid[r][c]
        grid[r][c] = 0
        best = max(dig(r + 1, c), dig(r - 1, c), dig(r, c + 1), dig(r, c - 1))
        grid[r][c] = gold
        return gold + best
    return max(dig(r, c) for r in range(len(grid)) for c in range(len(grid[0])))
"""


@pytest.mark.slow
def test_code_that_plainly_unmarks_is_not_said_to_forget_to():
    """It gives the very answers that such code gives."""
    assert diagnose("1219", written("a.py", CACHED)).mistake.id == "cached_without_path"
    result = repaired("1219", written("a.py", CACHED))
    assert (result.mistake.id, result.repair.suspects[0].line) == ("cached_without_path", 2)


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ("path_with_maximum_gold/queue_of_masks_b.py:adds_current_cell", "where it needs another"),
        ("word_search/letter_positions_b.py:route_not_checked", "has been there before"),
        ("word_search_ii/prefix_counter.py:first_letter_doubled", "uses `board[r][c]`"),
        ("word_search/helper_method_seen_matrix_c.py:first_letter_twice", "its first letter"),
        ("implement_trie/self_nested_array_c.ts:no_fill", "undefined"),
    ],
)
@pytest.mark.slow
def test_an_edit_is_made_from_what_the_file_has_elsewhere(slip, complaint):
    source = slip_named(slip).source
    assert complaint in repaired(slug_of(source.path), source).repair.suspects[0].complaint


@pytest.mark.parametrize(
    "slip",
    [
        "word_hunt/prefix_set_path_list_c.py:range_end_short",
        "word_hunt/prefix_set_and_dict_of_paths_d.py:range_end_exclusive",
        "unique_paths_iii/bitmask_of_free_cells_d.py:ways_overwritten",
    ],
)
def test_code_that_copies_or_restores_its_path_is_not_said_to_forget_to_unmark(slip):
    source = slip_named(slip).source
    assert diagnose(slug_of(source.path), source).mistake is None


def test_code_that_needs_every_child_to_match_is_not_said_to_try_only_the_first():
    slug = "add_and_search_words"
    source = slip_named(f"{slug}/frontier_of_nodes_d.py:gives_up_on_one_miss").source
    assert diagnose(slug, source).mistake is None


@pytest.mark.slow
def test_the_flag_at_the_end_of_a_word_is_not_taken_for_a_visited_mark():
    source = slip_named("word_search_ii/nested_dict_prefix_string_c.py:get_and_missing_call").source
    result = repaired(II, source)
    assert result.mistake is None  # It has two bugs, and neither explains all its answers.
    assert {each.line for each in result.repair.suspects} == {
        line_of(source, "ans.append"),
        line_of(source, "search(i, j - 1"),
    }
    only_the_flag = slipped(source.path, 'child.pop("$"', 'child.get("$"')
    assert diagnose(II, only_the_flag).mistake.id == "mark_not_cleared"
