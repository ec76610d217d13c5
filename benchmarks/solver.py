"""Time the solver from a cold start, and when warm beside other searches.

nox -s solver
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Sequence
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase

import marisa_trie

from judge.model.boards import Board, read_board
from judge.solver.game import find_words
from judge.solver.lexicon import load_words
from judge.solver.sieve import by_sieve
from tests.solver.plain_searches import dict_trie, search, search_by_text

RICH_BOARD = "pers/latg/sine/ters"
_ROUNDS = 5
_PLAIN_START = f"""
from tests.solver.plain_searches import dict_trie, search
from judge.model.boards import read_board
from judge.solver.lexicon import load_words
search(read_board({RICH_BOARD!r}), dict_trie(load_words(None).lexicon.words))
"""
Search = Callable[[Board], Collection[str]]


def cold(*arguments: str) -> str:
    """The median time of a new process, and its peak memory."""
    # A child's peak starts from its parent's, so these are run before this one has grown.
    times, environment = [], {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    for _ in range(1 + _ROUNDS):
        started = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, *arguments], stdout=subprocess.DEVNULL, env=environment
        )
        _, status, usage = os.wait4(child.pid, 0)
        times.append(time.perf_counter() - started)
        if status:
            raise SystemExit(f"{arguments} failed")
    return f"{median(times[1:]):.2f} s | {usage.ru_maxrss / 1024:.0f} MB"


def cold_starts(folder: Path) -> None:
    solve = "-m", "judge", "solve"
    print("| Cold start | Time | Memory |\n| --- | --- | --- |")
    print(f"| Python alone | {cold('-c', 'pass')} |")
    print(f"| 4x4 | {cold(*solve, 'SPAVURNYGERSMSBE')} |")
    print(f"| The richest 4x4 | {cold(*solve, RICH_BOARD)} |")
    print(f"| The same, with a plain dict trie | {cold('-c', _PLAIN_START)} |")
    rng, words = Random(0), load_words(None).lexicon.words
    rows = ("".join(rng.choices("".join(words[::500]), k=50)) for _ in range(50))
    print(f"| 50x50, letters as common as in the list | {cold(*solve, '/'.join(rows))} |")
    words = sorted([*words, *(f"{word}zq" for word in words)][:470_000])
    for order in "sorted", "shuffled":
        (folder / order).write_text("\r\n".join(words))
        rng.shuffle(words)
        timed = cold(*solve, RICH_BOARD, "--words", str(folder / order))
        print(f"| The richest 4x4, 470,000 words, {order} | {timed} |", flush=True)


def rates(searches: dict[str, Search], boards: Sequence[Board]) -> dict[str, float]:
    """Boards a second, at each one's best. They take turns, and must all find the same words."""
    answers = [[set(search(board)) for board in boards] for search in searches.values()]
    if any(answer != answers[0] for answer in answers):
        raise SystemExit("the searches disagree")
    best = dict.fromkeys(searches, 0.0)
    for _, (name, each) in product(range(_ROUNDS), searches.items()):
        started = time.process_time()
        for board in boards:
            each(board)
        best[name] = max(best[name], len(boards) / (time.process_time() - started))
    return best


def warm() -> None:
    lexicon, rng = load_words(None).lexicon, Random(0)
    trie, marisa = dict_trie(lexicon.words), marisa_trie.Trie(lexicon.words)
    searches: dict[str, Search] = {
        "plain dict trie": lambda board: search(board, trie),
        "ours": lambda board: find_words(board, lexicon),
        "our sieve alone": lambda board: by_sieve(board, lexicon),
        "marisa-trie": lambda board: search_by_text(
            board, marisa, lambda text: any(marisa.iterkeys(text))
        ),
    }
    kinds = {"Even letters": ascii_lowercase, "Letters as in the list": "".join(lexicon.words)}
    print(f"\n| 4x4 boards a second | {' | '.join(searches)} |\n|{' --- |' * (len(searches) + 1)}")
    for kind, letters in kinds.items():
        found = rates(searches, [Board(tuple(rng.choices(letters, k=16)), 4) for _ in range(200)])
        cells = (f"{rate:,.0f} ({rate / found['plain dict trie']:.2f})" for rate in found.values())
        print(f"| {kind} | {' | '.join(cells)} |", flush=True)
    board, words, started = read_board(RICH_BOARD), set(lexicon.words), time.process_time()
    search_by_text(board, words, lambda _: True)
    print(f"\nWithout prefix pruning, one 4x4 board takes {time.process_time() - started:.0f} s.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        cold_starts(Path(scratch))
    warm()
