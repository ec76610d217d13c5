"""A file as people really save it gets the verdict that a clean one gets."""

import codecs

import pytest

from judge.model.verdict import Verdict
from tests.support import exist_that, judge_file, judge_text, kata, kata_json, shipped

SLUG = "unique_paths_iii"
CLEAN = "# café – naïve\n" + shipped(SLUG).read_text()  # noqa: RUF001

SAVED = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "tabs": CLEAN.replace("    ", "\t").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "a stale coding line": f"# coding: ascii\n{CLEAN}".encode(),
    "no-break spaces from a web page": CLEAN.replace("    ", "\xa0" * 4).encode(),
    "zero-width spaces": CLEAN.replace("(", "(\u200b").encode(),
    "comments in GBK": f"# 回溯：标记已访问的格子\n{shipped(SLUG).read_text()}".encode("gbk"),  # noqa: RUF001
    "inside a Markdown fence": f"```python\n{CLEAN}```\n".encode(),
    "indented as a whole": CLEAN.replace("\n", "\n    ").partition("\n")[2].encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_any_usual_encoding_and_layout(form, tmp_path):
    path = tmp_path / "mine.py"
    path.write_bytes(SAVED[form])
    assert judge_file(SLUG, path).verdict is Verdict.AC


@pytest.mark.parametrize("name", ["My Homework (2).PY", "random.py", "json.py", "heapq.py", "é.py"])
def test_any_file_name_judged_from_its_own_folder(name, tmp_path):
    folder = tmp_path / "week 3"
    folder.mkdir()
    (folder / name).write_text(f"import heapq, json, random\nheapq.heapify\n{CLEAN}", "utf-8")
    assert kata_json(SLUG, name, cwd=folder)["verdict"] == "AC"
    assert [path.name for path in folder.iterdir()] == [name]


def test_a_helper_beside_the_file_can_be_imported(tmp_path):
    (tmp_path / "helper.py").write_text(CLEAN, "utf-8")
    (tmp_path / "mine.py").write_text("from helper import Solution\n")
    assert judge_file(SLUG, tmp_path / "mine.py").verdict is Verdict.AC


def test_the_names_that_leetcode_offers_need_no_import():
    uses = (
        "x: List[Optional[int]] = [inf, ascii_lowercase, deepcopy, heappush, bisect_left, add]\n"
        "assert list(pairwise(xrange(3))) and cache and functools.lru_cache and math.inf\n"
        "assert Counter('aa')['a'] == 2 and collections.deque and pow(2, 3, 5) == 3\n"
        "assert bisect([1], 2) == bisect.bisect_left([1], 2) and copy.copy(x) == copy(x)\n"
    )
    assert judge_text(SLUG, uses + CLEAN).verdict is Verdict.AC


@pytest.mark.parametrize(
    "demo",
    [
        "print(Solution().uniquePathsIII([[1, 2]]))",
        "if __name__ == '__main__':\n    raise ValueError",
        "input('Press Enter to close')",
        "import sys; sys.exit(0)",
    ],
)
def test_a_demo_does_no_harm(demo):
    assert judge_text(SLUG, f"{CLEAN}\n{demo}\n").verdict is Verdict.AC


@pytest.mark.parametrize("parameter", ["rows", "board"])
@pytest.mark.parametrize("needs", ["board = [list(row.strip()) for row in {}]", "board = {}"])
def test_a_free_function_gets_rows_or_lists_as_it_needs(parameter, needs):
    function = (
        f"def exist({parameter}, word):\n"
        f"    {needs.format(parameter)}\n"
        "    return Backtracker().exist(board, word)\n"
    )
    text = shipped("word_search").read_text().replace("Solution", "Backtracker") + function
    assert judge_text("word_search", text).verdict is Verdict.AC


def test_recursion_is_as_deep_as_the_bounds_need():
    """A trie built by recursion over its 30,000 words."""
    recursive = (
        "def copy_of(words, i, into):\n"
        "    into += words[i : i + 1]\n"
        "    return copy_of(words, i + 1, into) if i < len(words) else into\n"
        "def findWords(board, words):\n"
        "    return Searcher().findWords(board, copy_of(words, 0, []))\n"
    )
    text = shipped("word_search_ii").read_text().replace("Solution", "Searcher") + recursive
    assert judge_text("word_search_ii", text).verdict is Verdict.AC


@pytest.mark.parametrize(
    ("returned", "verdict"),
    [("set(found)", "AC"), ("tuple(found[::-1])", "AC"), ("found + found[:1]", "WA")],
)
def test_order_is_free_but_a_word_comes_once(returned, verdict):
    text = shipped("word_search_ii").read_text().replace("return found", f"return {returned}")
    assert judge_text("word_search_ii", text).verdict.name == verdict


def test_a_syntax_error_keeps_its_line_number_under_crlf_and_utf_16(tmp_path):
    path = tmp_path / "mine.py"
    path.write_bytes(exist_that("x = 1", "return (").replace("\n", "\r\n").encode("utf-16"))
    assert "line 3: return (" in kata("word_search", path).stdout
