"""`kata lesson` recomputes the figures that docs/lesson.md quotes."""

import re
import runpy

import pytest

from tests.support import ROOT, judge_text, kata

FIGURES = [
    "SEE there ABCCED there ABCB not there",
    "paths 2",
    "reference 8: core care cat cats tent tea rent dent",
    "mark_not_cleared 11: core core care care cat cats tent tea rent rent dent",
    "cell_not_given_back 3: core cat cats",
    "without pruning 4,856 with pruning 8",
    "4,891 words, of which 2,454 are on it",
    "one search for each word 718,589 steps",
    "one trie, without pruning 55,040 steps",
    "answers false, false, false, true, true letters read 1, 1, 1, 3, 3",
]


@pytest.mark.slow
def test_the_figures_are_exact_and_the_page_quotes_no_other():
    lesson = (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8")
    before, figures = kata("lesson").stdout.split("The figures, as this machine")
    assert before.strip() == lesson.strip()
    printed = " ".join(figures.split())
    assert [figure for figure in FIGURES if figure not in printed] == []
    quoted = re.findall(r"\d+,\d{3}", lesson)
    assert quoted
    assert [figure for figure in quoted if figure not in printed] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("problems/templates/*.py")), ids=lambda p: p.stem)
def test_a_template_is_in_the_lesson_and_prints_what_it_says(path, capsys):
    text = path.read_text(encoding="utf-8")
    assert f"```python\n{text}```" in (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8")
    runpy.run_path(path)
    assert capsys.readouterr().out == text.rpartition("# ")[2]


def test_the_backtracking_template_is_accepted():
    template = (ROOT / "problems" / "templates" / "backtracking.py").read_text(encoding="utf-8")
    assert not judge_text("word_search", f"{template}exist = has_path\n").failure
