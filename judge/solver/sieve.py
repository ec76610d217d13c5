"""The search for any board: visit each prefix once, however many paths spell it.

A set of cells is one integer. For each prefix the sieve keeps the cells on which a walk could end,
if it might cross itself. Only a word that gets through is searched for, within those sets.
"""

from collections import defaultdict

from judge.model.boards import Board
from judge.model.errors import CannotJudge
from judge.solver.lexicon import Lexicon, Node
from judge.solver.paths import Found

MAX_DEAD_ENDS = 1_000_000


def by_sieve(board: Board, lexicon: Lexicon) -> Found:
    return _Sieve(board, lexicon).found


class _Sieve:
    def __init__(self, board: Board, lexicon: Lexicon) -> None:
        self.found: Found = {}
        self._lexicon, self._dead_ends = lexicon, 0
        self._width = board.columns + 1  # A spare column keeps a shift from wrapping round.
        cells_of = defaultdict[str, int](int)
        for cell, tile in enumerate(board.tiles):
            cells_of[tile] |= 1 << cell + cell // board.columns
        self._tiles_by_letter = defaultdict[str, list[tuple[str, int]]](list)
        for tile in filter(None, cells_of):
            self._tiles_by_letter[tile[0]].append((tile[1:], cells_of[tile]))
        self._sift(lexicon.root, -1, [], 0)

    def _sift(self, node: Node, onward: int, ends: list[int], reached: int) -> None:
        """`ends` has a set for each tile so far, and `reached` is their union."""
        for letter, child in node.items():
            for more_letters, cells in self._tiles_by_letter.get(letter, ()):
                here = cells & onward
                if not here or (reached | here).bit_count() <= len(ends):
                    continue
                below, word = child, self._lexicon.open(child)
                for each in more_letters:
                    below = below.get(each, {})
                    word = self._lexicon.open(below)
                if word and word not in self.found and (path := self._trace([*ends, here], -1, 0)):
                    self.found[word] = path
                self._sift(below, self._around(here), [*ends, here], reached | here)

    def _trace(self, ends: list[int], allowed: int, used: int) -> str | None:
        """A path through one cell of each set, found from the last one backwards."""
        if not ends:
            return ""
        choices = ends[-1] & allowed & ~used
        while choices:
            place = choices.bit_length() - 1
            bit = 1 << place
            choices ^= bit
            path = self._trace(ends[:-1], self._around(bit), used | bit)
            if path is not None:
                return path + chr(place - place // self._width)
        self._dead_ends += 1
        if self._dead_ends > MAX_DEAD_ENDS:
            raise CannotJudge(
                f"the search met over {MAX_DEAD_ENDS:,} dead ends, which is the limit; "
                "this board and list repeat a few letters too often"
            )
        return None

    def _around(self, cells: int) -> int:
        beside = cells << 1 | cells >> 1
        wide = beside | cells
        return beside | wide << self._width | wide >> self._width
