"""A starter as the learner gets it: the task in comments, and then the empty function."""

import re
import textwrap
from collections.abc import Iterator

from judge.catalog.statement import read_statement
from judge.model.problem import Problem
from judge.model.program import Language

_WIDTH = 96


def starter_text(problem: Problem, language: Language, title: str | None = None) -> str:
    lines = [title or problem.title, "", *as_plain_text(read_statement(problem).in_short, _WIDTH)]
    # A backslash can carry a comment on to the next line in C++, and begins an escape in Java.
    comments = (f"{language.comment} {line}".replace("\\", "/").rstrip() for line in lines)
    return "\n".join(comments) + "\n\n\n" + language.starter(problem.signature)


def as_plain_text(markdown: str, width: int) -> list[str]:
    blocks = re.split(r"(?m)^```.*\n?", markdown)
    parts = (part for place, text in enumerate(blocks) for part in _parts(text, place % 2, width))
    return "\n\n".join(parts).split("\n")


def _parts(text: str, is_code: int, width: int) -> Iterator[str]:
    if is_code:
        yield textwrap.indent(text.strip("\n"), "    ")
        return
    for paragraph in filter(None, map(str.strip, text.replace("`", "").split("\n\n"))):
        if paragraph.startswith("|"):
            yield _table(paragraph)
        else:
            items = re.split(r"\n(?=- )", paragraph)
            yield "\n".join(textwrap.fill(" ".join(each.split()), width) for each in items)


def _table(markdown: str) -> str:
    lines = (line for line in markdown.split("\n") if not set(line) <= set("|-: "))
    rows = [[cell.strip() for cell in line.strip().strip("|").split("|")] for line in lines]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=False)]
    return "\n".join("    " + "".join(map(str.ljust, row, widths)).rstrip() for row in rows)
