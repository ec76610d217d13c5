"""The parts of a problem's README.md."""

import re
from typing import NamedTuple

from judge.catalog.files import read_text
from judge.model.problem import Problem
from judge.model.program import Language

_SIGNATURE = re.compile(r"(?ms)^```python\n.*?^```\n*")
_BLOCK = re.compile(r"(?ms)^```")


class Statement(NamedTuple):
    """Each part is Markdown, and is empty if the file lacks it."""

    task: str
    """Without the title and the signature."""
    example: str
    """The first one."""
    bounds: str
    """The list alone, since what follows it may give the technique away."""
    follow_up: str

    @property
    def in_short(self) -> str:
        titled = ("", self.task), ("Example:\n\n", self.example), ("Bounds:\n\n", self.bounds)
        return "\n\n".join(title + text for title, text in titled if text)


def statement_text(problem: Problem) -> str:
    """Without comments, which their author may take to be hidden from students."""
    return re.sub(r"(?s)<!--.*?-->\n?", "", read_text(problem.folder / "README.md"))


def statement_in(language: Language, problem: Problem) -> str:
    """With that language's signature in place of the one that the author wrote."""
    text = statement_text(problem)
    written = _SIGNATURE.search(text.partition("\n## ")[0])
    if not written or written[0].startswith(f"```{language.name}\n"):
        return text
    starter = language.starter(problem.signature).rstrip()
    return text.replace(written[0], f"```{language.name}\n{starter}\n```\n\n", 1)


def read_statement(problem: Problem) -> Statement:
    path = problem.folder / "README.md"
    opening, sections = sections_of(statement_text(problem) if path.is_file() else "")
    bounds = [line for line in sections.get("bounds", "").split("\n") if line.startswith("- ")]
    return Statement(
        task=_SIGNATURE.sub("", re.sub(r"(?m)\A\s*# .*", "", opening)).strip(),
        example=_first_example(sections.get("examples") or sections.get("example", "")),
        bounds="\n".join(bounds),
        follow_up=re.sub(r"\s*This is problem .*", "", sections.get("follow-up", "")),
    )


def sections_of(markdown: str) -> tuple[str, dict[str, str]]:
    """What comes before the first heading, and each section by its title in small letters."""
    opening, *parts = re.split(r"(?m)^## +(.*)", markdown)
    titled = zip(parts[::2], parts[1::2], strict=True)
    return opening, {title.strip().lower(): text.strip() for title, text in titled}


def _first_example(examples: str) -> str:
    """Its block, with the text on one side of it: before, if examples are introduced, or after."""
    before, *rest = _BLOCK.split(examples)
    if len(rest) < 2:
        return examples
    after = "" if before.strip() else rest[1].rstrip()
    return f"{before}```{rest[0]}```{after}"
