"""Random inputs that share no code with the hidden tests, to check those tests against."""

from collections.abc import Callable
from random import Random
from string import ascii_letters, ascii_lowercase

from judge.model.problem import Problem
from judge.model.signature import Case


def random_inputs(problem: Problem, count: int) -> list[Case]:
    """Nineteen in twenty are small and dense. The rest range over the whole of the bounds."""
    rng, cases = Random(f"sample/{problem.slug}"), list[Case]()
    while len(cases) < count:
        case = _DRAWERS[problem.slug](rng, len(cases) % 20 == 0)
        if problem.objection(case) is None:
            cases.append(case)
    return cases


def _text(rng: Random, alphabet: str, longest: int) -> str:
    return "".join(rng.choices(alphabet, k=rng.randint(1, longest)))


def _stroll(rng: Random, rows: int, columns: int, steps: int) -> list[tuple[int, int]]:
    """A walk that seldom crosses itself."""
    walk = [(rng.randrange(rows), rng.randrange(columns))]
    for _ in range(steps * 8):
        down, right = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        row, column = walk[-1][0] + down, walk[-1][1] + right
        allowed = (row, column) not in walk or rng.random() < 0.03
        if len(walk) < steps and 0 <= row < rows and 0 <= column < columns and allowed:
            walk.append((row, column))
    return walk


def _board_and_words(
    rng: Random, alphabet: str, side: int, longest: int, count: int
) -> tuple[list[list[str]], list[str]]:
    rows, columns = rng.randint(1, side), rng.randint(1, side)
    board = [rng.choices(alphabet, k=columns) for _ in range(rows)]
    words = [
        "".join(board[r][c] for r, c in _stroll(rng, rows, columns, rng.randint(1, longest)))
        if rng.random() < 0.6
        else _text(rng, alphabet, longest)
        for _ in range(count)
    ]
    return board, list(dict.fromkeys(words))


def _word_search(rng: Random, wide: bool) -> Case:
    alphabet = "".join(rng.sample(ascii_letters, rng.randint(3, 20) if wide else rng.randint(2, 4)))
    board, words = _board_and_words(rng, alphabet, 6 if wide else 4, 15 if wide else 9, 1)
    return {"board": board, "word": words[0]}


def _word_search_ii(rng: Random, wide: bool) -> Case:
    alphabet = "".join(
        rng.sample(ascii_lowercase, rng.randint(4, 26) if wide else rng.randint(2, 4))
    )
    count = rng.randint(1, 60 if wide else 6)
    board, words = _board_and_words(rng, alphabet, 12 if wide else 4, 10 if wide else 7, count)
    return {"board": board, "words": words}


def _stream(rng: Random, wide: bool) -> Case:
    alphabet = "".join(rng.sample(ascii_lowercase, rng.randint(2, 26 if wide else 3)))
    words = [_text(rng, alphabet, 200 if wide else 6) for _ in range(rng.randint(1, 6))]
    pieces = [*words, *(word[rng.randrange(len(word)) :] for word in words), *alphabet]
    return {"words": words, "stream": "".join(rng.choices(pieces, k=rng.randint(1, 12)))}


def _gold(rng: Random, wide: bool) -> Case:
    rows, columns = (rng.randint(1, 15 if wide else 4) for _ in range(2))
    veins = {
        cell
        for _ in range(3)
        for cell in _stroll(rng, rows, columns, rng.randint(1, 8 if wide else 6))
    }
    most = rng.choice([1, 3, 100])
    grid = [
        [rng.randint(1, most) if (r, c) in veins else 0 for c in range(columns)]
        for r in range(rows)
    ]
    return {"grid": grid}


def _unique_paths(rng: Random, wide: bool) -> Case:
    rows = rng.randint(1, 10 if wide else 4)
    columns = rng.randint(1, (20 if wide else 12) // rows)
    walk = _stroll(rng, rows, columns, rng.randint(2, 20))
    walls = rng.choice([1, 1, 0.5, 0])
    grid = [
        [-1 if (r, c) not in walk and rng.random() < walls else 0 for c in range(columns)]
        for r in range(rows)
    ]
    for value, (row, column) in enumerate([walk[0], walk[-1]], 1):
        grid[row][column] = value
    return {"grid": grid}


def _maze(rng: Random, wide: bool) -> Case:
    rows, columns = (rng.randint(1, 10 if wide else 4) for _ in range(2))
    free = [cell for _ in range(2) for cell in _stroll(rng, rows, columns, rng.randint(1, 9))]
    maze = [[int((r, c) not in free) for c in range(columns)] for r in range(rows)]
    return {"maze": maze, "start": list(rng.choice(free)), "goal": list(rng.choice(free))}


def _regions(rng: Random, wide: bool) -> Case:
    rows, columns = (rng.randint(1, 30 if wide else 7) for _ in range(2))
    weights = [rng.randint(1, 3), 2]
    return {"board": [rng.choices("XO", weights, k=columns) for _ in range(rows)]}


def _heights(rng: Random, wide: bool) -> Case:
    rows, columns = (rng.randint(1, 30 if wide else 4) for _ in range(2))
    slope, noise = rng.choice([0, 10]), rng.choice([2, 9, 99_000])
    lines = range(rows), range(columns)
    return {"grid": [[slope * (r + c) + rng.randint(1, noise) for c in lines[1]] for r in lines[0]]}


def _word_hunt(rng: Random, wide: bool) -> Case:
    alphabet = "".join(rng.sample(ascii_lowercase, rng.randint(8, 26) if wide else 3))
    board, words = _board_and_words(rng, alphabet, 5 if wide else 3, 16 if wide else 6, 8)
    return {"board": board, "words": words}


def _trie(rng: Random, wide: bool) -> Case:
    alphabet = "".join(rng.sample(ascii_lowercase, rng.randint(2, 26 if wide else 3)))
    words = [_text(rng, alphabet, 300 if wide else 5) for _ in range(rng.randint(1, 6))]
    words += [word[: rng.randint(1, len(word))] for word in words]
    names = rng.choices(["insert", "search", "startsWith"], k=rng.randint(1, 60 if wide else 12))
    return {
        "operations": ["Trie", *names],
        "arguments": [[], *([rng.choice(words)] for _ in names)],
    }


def _dictionary(rng: Random, wide: bool) -> Case:
    alphabet = "".join(rng.sample(ascii_lowercase, rng.randint(2, 26 if wide else 3)))
    words = [_text(rng, alphabet, 25 if wide else 4) for _ in range(rng.randint(1, 6))]
    names = rng.choices(["addWord", "search"], k=rng.randint(1, 60 if wide else 12))
    arguments: list[list[str]] = [[]]
    for name in names:
        letters = list(rng.choice(words))
        for _ in range(rng.randint(0, 2) if name == "search" else 0):
            letters[rng.randrange(len(letters))] = "."
        arguments.append(["".join(letters)])
    return {"operations": ["WordDictionary", *names], "arguments": arguments}


def _numbers(rng: Random, wide: bool) -> Case:
    bits = rng.randint(1, 31 if wide else 7)
    return {"nums": [rng.getrandbits(bits) for _ in range(rng.randint(1, 100 if wide else 8))]}


def _distinct(longest: int) -> Callable[[Random, bool], Case]:
    return lambda rng, wide: {
        "nums": rng.sample(range(-10, 11), rng.randint(1, longest if wide else 4))
    }


def _candidates(rng: Random, wide: bool) -> Case:
    numbers = rng.sample(range(2, 41 if wide else 12), rng.randint(1, 30 if wide else 5))
    return {"candidates": numbers, "target": rng.randint(1, 40 if wide else 16)}


def _sudoku(rng: Random, wide: bool) -> Case:
    def lines() -> list[int]:
        return [3 * band + at for band in rng.sample(range(3), 3) for at in rng.sample(range(3), 3)]

    digits, columns, share = rng.sample("123456789", 9), lines(), 0.5 if wide else 0.2
    full = [[digits[(3 * r + r // 3 + c) % 9] for c in columns] for r in lines()]
    return {"board": [["." if rng.random() < share else cell for cell in row] for row in full]}


def _islands(rng: Random, wide: bool) -> Case:
    return {"grid": [[str("XO".index(c)) for c in row] for row in _regions(rng, wide)["board"]]}


def _oranges(rng: Random, wide: bool) -> Case:
    rows, columns = (rng.randint(1, 10 if wide else 5) for _ in range(2))
    weights = [rng.randint(0, 3), 10, rng.randint(1, 3)]
    return {"grid": [rng.choices([0, 1, 2], weights, k=columns) for _ in range(rows)]}


def _products(rng: Random, wide: bool) -> Case:
    alphabet = "".join(rng.sample(ascii_lowercase, rng.randint(2, 6 if wide else 3)))
    words = (_text(rng, alphabet, 30 if wide else 4) for _ in range(rng.randint(1, 12)))
    return {"products": list(dict.fromkeys(words)), "searchWord": _text(rng, alphabet, 5)}


_DRAWERS: dict[str, Callable[[Random, bool], Case]] = {
    "word_search": _word_search,
    "implement_trie": _trie,
    "word_search_ii": _word_search_ii,
    "stream_of_characters": _stream,
    "path_with_maximum_gold": _gold,
    "unique_paths_iii": _unique_paths,
    "maze_paths": _maze,
    "surrounded_regions": _regions,
    "increasing_paths": _heights,
    "word_hunt": _word_hunt,
    "add_and_search_words": _dictionary,
    "maximum_xor": _numbers,
    "subsets": _distinct(10),
    "permutations": _distinct(6),
    "combination_sum": _candidates,
    "n_queens": lambda rng, wide: {"n": rng.randint(1, 7 if wide else 5)},
    "sudoku_solver": _sudoku,
    "number_of_islands": _islands,
    "rotting_oranges": _oranges,
    "search_suggestions": _products,
}
