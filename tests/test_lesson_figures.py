"""`kata lesson` recomputes the figures that docs/lesson.md quotes."""

import re

import pytest
from support import ROOT, kata

FIGURES = [
    "SEE there ABCCED there ABCB not there",
    "paths 2",
    "reference 8: core care cat cats tent tea rent dent",
    "mark_not_cleared 11: core core care care cat cats tent tea rent rent dent",
    "cell_not_given_back 3: core cat cats",
    "found words kept 4,856 branches cut 8",
    "4,891 words, of which 2,454 are on it",
    "one search for each word 718,589 steps",
    "one trie, not cut 55,040 steps",
    "answers false, false, false, true, true letters read 1, 1, 1, 3, 3",
]


@pytest.mark.slow
def test_the_figures_are_exact_and_the_page_quotes_no_other():
    printed = " ".join(kata("lesson").stdout.split())
    assert [figure for figure in FIGURES if figure not in printed] == []
    quoted = re.findall(r"\d+,\d{3}", (ROOT / "docs" / "lesson.md").read_text())
    assert quoted
    assert [figure for figure in quoted if figure not in printed] == []
