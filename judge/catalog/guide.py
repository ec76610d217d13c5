"""A problem's guide.md: its hints, and the approach that `explain` gives."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from judge.catalog.files import read_text
from judge.catalog.statement import sections_of
from judge.model.problem import Problem


@dataclass(frozen=True)
class Guide:
    hints: Sequence[str]
    approach: str
    complexity: str


def read_guide(problem: Problem) -> Guide:
    """What is missing is left empty, for `verify` to point out."""
    path = problem.folder / "guide.md"
    _, sections = sections_of(read_text(path) if path.is_file() else "")
    hints = re.split(r"(?m)^(?:\d+\.|[-*]) +", sections.get("hints", ""))[1:]
    return Guide(
        hints=[" ".join(hint.split()) for hint in hints],
        approach=sections.get("approach", ""),
        complexity=sections.get("complexity", ""),
    )
