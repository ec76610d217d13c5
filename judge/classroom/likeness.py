"""Telling when two files are one program, once names, comments and layout are set aside."""

import hashlib

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Name, String, is_token_subtype

from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.source import read_source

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


def shipped_likenesses(problem: Problem) -> dict[str, str]:
    """The path of each shipped solution, by its likeness."""
    paths = [
        *problem.folder.glob("*/*.py"),
        problem.folder / "brute.py",
        problem.folder / "reference.py",
    ]
    return {likeness(read_source(p)): p.relative_to(problem.folder).as_posix() for p in paths}
