"""Why a word is not on a board, or a path is not allowed: the step that breaks a rule."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from judge.kit.grids import Around, Cell, cells, eight_neighbours, neighbours
from judge.kit.words import Board, Path, partial_paths, trace_word
from judge.model.problem import Trace
from judge.model.spelling import spell, spell_some
from judge.model.symptom import Why

_MOST_PATHS = 20_000


def why_words(
    board: Board, words: Sequence[str], expected: Sequence[str], got: Sequence[str]
) -> Why | None:
    """For a list of the words that were found."""
    if unlisted := [word for word in dict.fromkeys(got) if word not in words]:
        verb = "These are" if len(unlisted) > 1 else "This is"
        return Why(f"{verb} not in `words`: {spell_some(list(map(spell, unlisted)))}.")
    for word in got:
        if word not in expected:
            return why_absent(board, word)
    for word in expected:
        if word not in got:
            shorter = [other for other in expected if other != word and word.startswith(other)]
            more = f" It begins with another word, {spell(shorter[0])}." if shorter else ""
            return Why(f"{spell(word)} is on the board, along the path shown.{more}")
    for word in got:
        if got.count(word) > 1:
            text = f"{spell(word)} should be reported once, however many paths spell it."
            return Why(text, trace_word(board, word))
    return None


def why_absent(board: Board, word: str) -> Why:
    """The word must not be on the board."""
    shown, shape = spell(word, 30), (len(board), len(board[0]))
    if absent := [letter for letter in word if not any(letter in row for row in board)]:
        return Why(f"{shown} cannot be read, since the board has no {spell(absent[0])}.")

    def wrapping(cell: Cell, rows: int, columns: int) -> list[Cell]:
        around = neighbours((cell[0] + 1, cell[1] + 1), rows + 2, columns + 2)
        return [((r - 1) % rows, (c - 1) % columns) for r, c in around]

    rules: list[Callable[[Path], list[Cell]]] = [
        lambda path: neighbours(path[-1], *shape),
        lambda path: [cell for cell in wrapping(path[-1], *shape) if cell not in path],
        lambda path: [cell for cell in eight_neighbours(path[-1], *shape) if cell not in path],
        lambda path: [cell for cell in cells(*shape) if cell not in path],
    ]
    for rule in rules:
        for path in islice(_walks(board, word, rule, ()), _MOST_PATHS):
            if len(path) == len(word) and (why := why_forbidden(path, *shape)):
                trace = why.trace and Trace(f"false path of {shown}", path, why.trace.bad_step)
                return Why(f"{shown} can be read only by breaking a rule. {why.text}", trace)
    longest = max(islice(partial_paths(board, word), _MOST_PATHS), key=len)
    text = f"No path spells more of {shown} than {spell(word[: len(longest)], 30)}."
    return Why(text, Trace("the longest match", longest))


def why_forbidden(
    path: Sequence[Cell], rows: int, columns: int, around: Around = neighbours
) -> Why | None:
    """None if every step is allowed."""
    for place, cell in enumerate(path):
        (row, column), (last_row, last_column) = cell, path[max(place - 1, 0)]
        gaps = abs(row - last_row), abs(column - last_column)
        if not (0 <= row < rows and 0 <= column < columns):
            fault = "is off the board"
        elif cell in path[:place]:
            fault = "uses a cell for the second time"
        elif not place or cell in around(path[place - 1], rows, columns):
            continue
        elif gaps == (1, 1):
            fault = "is diagonal"
        elif gaps in ((rows - 1, 0), (0, columns - 1)):
            fault = "wraps round the edge, as index -1 does in Python"
        else:
            fault = "jumps to a cell that does not touch the last one"
        return Why(
            f"Step {place + 1}, to [{row}, {column}], {fault}.", Trace("false path", path, place)
        )
    return None


def _walks(
    board: Board, word: str, onward: Callable[[Path], list[Cell]], path: Path
) -> Iterator[Path]:
    choices = onward(path) if path else cells(len(board), len(board[0]))
    for row, column in choices:
        if board[row][column] == word[len(path)]:
            yield (longer := (*path, (row, column)))
            if len(longer) < len(word):
                yield from _walks(board, word, onward, longer)
