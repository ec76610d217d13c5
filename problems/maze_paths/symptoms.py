"""How Maze Paths' mistakes show in behaviour."""

from itertools import pairwise

from judge.kit import Case, Symptom, Trace, Why, WrongAnswers
from judge.kit.false_paths import why_forbidden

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


def why(case: Case, expected: list[Path], got: list[Path]) -> Why:
    maze = case["maze"]
    for path in (each for each in got if each not in expected):
        steps = [(row, column) for row, column in path]
        if forbidden := why_forbidden(steps, len(maze), len(maze[0])):
            return Why(f"One of its paths breaks a rule. {forbidden.text}", forbidden.trace)
        walls = [place for place, (row, column) in enumerate(steps) if maze[row][column]]
        if walls:
            text = f"One of its paths goes through a wall, at step {walls[0] + 1}."
            return Why(text, Trace("false path", steps, walls[0]))
        end = "begin at the start" if path[:1] != [case["start"]] else "end at the goal"
        return Why(
            f"One of its paths does not {end}.", Trace("false path", steps) if steps else None
        )
    if any(path not in got for path in expected):
        return Why("The numbered path leads from the start to the goal, and is not in the answer.")
    return Why("Each path should be listed once.")


SYMPTOMS: dict[str, Symptom] = {
    "cell_not_given_back": WrongAnswers(marks_kept),
    "one_path_only": WrongAnswers(only_one, imitated_by="cell_not_given_back"),
    "path_not_copied": WrongAnswers(backed_out),
}
