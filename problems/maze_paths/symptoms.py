"""How Maze Paths' mistakes show in behaviour."""

from itertools import pairwise

from judge.kit import Case, Symptom, WrongAnswers

Path = list[list[int]]


def marks_kept(_: Case, expected: list[Path], got: list[Path]) -> bool:
    """Each cell is entered once: the paths make a tree, with one for each way into the goal."""
    steps = {(*a, *b) for path in got for a, b in pairwise(path[:-1])}
    is_tree = len(steps) == len({step[2:] for step in steps})
    ways_in = sorted({tuple(path[-2]) for path in expected if path[1:]})
    return (
        all(path in expected and path[1:] for path in got)
        and is_tree
        and sorted(tuple(path[-2]) for path in got) == ways_in
    )


def only_one(_: Case, expected: list[Path], got: list[Path]) -> bool:
    return len(got) == 1 and got[0] in expected


def backed_out(case: Case, expected: list[Path], got: list[Path]) -> bool:
    return len(got) == len(expected) and all(path in ([], [case["start"]]) for path in got)


SYMPTOMS: dict[str, Symptom] = {
    "cell_not_given_back": WrongAnswers(marks_kept),
    "one_path_only": WrongAnswers(only_one),
    "path_not_copied": WrongAnswers(backed_out),
}
