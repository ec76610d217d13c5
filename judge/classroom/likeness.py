"""Telling when two files are one program, once names, comments and layout are set aside."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, String, is_token_subtype

from judge.classroom.rows import Row
from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.system.source import read_source

_SKIPPED = Comment, String.Doc
_FEWEST_TOKENS = 60
"""Shorter files, such as starters, are alike by nature."""


def likeness(source: Source) -> str:
    """Equal for files that are alike. Empty for one too short to tell."""
    lexer = get_lexer_by_name(language_of(source.path).name)
    names: dict[str, int] = {}
    tokens = [
        f"#{names.setdefault(text, len(names))}"
        if is_token_subtype(kind, Name)
        else text.strip().replace("'", '"')
        for kind, text in lexer.get_tokens(source.text)
        if text.strip() and not any(is_token_subtype(kind, skipped) for skipped in _SKIPPED)
    ]
    if len(tokens) < _FEWEST_TOKENS:
        return ""
    return hashlib.sha256(" ".join(tokens).encode(errors="replace")).hexdigest()[:24]


def flag_copies(rows: Sequence[Row], problems: Sequence[Problem]) -> None:
    shipped = {problem.slug: _shipped_likenesses(problem) for problem in problems}
    alike: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        if row.likeness:
            alike[row.problem, row.likeness].append(row)
    for (slug, likeness), group in alike.items():
        ours = [f"the shipped {shipped[slug][likeness]}"] if likeness in shipped[slug] else []
        for row in group:
            others = [other.label for other in group[:6] if other is not row][:5]
            more = len(group) - 1 - len(others)
            row.same_as = ", ".join([*ours, *others, *([f"{more} more"] if more else [])])


def _shipped_likenesses(problem: Problem) -> dict[str, str]:
    """The path of each shipped solution, by its likeness."""
    paths = [
        *problem.folder.glob("*/*.py"),
        problem.folder / "brute.py",
        problem.folder / "reference.py",
    ]
    return {likeness(read_source(p)): p.relative_to(problem.folder).as_posix() for p in paths}
