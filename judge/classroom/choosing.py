"""Which of a student's files answers a problem. Where that is not clear, nothing is guessed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from judge.classroom.files import Unreadable, inside
from judge.classroom.students import Upload
from judge.languages import is_starter, language_for, language_of
from judge.languages.code import plain_name
from judge.languages.parsing import Tree
from judge.model.problem import Problem
from judge.model.program import Source
from judge.system.source import MAX_SOURCE_BYTES, source_text

ERROR, MISSING = "ERROR", "MISSING"

_MOST_FILES = 200
_RESUBMITTED = re.compile(r"(?:-(\d{1,3})| ?\((\d{1,3})\))(?=\.\w+$)")
_NOT_AN_ANSWER = re.compile(
    r"(?i)(^|/)(tests?/|test_|conftest\.|noxfile\.)|[._](test|spec)\.|(?-i:Tests?)\.\w+$"
)


@dataclass(frozen=True)
class Chosen:
    path: str
    text: str

    @property
    def source(self) -> Source:
        return as_submitted(PurePosixPath(self.path).name, self.text)

    def defines(self, problem: Problem) -> bool:
        names = problem.signature.name, *(method.name for method in problem.signature.methods)
        return self._defined.issuperset(map(plain_name, names))

    @cached_property
    def _defined(self) -> set[str]:
        return Tree(language_of(self.source.path).grammar, self.text).defined()


@dataclass(frozen=True)
class Ungraded:
    status: str
    """MISSING if nothing was handed in for the problem, ERROR if somebody must look."""
    cause: str


def as_submitted(name: str, text: str) -> Source:
    """In a folder that does not exist, so that no file beside it can be imported."""
    return Source(Path("/submitted", name), text)


def choose(uploads: Sequence[Upload], problems: Sequence[Problem]) -> list[Chosen | Ungraded]:
    """One for each problem."""
    sources, troubles = [], list[str]()
    files = list(_opened(_latest(uploads), troubles))
    code = [file for file in files if language_for(PurePosixPath(file.path).suffix)]
    if len(code) > _MOST_FILES:
        return [Ungraded(ERROR, f"There are over {_MOST_FILES} source files.")] * len(problems)
    for file in code:
        try:
            sources.append(Chosen(file.path, source_text(file.item.read(MAX_SOURCE_BYTES))))
        except Unreadable as error:
            troubles.append(f"{file.path} cannot be read: {error}.")
    if files and not code and not troubles:
        troubles.append(f"There is no source file, only {_listed([file.path for file in files])}.")
    chosen: list[Chosen | Ungraded] = []
    for problem in problems:
        fitting = _answers(sources, problem, problems)
        if len({source.text for source in fitting}) > 1:
            listed = _listed([source.path for source in fitting])
            chosen.append(Ungraded(ERROR, f"It is not clear which file to grade: {listed}."))
        elif fitting:
            chosen.append(fitting[0])
        elif troubles:
            chosen.append(Ungraded(ERROR, " ".join(troubles[:3])))
        else:
            chosen.append(Ungraded(MISSING, "No file was handed in for this problem."))
    return chosen


def _answers(
    sources: Sequence[Chosen], problem: Problem, assigned: Sequence[Problem]
) -> Sequence[Chosen]:
    def is_named_for_it(source: Chosen) -> bool:
        return plain_name(PurePosixPath(source.path).stem) == plain_name(problem.slug)

    def answers_no_other(source: Chosen) -> bool:
        """A class that one problem asks for may be a part of the answer to another."""
        return not any(source.defines(other) for other in assigned if other is not problem)

    fitting = [each for each in sources if is_named_for_it(each) or each.defines(problem)]
    if not fitting:  # It will be a CE, which tells the student what was expected.
        return sources if len(assigned) == 1 else []
    for is_better in (
        lambda chosen: not _NOT_AN_ANSWER.search(chosen.path),
        lambda chosen: not is_starter(chosen.source, problem.signature),
        is_named_for_it,
        *([answers_no_other] if problem.signature.is_class else []),
    ):
        fitting = list(filter(is_better, fitting)) or fitting
    return fitting


def _latest(uploads: Sequence[Upload]) -> list[Upload]:
    """Of mine.py, mine-1.py and mine-2.py, the last. Files in folders are never versions."""

    def version(upload: Upload) -> tuple[int, int]:
        suffix = _RESUBMITTED.search(upload.path)
        return upload.order, int(suffix[1] or suffix[2]) if suffix else 0

    def original(upload: Upload) -> str:
        return (
            _RESUBMITTED.sub("", upload.path) if upload.order or "(" in upload.path else upload.path
        )

    newest = {original(upload): version(upload) for upload in sorted(uploads, key=version)}
    return [upload for upload in uploads if version(upload) == newest[original(upload)]]


def _opened(uploads: Sequence[Upload], troubles: list[str], depth: int = 2) -> Iterator[Upload]:
    """With each zip replaced by its files."""
    for upload in uploads:
        if not upload.path.lower().endswith(".zip") or depth == 0:
            yield upload
            continue
        try:
            items = [item for item in inside(upload.item) if not item.is_folder]
        except Unreadable as error:
            troubles.append(f"{upload.path} is refused: {error}.")
            continue
        skip = len(upload.item.parts)
        within = [Upload(item, "/".join([upload.path, *item.parts[skip:]])) for item in items]
        zips = sum(each.path.lower().endswith(".zip") for each in within)
        yield from _opened(within, troubles, depth - 1 if zips <= 3 else 0)


def _listed(paths: Sequence[str]) -> str:
    return ", ".join(paths[:4]) + (f" and {len(paths) - 4} more" if len(paths) > 4 else "")
