"""Hypothesis strategies for each problem's small inputs. The benchmarks use them too."""

from typing import Any, TypeVar

from hypothesis import strategies as st

from judge.kit.calls import calls_case

T = TypeVar("T")


def grids(cell: st.SearchStrategy[T], side: int) -> st.SearchStrategy[list[list[T]]]:
    def of_width(columns: int) -> st.SearchStrategy[list[list[T]]]:
        row = st.lists(cell, min_size=columns, max_size=columns)
        return st.lists(row, min_size=1, max_size=side)

    return st.integers(1, side).flatmap(of_width)


@st.composite
def mazes(draw: st.DrawFn) -> list[list[int]]:
    grid = draw(
        grids(st.sampled_from([0, 0, 0, 0, -1]), 4).filter(lambda g: len(g) + len(g[0]) > 2)
    )
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    for value, (r, c) in zip([1, 2], draw(st.permutations(cells)), strict=False):
        grid[r][c] = value
    return grid


@st.composite
def mazes_with_ends(draw: st.DrawFn) -> dict[str, Any]:
    maze = draw(grids(st.sampled_from([0, 0, 1]), 4))
    cell = st.tuples(st.integers(0, len(maze) - 1), st.integers(0, len(maze[0]) - 1))
    ends = {"start": list(draw(cell)), "goal": list(draw(cell))}
    for r, c in ends.values():
        maze[r][c] = 0
    return {"maze": maze, **ends}


_WORD = st.text("abc", min_size=1, max_size=7)
_WORDS = st.lists(_WORD, min_size=1, max_size=8, unique=True)
_BOARD = grids(st.sampled_from("abc"), 4)
_GOLD = grids(st.sampled_from([0, 0, 1, 2, 9, 100]), 4)
_CALL = st.tuples(st.sampled_from(["insert", "search", "startsWith"]), _WORD)
_ADDING = st.tuples(st.just("addWord"), st.text("ab", min_size=1, max_size=4))
_PATTERN = st.text("ab.", min_size=1, max_size=4).filter(lambda text: text.count(".") <= 2)
_SEARCHING = st.tuples(st.just("search"), _PATTERN)
_NUMBER = st.integers(0, 31) | st.integers(0, 2**31 - 1)

INPUTS: dict[str, st.SearchStrategy[dict[str, Any]]] = {
    "word_search": st.fixed_dictionaries({"board": _BOARD, "word": _WORD}),
    "implement_trie": st.lists(_CALL, min_size=1).map(
        lambda calls: calls_case([("Trie",), *calls])
    ),
    "add_and_search_words": st.lists(_ADDING | _SEARCHING, min_size=1).map(
        lambda calls: calls_case([("WordDictionary",), *calls])
    ),
    "maximum_xor": st.fixed_dictionaries({"nums": st.lists(_NUMBER, min_size=1, max_size=40)}),
    "word_search_ii": st.fixed_dictionaries({"board": _BOARD, "words": _WORDS}),
    "stream_of_characters": st.fixed_dictionaries(
        {"words": _WORDS, "stream": st.text("abc", min_size=1, max_size=40)}
    ),
    "path_with_maximum_gold": st.fixed_dictionaries({"grid": _GOLD}),
    "unique_paths_iii": st.fixed_dictionaries({"grid": mazes()}),
    "maze_paths": mazes_with_ends(),
    "surrounded_regions": st.fixed_dictionaries({"board": grids(st.sampled_from("XO"), 6)}),
    "increasing_paths": st.fixed_dictionaries({"grid": grids(st.integers(1, 9), 4)}),
    "word_hunt": st.fixed_dictionaries(
        {"board": grids(st.sampled_from("abc"), 3), "words": _WORDS}
    ),
}
