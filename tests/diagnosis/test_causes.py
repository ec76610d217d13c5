"""One true account of a failure: a repair, a lead or a reason, and the same one everywhere."""

import json
import re
from pathlib import Path

import pytest

from judge.diagnosis.repair.candidates import editor_for
from judge.diagnosis.repair.review import is_acceptable
from judge.diagnosis.signs import Signs
from judge.diagnosis.syntax.code import Code
from judge.languages import language_of
from judge.model.program import Source
from judge.model.verdict import Verdict
from judge.system.source import read_source
from tests.samples import SAMPLES, samples
from tests.support import (
    ROOT,
    diagnose,
    exist_that,
    kata,
    kata_json,
    line_of,
    needing,
    problem_of,
    shipped,
    slipped,
)

AMPLE_S = 100
slow = pytest.mark.slow


def cause(name):
    (path,) = SAMPLES.glob(f"*/causes/{name}")
    needing(language_of(path))
    return path.parts[-3], read_source(path)


def found_in(name, search_s=AMPLE_S):
    slug, source = cause(name)
    result = diagnose(slug, source, search_s)
    assert "diagnosis_unfinished" not in [note.id for note in result.notes]
    return result


def flat(text):
    return " ".join(text.split())


@slow
def test_following_the_leads_walks_a_first_draft_to_accepted():
    slug, source = cause("first_draft.py")
    blamed = []
    while (result := diagnose(slug, source, AMPLE_S)).verdict is not Verdict.AC:
        lead = result.diagnosis.lead
        if not blamed:
            assert "cures this crash" in lead.evidence
            assert "more is wrong" in lead.evidence
        blamed += [each.line for each in result.diagnosis.blamed]
        source = source._replace(text=(lead or result.repair).text)
        assert len(blamed) <= 3
    assert sorted(blamed) == [9, 11, 16]


@slow
def test_a_file_that_no_repair_mends_gets_a_lead_and_fix_exits_1(tmp_path):
    _, source = cause("breadth_first.py")
    (tmp_path / "mine.py").write_text(source.text.replace("for i in range(m)", "for i in m"))
    done = kata("fix", "79", tmp_path / "mine.py", "--json")
    told = json.loads(done.stdout)
    assert (done.returncode, told["line"], told["source"]) == (1, None, None)
    assert told["lead"]["text"] == "for i in m:"
    assert "for i in range(m):" in told["lead"]["source"]


@pytest.mark.parametrize(
    ("name", "line", "written"),
    [
        ("substring_for_prefix.py", 16, ".startswith(prefix)"),
        ("diagonal_steps.py", 10, "((1,0),(-1,0),(0,1),(0,-1)):"),
        ("pruned_too_soon.py", 32, "not node.children"),
        ("past_the_edge.py", 8, "y >= height or x >= width or board"),
        ("past_the_edge.py", 8, 'board[y][x] = "#"'),
        ("end_flag_not_read.go", 21, "return d.last"),
        ("null_child.java", 15, "if (n == null) return false;"),
        ("end_only_on_a_new_node.js", 8, "ends = true"),
    ],
)
@slow
def test_a_repair_is_one_that_a_reviewer_would_accept(name, line, written):
    repair = found_in(name).repair
    assert repair.suspects[0].line == line
    assert written in repair.text


@slow
def test_a_cache_that_ignores_the_path_is_named_and_removed_whole():
    result = found_in("memo_by_cell.java")
    assert (result.mistake.id, result.repair.suspects[0].line) == ("cached_without_path", 14)
    assert "memo" not in result.repair.text


@slow
def test_a_flood_fill_is_not_told_to_unmark():
    result = found_in("and_stops_the_fill.py", 10)
    assert {each.line for each in result.diagnosis.blamed} <= {12}


def test_a_file_that_writes_to_its_board_is_not_told_that_it_works_on_a_copy():
    source = Source(
        shipped("surrounded_regions"),
        """\
def solve(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == "0":
                board[r][c] = "X"
""",
    )
    result = diagnose("surrounded_regions", source, 0)
    assert (result.verdict, result.mistake) == (Verdict.WA, None)


@slow
def test_a_call_that_lacks_several_arguments_is_a_lead():
    text = """\
class Solution:
    def exist(self, board, word):
        def walk(r, c, word, seen):
            return borad[r][c] == word or walk(r + 1, c, word, seen)
        seen = set()
        return walk(0, 0)
"""
    (blamed,) = diagnose("79", Source(shipped("word_search"), text), 10).diagnosis.blamed
    assert blamed.in_words == "Line 6 passes `walk` too few arguments."


@slow
def test_an_index_that_is_off_by_one_twice_is_one_bug():
    text = """\
class WordDictionary:
    def __init__(self):
        self.root = {}
    def addWord(self, word):
        node = self.root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = {}
    def search(self, word):
        def finds(node, k):
            if k == len(word):
                return "$" in node
            if word[k] == ".":
                return any(finds(node[each], k + 1) for each in node if each != "$")
            if word[k + 1] not in node:
                return False
            return finds(node[word[k + 1]], k + 1)
        return finds(self.root, 0)
"""
    slug = "add_and_search_words"
    repair = diagnose(slug, Source(shipped(slug), text), AMPLE_S).repair
    assert repair.text == text.replace("word[k + 1]", "word[k]")
    assert [each.line for each in repair.suspects] == [15]


@slow
def test_a_flag_that_only_keeps_a_crash_from_being_reached_is_no_lead():
    text = """\
class Node:
    def __init__(self):
        self.below, self.ends = {}, False

class WordDictionary:
    def __init__(self):
        self.root = Node()
    def addWord(self, word):
        node = self.root
        for letter in word:
            node = node.below.setdefault(letter, Node())
        node.ends = True
    def search(self, word):
        return self.finds(word, self.root)
    def finds(self, word, node):
        if not word and node.ends:
            return True
        first, rest = word[0], word[1:]
        if first == ".":
            for child in node.below.values():
                if rest == "." or self.finds(rest, child):
                    return True
            return False
        return first in node.below and self.finds(rest, node.below[first])
"""
    slug = "add_and_search_words"
    blamed = diagnose(slug, Source(shipped(slug), text), 3).diagnosis.blamed
    assert {each.line for each in blamed} <= {16, 18, 21}


@slow
def test_a_crash_in_java_has_the_learners_own_names():
    assert 'because "n" is null' in found_in("null_child.java", 0).message


@slow
def test_the_first_few_compile_errors_are_given():
    message = found_in("several_compile_errors.java", 0).message
    assert all(each in message for each in ("length()", "len(int[])", "max(int,int)"))


@pytest.mark.parametrize(
    ("name", "reason", "line", "words"),
    [
        ("breadth_first.py", "visited_cells_shared", 18, "every path in `q` shares"),
        ("table_in_row_order.py", "read_too_early", 9, "is not final yet"),
        ("best_neighbour.py", "greedy_choice", 15, "a greedy search"),
        pytest.param("memo_by_cell.java", "cache_ignores_the_path", 14, "stored", marks=slow),
        pytest.param("set_of_arrays.java", "compared_by_identity", 14, "identity", marks=slow),
        pytest.param("marked_when_popped.py", "work_repeated", 7, "from the queue", marks=slow),
    ],
)
def test_where_no_edit_will_do_it_says_why(name, reason, line, words):
    found = found_in(name, 0).diagnosis.reason
    assert (found.id, found.line) == (reason, line)
    assert words in found.text


@pytest.mark.slow
def test_work_is_not_compared_with_a_reference_that_was_stopped_too():
    unpruned = exist_that(
        "def go(r, c, i, seen):",
        "    if i == len(word):",
        "        return True",
        "    if not (0 <= r < len(board) and 0 <= c < len(board[0])):",
        "        return False",
        "    if (r, c) in seen or board[r][c] != word[i]:",
        "        return False",
        "    for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):",
        "        if go(a, b, i + 1, seen | {(r, c)}):",
        "            return True",
        "    return False",
        "return any(go(r, c, 0, set()) for r in range(len(board)) for c in range(len(board[0])))",
    )
    result = diagnose("word_search", Source(Path("attempt.py"), unpruned), stretch=True)
    assert (result.verdict, result.diagnosis.reason) == (Verdict.TLE, None)


def test_a_queue_with_one_visited_set_is_not_told_to_unmark():
    assert found_in("breadth_first.py", 0).mistake is None


@pytest.mark.parametrize(
    ("slug", "mistake"),
    [
        ("word_search_ii", "cached_without_path"),
        ("path_with_maximum_gold", "two_sweeps"),
        ("word_search", "only_last_cell_barred"),
        ("word_search_ii", "only_last_cell_barred"),
    ],
)
@slow
def test_the_search_does_not_change_a_name(slug, mistake):
    assert diagnose(slug, shipped(slug, f"mistakes/{mistake}"), 5).mistake.id == mistake


@slow
def test_no_evidence_rests_on_the_name_of_a_variable():
    """`visitedPositions` has "dp" in it, and `memo` is no cache here."""
    _, source = cause("first_draft.py")
    text = slipped(
        source.path,
        *("in height", "in range(height)", "in width", "in range(width)", ".append", ".add"),
        *("y > height or x > width", "y >= height or x >= width"),
        *("            used.remove((y, x))\n", ""),
    ).text
    for name in "visitedPositions", "memo":
        result = diagnose("79", source._replace(text=text.replace("used", name)), AMPLE_S)
        assert result.mistake.id == "cell_not_given_back"
        assert f"{name}.remove((y, x))" in result.repair.text


@pytest.mark.parametrize("name", ["diagonal_steps.py", "pruned_too_soon.py", "first_draft.py"])
@slow
def test_every_command_gives_the_same_line(name, tmp_path):
    slug, source = cause(name)
    (tmp_path / "mine.py").write_text(source.text)

    def run(*words):
        return kata(*words, cwd=tmp_path, GRIDKATA_SEARCH_S="50").stdout

    report, trace, fix = (
        json.loads(run(*each, slug, "mine.py", "--json")) for each in ([], ["trace"], ["fix"])
    )
    assert (trace["suspect"], trace["lead"]) == (report["suspect"], report["lead"])
    said = report["suspect"] or report["lead"]
    assert fix["line"] == said["line"]
    cause_shown = trace["findings"][0]
    assert cause_shown["id"] == "line_at_fault"
    assert said["why"].startswith(cause_shown["text"])
    run("hint", slug)
    assert said["why"].partition(". ")[0] in flat(run("hint", slug))


@slow
def test_a_trace_of_an_input_of_ones_own_blames_the_same_line(tmp_path):
    source = slipped(shipped("word_search_ii"), "            board[row][column] = letter\n", "")
    (tmp_path / "mine.py").write_text(source.text)
    words = "trace", "212", "mine.py", "--json", "--case", "board=['ab', 'cd'], words=['ba', 'ab']"
    trace = json.loads(kata(*words, cwd=tmp_path, GRIDKATA_SEARCH_S="50").stdout)
    assert trace["suspect"]["line"] == line_of(source, '= "#"')


def test_a_trace_with_no_line_blames_none():
    slug, source = cause("found_twice.py")
    shown = flat(kata("trace", slug, source.path).stdout)
    assert "The symptom shows on line 26." in shown
    assert "The judge blames no particular line." in shown


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("found_twice.py", 'res is ["a", "a"]'),
        ("buffer_read_forwards.py", '["b", "a"]'),
        ("pruned_too_soon.py", 'Prune "aa" from the trie'),
        ("table_in_row_order.py", "Write 2 at [0, 1] of a table"),
    ],
)
def test_what_a_trace_shows_is_true(name, words):
    slug, source = cause(name)
    events = kata_json("trace", slug, source.path)["events"]
    shown = [text for e in events for text in (e["text"], *e.get("variables", {}).values())]
    assert any(words in each for each in shown)


@slow
def test_a_trace_of_the_reference_says_so_first():
    slug, source = cause("null_child.java")
    shown = kata("trace", slug, source.path).stdout
    assert re.match(r"Only Python.* this is the reference solution", flat(shown)[:120])


SOUND = """\
def exist(board, word):
    seen = set()
    def walk(r, c):
        if (r, c) in seen:
            return False
        seen.add((r, c))
        return walk(r + 1, c)
    return walk(0, 0)
"""


@pytest.mark.parametrize(
    ("old", "new", "is_fine"),
    [
        ("r + 1", "r - 1", True),
        ("        seen.add", "        return True\n        seen.add", False),
        ("if (r, c) in seen", "if False", False),
        ("if (r, c) in seen", "if r != r", False),
        ("if (r, c) in seen", "if (r, c) in seen or (r, c) in seen", False),
        ("if (r, c) in seen", "if board[r][c] == 'a' or (r, c) in seen", True),
        ("if (r, c) in seen", "if board[r][c] == 'a' or (r, c - 1) in seen", False),
        ("return False", "pass", False),
        ("seen.add((r, c))", "seen.add((r, c))\n        seen.add((r, c))", False),
        ("return walk(r + 1, c)", "deeper = r + 1\n        return walk(r, c)", False),
    ],
)
def test_an_edit_that_leaves_dead_or_idle_code_is_refused(old, new, is_fine):
    language, signature = language_of(shipped("word_search")), problem_of("79").signature
    before, after = (Code(text, language, signature) for text in (SOUND, SOUND.replace(old, new)))
    assert is_acceptable(before, after) is is_fine


@slow
def test_a_memoized_search_is_never_repaired_into_an_exponential_search():
    """Removing the store into its cache would make every answer right."""
    path = shipped("increasing_paths")
    text = """\
def countPaths(grid):
    known = {}
    def count(r, c):
        if (r, c) in known:
            return known[r, c]
        total = 1
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] > grid[r][c]:
                total += count(y, x)
        known[c, r] = total
        return total
    return sum(count(r, c) for r in range(len(grid)) for c in range(len(grid[0]))) % 1000000007
"""
    source = Source(path, text)
    repair = diagnose("increasing_paths", source, AMPLE_S).repair
    assert repair.text == text.replace("known[c, r]", "known[r, c]")
    assert repair.suspects[0].line == line_of(source, "known[c, r]")


CORRECT = [
    *ROOT.glob("problems/*/accepted/*.py"),
    *ROOT.glob("problems/*/reference.*"),
    *samples("styles"),
]


@slow
def test_no_correct_solution_shows_a_sign_of_a_mistake():
    shown = []
    for path in filter(Path.is_file, CORRECT):
        problem = problem_of(path.parts[-2 if path.stem == "reference" else -3])
        code = Code(path.read_text(), language_of(path), problem.signature)
        signs = Signs(editor_for(code, problem))
        shown += [(path, m.id) for m in problem.mistakes if signs.stance_on(m.repair) > 0]
    assert len(CORRECT) > 100
    assert shown == []
