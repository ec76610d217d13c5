"""Any wrong answer, of any shape, is described."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from judge.model.differences import describe
from judge.model.spelling import spell
from tests.support import problem_of

fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))

DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "X", "O", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab", max_size=1), inner),
    max_leaves=8,
)


@pytest.mark.parametrize(
    ("slug", "case", "expected"),
    [
        ("word_search_ii", {"board": [["a"]], "words": ["a"]}, ["a"]),
        ("stream_of_characters", {"words": ["a"], "stream": "aba"}, [True, False, True]),
        (
            "implement_trie",
            {"operations": ["Trie", "search"], "arguments": [[], ["a"]]},
            [None, False],
        ),
        ("surrounded_regions", {"board": [["X", "X", "X", "O"]]}, [["X", "X", "X", "O"]]),
        (
            "word_hunt",
            {"board": [["a", "b", "c", "d"]], "words": ["abcd"]},
            [[[0, c] for c in range(4)]],
        ),
    ],
)
@fuzz
@example(got=False)
@given(DATA | st.lists(st.lists(st.lists(st.integers(-1, 2), min_size=2, max_size=2), max_size=3)))
def test_any_wrong_answer_is_described(slug, case, expected, got):
    if got != expected:
        assert not problem_of(slug).is_right(case, expected, got)
        assert describe(problem_of(slug), case, expected, got).message
        assert spell(got, 40)
