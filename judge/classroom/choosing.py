"""Which of a student's files answers a problem. Where that is not clear, nothing is guessed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path, PurePosixPath

from judge.catalog import problem_folders
from judge.classroom.files import Unreadable
from judge.classroom.students import Upload
from judge.classroom.uploads import opened, original_name, version
from judge.languages import all_languages, is_starter, language_at, language_of
from judge.languages.code import plain_name
from judge.languages.companions import HEADERS, with_companions
from judge.languages.parsing import Tree
from judge.model.problem import Problem
from judge.model.program import Source
from judge.system.source import most_bytes, text_in

ERROR, MISSING = "ERROR", "MISSING"

_MOST_FILES = 200
_NO_SOURCE = "There is no source file, only"
_NOT_AN_ANSWER = re.compile(
    r"(?i)(^|/)(tests?/|test_|conftest\.|noxfile\.)|[._](test|spec)\.|(?-i:Tests?)\.\w+$"
)
_PAPERWORK = re.compile(
    r"(?i)(^|/)(readme[^/]*|licen[cs]e[^/]*|receipt\.txt|makefile|go\.mod|package(-lock)?\.json"
    r"|requirements\.txt|statements/[^/]*\.md|[^/]*\.(class|csproj|iml|pyc|sln))$"
)


@dataclass(frozen=True)
class Chosen:
    path: str
    source: Source
    caution: str = ""


@dataclass(frozen=True)
class Ungraded:
    status: str
    """MISSING if nothing was handed in for the problem, ERROR if somebody must look."""
    cause: str


@dataclass(frozen=True, eq=False)
class _File:
    upload: Upload
    source: Source

    @property
    def stem(self) -> str:
        return plain_name(PurePosixPath(original_name(self.upload)).name.partition(".")[0])

    def defines(self, problem: Problem) -> bool:
        names = problem.signature.name, *(method.name for method in problem.signature.methods)
        return self._defined.issuperset(map(plain_name, names))

    @cached_property
    def _defined(self) -> set[str]:
        language = language_at(self.source.path)
        return Tree(language.grammar, self.source.text).defined() if language else set()


def as_submitted(name: str, text: str) -> Source:
    """In a folder that does not exist, so that only its companions can be imported."""
    return Source(Path("/submitted", name), text)


def choose(
    uploads: Sequence[Upload],
    problems: Sequence[Problem],
    languages: Sequence[str] = (),
    earlier: Sequence[Upload] = (),
) -> list[Chosen | Ungraded]:
    """One for each problem. `earlier` are the uploads of attempts that a later one replaced."""
    troubles: list[str] = []
    every = opened(uploads, troubles)
    readable = [each for each in every if _may_be_code(each)]
    if len(readable) > _MOST_FILES:
        return [Ungraded(ERROR, f"There are over {_MOST_FILES} source files.")] * len(problems)
    read = list(_read(readable, problems, troubles))
    files = _latest(read, problems)
    found = [_answer(files, problem, problems, languages) for problem in problems]
    if all(found):
        return [each for each in found if each]
    strays = _unaccounted(every, read, files, found, problems)
    strays += _replaced_answers(earlier, found)
    if strays and not troubles:
        what = "No file defines what this problem calls, but there is" if read else _NO_SOURCE
        troubles.append(f"{what} {_listed(strays)}.")
    nothing = Ungraded(MISSING, "No file was handed in for this problem.")
    return [
        each or (Ungraded(ERROR, " ".join(troubles[:3])) if troubles else nothing) for each in found
    ]


def _unaccounted(
    every: Sequence[Upload],
    read: Sequence[_File],
    latest: Sequence[_File],
    found: Sequence[Chosen | Ungraded | None],
    problems: Sequence[Problem],
) -> list[str]:
    """The files that might be the answer to a problem for which none was found."""
    accounted = {
        each.upload.path
        for each in read
        if each not in latest or _is_for_another(each) or any(_fits(each, p) for p in problems)
    }
    used = {text for c in found if isinstance(c, Chosen) for _, text in c.source.companions}
    accounted |= {each.upload.path for each in read if each.source.text in used}
    strays = [each.path for each in every if each.path not in accounted]
    others = [
        path for path in strays if not (_PAPERWORK.search(path) or _NOT_AN_ANSWER.search(path))
    ]
    return others if any(found) or any(map(_is_for_another, read)) else strays


def _replaced_answers(earlier: Sequence[Upload], found: Sequence[object]) -> list[str]:
    graded = {each.path for each in found if isinstance(each, Chosen)}
    others = (each.path for each in earlier if each.path not in graded)
    return [f"{path} of an earlier attempt" for path in others if not _PAPERWORK.search(path)]


def _may_be_code(upload: Upload) -> bool:
    path = PurePosixPath(upload.path)
    is_text = path.suffix.lower() == ".txt" and not _PAPERWORK.search(upload.path)
    return bool(language_at(path)) or path.suffix in HEADERS or is_text


def _read(
    uploads: Sequence[Upload], problems: Sequence[Problem], troubles: list[str]
) -> Iterator[_File]:
    for upload in uploads:
        path = PurePosixPath(original_name(upload))
        try:
            text = text_in(path, upload.item.read(most_bytes(path)))
        except (Unreadable, ValueError) as error:
            troubles.append(f"{upload.path} cannot be read: {error}.")
            continue
        if language_at(path) or path.suffix in HEADERS:
            yield _File(upload, as_submitted(path.name, text))
            continue
        # Only its text can tell the language of a .txt, and only if it is in just one.
        guesses = (
            _File(upload, as_submitted(f"{path.stem}{language.suffixes[0]}.txt", text))
            for language in all_languages()
            if language.name != "typescript" and not Tree(language.grammar, text).root.has_error
        )
        fitting = [each for each in guesses if any(map(each.defines, problems))]
        yield from fitting * (len(fitting) == 1)


def _latest(files: Sequence[_File], problems: Sequence[Problem]) -> list[_File]:
    """Of mine.py and mine-1.py the last, unless they answer different problems."""

    def replaces(new: _File, old: _File) -> bool:
        is_later = version(new.upload) > version(old.upload)
        if not is_later or original_name(new.upload) not in (
            old.upload.path,
            original_name(old.upload),
        ):
            return False
        now, then = (set(filter(each.defines, problems)) for each in (new, old))
        return not (now and then and now.isdisjoint(then))

    return [old for old in files if not any(replaces(new, old) for new in files)]


def _answer(
    files: Sequence[_File], problem: Problem, assigned: Sequence[Problem], languages: Sequence[str]
) -> Chosen | Ungraded | None:
    def is_allowed(file: _File) -> bool:
        return not languages or language_of(file.source.path).name in languages

    def answers_no_other(file: _File) -> bool:
        """A class that one problem asks for may be a part of the answer to another."""
        return not any(file.defines(other) for other in assigned if other is not problem)

    code = [each for each in files if language_at(each.source.path)]
    fitting = [each for each in code if _fits(each, problem)]
    if not fitting and len(assigned) == 1:  # A CE will tell the student what was expected.
        fitting = [each for each in code if not _is_for_another(each)]
    for is_better in (
        lambda file: not _NOT_AN_ANSWER.search(file.upload.path),
        lambda file: not is_starter(file.source, problem.signature),
        is_allowed,
        lambda file: file.defines(problem),
        lambda file: file.stem not in _known_problems() - {plain_name(problem.slug)},
    ):
        fitting = list(filter(is_better, fitting)) or fitting
    rivals = fitting
    fitting = [each for each in rivals if _is_plainly_the_one(each, rivals, problem)] or rivals
    if problem.signature.is_class:
        fitting = list(filter(answers_no_other, fitting)) or fitting
    listed = _listed([each.upload.path for each in fitting])
    if len({each.source.text for each in fitting}) > 1:
        return Ungraded(ERROR, f"It is not clear which file to grade: {listed}.")
    if fitting and not is_allowed(fitting[0]):
        return Ungraded(ERROR, f"{listed} is not in {' or '.join(languages)}, as was asked.")
    if not fitting:
        return None
    others = [each.upload.path for each in rivals if each.source.text != fitting[0].source.text]
    caution = f"{listed} was graded, but {_listed(others)} fits too." if others else ""
    return replace(_with_its_companions(fitting[0], files), caution=caution)


def _is_plainly_the_one(file: _File, rivals: Sequence[_File], problem: Problem) -> bool:
    """Its name counts, unless another looks like a later version or it has been put away."""
    name = plain_name(problem.slug)
    return file.stem == name and not any(
        other.upload.order > file.upload.order
        or name in other.stem
        or other.upload.path.count("/") < file.upload.path.count("/")
        for other in rivals
        if other.source.text != file.source.text
    )


def _fits(file: _File, problem: Problem) -> bool:
    return file.stem == plain_name(problem.slug) or file.defines(problem)


def _is_for_another(file: _File) -> bool:
    """As the files in solutions/ of a clone are."""
    return file.stem in _known_problems() and "solutions" in PurePosixPath(file.upload.path).parts


@cache
def _known_problems() -> set[str]:
    return {plain_name(folder.name) for folder in problem_folders()}


def _with_its_companions(chosen: _File, files: Sequence[_File]) -> Chosen:
    folder, beside = PurePosixPath(chosen.upload.path).parent, {}
    for file in files:
        if file is not chosen and (path := PurePosixPath(file.upload.path)).is_relative_to(folder):
            name = file.source.path.name.removesuffix(".txt")
            beside[path.relative_to(folder).with_name(name).as_posix()] = file.source.text
    return Chosen(chosen.upload.path, with_companions(chosen.source, beside, beside.get))


def _listed(paths: Sequence[str]) -> str:
    return ", ".join(paths[:4]) + (f" and {len(paths) - 4} more" if len(paths) > 4 else "")
