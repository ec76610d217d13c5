"""Count false alarms among solutions that were written apart, and misses among disguised copies."""

import ast
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks.table import Request, Table, share
from judge.catalog import all_problems
from judge.classroom.likeness import ALIKE, Shapes, likeness, shapes_of
from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.system.source import read_source
from tests.samples import samples, slug_of

_DEAD_CODE = """
def unused(rows):
    table = {row: [cell * 2 for cell in row if cell] for row in rows}
    while table and len(table) % 3:
        table.popitem()
    return sorted(table)[::2]
"""


def independent(problem: Problem) -> list[Path]:
    """The correct solutions of the slips, and our own."""
    theirs = [path for path in samples("styles") if slug_of(path) == problem.slug]
    return sorted([*theirs, problem.folder / "reference.py", *problem.folder.glob("accepted/*.py")])


def disguised(source: Source, rng: Random) -> Source:
    """Renamed, with its definitions reordered, a dead line in each function and a dead function."""
    tree = ast.parse(source.text)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Name):
            node.id = f"my_{node.id[::-1]}"
        elif isinstance(node, ast.arg):
            node.arg = f"my_{node.arg[::-1]}"
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(rng.randrange(len(node.body)), ast.parse("spare = [0] * 7").body[0])
        elif isinstance(node, ast.Module | ast.ClassDef):
            rng.shuffle(node.body)
    return source._replace(text=ast.unparse(tree) + _DEAD_CODE)


def measure(_: Request) -> Table:
    scores, copies, rng = list[float](), list[float](), Random(0)
    for problem in all_problems():
        works = defaultdict[str, list[Shapes]](list)
        for source in map(read_source, independent(problem)):
            name, shapes = language_of(source.path).name, shapes_of(source, problem.signature)
            works[name].append(shapes)
            if name == "python":
                copy = shapes_of(disguised(source, rng), problem.signature)
                copies.append(likeness(shapes, copy))
        scores += (likeness(*pair) for each in works.values() for pair in combinations(each, 2))
    row = [share(each >= ALIKE for each in found) for found in (scores, copies)]
    return Table(["Independent pairs listed", "Disguised copies listed"], [row])
