"""A submission on its way to being run, and what comes back from running it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.model.signature import Case, Signature
from judge.model.verdict import Verdict

if TYPE_CHECKING:
    from judge.model.submission import Submission

STACK_OVERFLOW, MEMORY, CPU, OVERSIZED = "stack overflow", "memory", "cpu", "oversized"
SLOWED = "slowed"
"""The kind of a TLE that is by the ratio to a control, and not by the limit."""
OUT_OF_STEPS, NOT_RUN = "out of steps", "not run"
"""Two kinds of fault that only a variant has."""
MEMORY_BYTES = 512 * 2**20
NOTEBOOK = ".ipynb"

Form = Mapping[str, Any]
"""How a submission is called, as its harness describes it. Only its language reads it."""


class Place(NamedTuple):
    """A line of a notebook. Both numbers count from 1, and cells of text are counted too."""

    cell: int
    line: int


class Source(NamedTuple):
    """A decoded file, with \\n line ends."""

    path: Path
    text: str
    companions: tuple[tuple[str, str], ...] = ()
    """The files that it draws on: each one's path from its folder, and its text."""
    places: tuple[Place, ...] = ()
    """For a notebook, where each line of the text came from."""

    def place_of(self, line: int) -> Place | None:
        if not self.places:
            return None
        return self.places[min(max(line, 1), len(self.places)) - 1]

    def with_cells(self, sentence: str) -> str:
        """In a sentence about a notebook, "line 14" becomes "line 3 of cell 2"."""

        def in_its_cell(mention: re.Match[str]) -> str:
            place = self.place_of(int(mention[2]))
            return f"{mention[1]} {place.line} of cell {place.cell}" if place else mention[0]

        return re.sub(r"\b([Ll]ine) (\d+)\b", in_its_cell, sentence)


class Frame(NamedTuple):
    """A line of the submission on the call stack."""

    line: int
    function: str = ""
    times: int = 1


class Program(NamedTuple):
    """A command that speaks the worker protocol of docs/architecture.md."""

    command: Sequence[str]
    reads: Sequence[Path]
    """What it needs beyond its toolchain. A sandbox shows it nothing else."""
    variables: Mapping[str, str] = MappingProxyType({})
    ignored: tuple[str, ...] = ()
    """Prefixes of the user's variables that must not reach it."""
    reserve_bytes: int | None = None
    """Address space that it may claim beyond the memory limit. None if that cannot be capped."""
    overhead_bytes: int = 0
    """Memory that its runtime uses, which the submission is not charged for."""
    read_stack: Callable[[str], Sequence[Frame]] = lambda _: ()
    """Finds the submission's frames in what the program wrote as it crashed or was aborted."""
    read_cause: Callable[[str], str | None] = lambda _: None
    """Finds the cause of a crash there: STACK_OVERFLOW, MEMORY, or some plain words."""
    built_by: Path | None = None
    """A compiler whose own libraries it loads."""
    read_missing_library: Callable[[str], str | None] = lambda _: None
    """If an error's message shows that a library of LeetCode's is missing: which, and the cure."""
    on_start: Callable[[], None] | None = None
    """What its process does before it becomes the program."""


class HomeQuery(NamedTuple):
    """How to ask a tool where it really is, when its command is a snap or a shim."""

    arguments: Sequence[str]
    pattern: str
    """Its group finds a folder in the answer."""
    program: str
    """The tool's path within that folder."""


class Tool(NamedTuple):
    """A program that a language needs."""

    commands: Sequence[str]
    """The names that it may go by, best first."""
    version_flag: str
    least: tuple[int, ...]
    install: Mapping[str, str]
    """The command that installs it, by sys.platform."""
    home_query: HomeQuery | None = None


Prepare = Callable[[Source, Signature, Path], Program]
"""Builds a program, or raises DoesNotBuild. It may keep files in the given folder."""
ReadFile = Callable[[str], str | None]
FindCompanions = Callable[[str, Mapping[str, str], Collection[str], ReadFile], Iterable[str]]
"""Gives paths that one file may draw on. It takes that file's path, the text of each file found so
far, the paths of the files around, and a way to read one."""


class Language(NamedTuple):
    """All that the rest of the judge knows of a language. No other code tests for one by name."""

    name: str
    title: str
    """Its name in a sentence."""
    suffixes: Sequence[str]
    starter: Callable[[Signature], str]
    prepare: Prepare
    snippet: Callable[[Signature, Form, Sequence[Case], Any], str]
    """Code that makes these calls, and gives the answer expected of the last."""
    without_snippets: Callable[[Submission], str]
    """The file's text, with blank lines where such code was pasted in."""
    grammar: str
    """Its tree-sitter grammar, as "module:function"."""
    companions: FindCompanions
    tools: Sequence[Tool] = ()
    comment: str = "//"
    headers: Sequence[str] = ()
    """The suffixes of files that a solution may include, and that are no solution themselves."""
    extends: str | None = None
    """The name of a language whose programs are valid in this one too."""
    slowness: float | None = None
    """What a problem's `Compiled` budget is multiplied by. None if that is not for it."""
    warms_up: bool = False
    """Whether its code gets quicker as it runs, so that a first timing says little."""
    is_script: bool = False
    """Whether its harness loads source text, so that a new or edited text costs no build."""
    can_trace: bool = False
    counts_lines: bool = False
    """Whether its harness can count the lines that a call runs, which is quicker than a trace."""
    runs_checks: bool = False
    """Whether its harness can run a file's own assertions, apart from the tests."""
    finds_its_parts: bool = False
    """Whether its harness finds the solution's class and modules, so that no parser is needed."""
    runs_in_process: bool = False
    """Whether its module `in_process` can call a solution inside the judge, under a debugger."""
    start_ahead: Callable[[Path], Program] | None = None
    """Its program for a given folder, if that can start before the solution has been read."""
    prepare_debug: Prepare | None = None
    """A slower build, for a language whose usual one cannot tell on which line it crashed."""
    gradescope_packages: Sequence[str] | None = None
    """What Gradescope's Ubuntu 22.04 must install for it. None if its packages are too old."""
    github_setup: str | None = None
    """The command that installs its tools on a GitHub runner, if they are not there already."""


class Limit(NamedTuple):
    """The time that a batch of calls may take."""

    cpu_s: float
    repeats: int = 1
    """How many times each call is made."""
    idle_s: float = 3.0


class NoAnswer(NamedTuple):
    """Why a call gave no answer."""

    verdict: Verdict
    kind: str
    """Equal for faults that are alike, such as an exception's class."""
    message: str
    frames: Sequence[Frame] = ()
    while_loading: bool = False
    lines: Collection[int] = ()
    """Of a file that does not build, every line that the compiler mentioned."""
    values: Mapping[str, str] = MappingProxyType({})
    """What the names in the line of a crash held."""


class DoesNotBuild(Exception):
    def __init__(self, kind: str, message: str, line: int | None = None) -> None:
        """`kind` is "syntax", or "signature" if the file lacks what the judge must call."""
        self.fault = NoAnswer(Verdict.CE, kind, message, [Frame(line)] if line else [])


def ran_away(verdict: Verdict, kind: str) -> bool:
    """Whether a call used up a limit, which takes long to find out."""
    return verdict in (Verdict.TLE, Verdict.MLE) or kind == STACK_OVERFLOW


class Reply(NamedTuple):
    value: Any
    changed: Mapping[str, Any] = MappingProxyType({})
    """The arguments that the call altered, as it left them."""


class Run(NamedTuple):
    """A batch of calls. A fault belongs to the call after the last reply."""

    replies: Sequence[Reply]
    fault: NoAnswer | None
    cpu_s: float
    printed: Mapping[int, str]
    """What each call printed, by its place in the batch."""
    idle_s: float = 0.0
    reply_bytes: int = 0

    @property
    def calls_made(self) -> int:
        return len(self.replies) + 1 if self.fault else len(self.replies)
