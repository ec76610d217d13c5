"""A board solved and scored."""

from collections.abc import Callable
from dataclasses import dataclass

from judge.model.boards import Board, read_board
from judge.model.errors import CannotJudge
from judge.model.word_game import Solution, Word
from judge.solver.lexicon import SHORTEST, Lexicon
from judge.solver.paths import Found, by_paths
from judge.solver.sieve import by_sieve


@dataclass(frozen=True)
class Scoring:
    points: Callable[[int], int]
    """For a word of this many letters."""
    q: str = "q"


SCORINGS = {
    "wordhunt": Scoring(lambda n: {3: 100, 4: 400, 5: 800}.get(n, 1_400 + 400 * (n - 6))),
    "boggle": Scoring(lambda n: {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(n, 11), q="qu"),
}


@dataclass(frozen=True)
class Rules:
    scoring: str = "wordhunt"
    min_length: int = SHORTEST
    top: int | None = None
    """How many words to list. All of them count towards the score."""

    def __post_init__(self) -> None:
        if self.scoring not in SCORINGS:
            raise CannotJudge(f"there is no such scoring; choose from {', '.join(SCORINGS)}")
        if self.min_length < SHORTEST:
            raise CannotJudge(f"no shorter word scores, so the least length is {SHORTEST}")
        if self.top is not None and self.top < 1:
            raise CannotJudge("top is how many words to list, so it must be at least 1")

    def read(self, typed: str) -> Board:
        return read_board(typed, SCORINGS[self.scoring].q)


def find_words(board: Board, lexicon: Lexicon) -> Found:
    found = by_paths(board, lexicon)
    return by_sieve(board, lexicon) if found is None else found


def solve(board: Board, lexicon: Lexicon, rules: Rules) -> Solution:
    found, points = find_words(board, lexicon), SCORINGS[rules.scoring].points
    kept = sorted(word for word in found if len(word) >= rules.min_length)
    kept.sort(key=len, reverse=True)
    listed = [
        Word(word, points(len(word)), [divmod(ord(cell), board.columns) for cell in found[word]])
        for word in kept[: rules.top]
    ]
    return Solution(board, sum(points(len(word)) for word in kept), len(kept), listed)
