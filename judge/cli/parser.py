"""What every command shares: its shape, its parser and its exit statuses."""

import argparse
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from judge.model.errors import CannotJudge

ACCEPTED, REJECTED, CANNOT_JUDGE, INTERRUPTED = 0, 1, 2, 130
HELP_WIDTH = 78

Args = argparse.Namespace
Argument = tuple[str, dict[str, Any]]


def argument(name: str, explained: str | None = None, **options: Any) -> Argument:
    return name, {"help": explained, **options}


def flag(name: str, explained: str) -> Argument:
    return argument(name, explained, action="store_true")


_OWN_PROBLEMS = argument(
    "--problems", "a folder of your own problems", metavar="DIR", type=Path, dest="own_problems"
)


class Command(NamedTuple):
    name: str
    summary: str
    arguments: Sequence[Argument]
    examples: Sequence[str]
    """Each is what follows the command's name."""
    run: Callable[[Args], int]

    def declare(self, parser: argparse.ArgumentParser) -> list[argparse.Action]:
        declared = *self.arguments, _OWN_PROBLEMS
        return [parser.add_argument(name, **options) for name, options in declared]

    def parse(self, words: Sequence[str], more_help: str = "") -> Args:
        prog = f"kata {self.name}".rstrip()
        examples = "".join(f"\n  {prog} {example}".rstrip() for example in self.examples)
        paragraphs = (textwrap.fill(each, HELP_WIDTH) for each in self.summary.split("\n\n"))
        parser = _Parser(prog, "\n\n".join(paragraphs), f"examples:{examples}\n\n{more_help}")
        self.declare(parser)
        return parser.parse_intermixed_args(words)


def command(
    name: str, *arguments: Argument, examples: Sequence[str]
) -> Callable[[Callable[[Args], int]], Command]:
    """Makes a command of a function, whose docstring is its summary."""
    return lambda run: Command(name, _summary_of(run), arguments, examples, run)


def _summary_of(run: Callable[[Args], int]) -> str:
    return "\n".join(map(str.strip, (run.__doc__ or "").strip().split("\n")))


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str) -> None:
        super().__init__(prog, description=description, epilog=epilog, allow_abbrev=False)
        self.formatter_class = argparse.RawDescriptionHelpFormatter

    def error(self, message: str) -> NoReturn:
        raise CannotJudge(f"{message}; see {self.prog} --help")
