"""Which of a student's files answers a problem. Where that is not clear, nothing is guessed."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.catalog import problem_folders
from judge.classroom.uploads import MOST_SOURCE_FILES, PAPERWORK, File
from judge.classroom.wording import listed
from judge.languages import all_languages, is_header, is_starter, language_at, language_of
from judge.languages.code import plain_name
from judge.languages.companions import with_companions
from judge.languages.owners import as_named_in
from judge.languages.parsing import Tree
from judge.model.problem import Problem
from judge.model.program import Source

ERROR, MISSING = "ERROR", "MISSING"
GONE = "Its copy in the output folder is gone; grade its download again."

_NO_SOURCE = "There is no source file, only"
_NOT_AN_ANSWER = re.compile(
    r"(?i)(^|/)(tests?/|test_|conftest\.|noxfile\.)|[._](test|spec)\.|(?-i:Tests?)\.\w+$"
)


@dataclass(frozen=True)
class Answer:
    """To one problem. It has either a source to judge or a verdict."""

    path: str = ""
    source: Source | None = None
    verdict: str = ""
    """MISSING if nothing was handed in for the problem, ERROR if somebody must look."""
    message: str = ""
    files: tuple[File, ...] = ()
    """Those that the source is made of, or that somebody must look at."""
    caution: str = ""
    score: int | None = None
    """From the first release, which kept no files."""


class Choice(NamedTuple):
    answers: dict[str, Answer]
    """By problem."""
    older_versions: Collection[File] = ()


@dataclass(frozen=True, eq=False)
class _Code:
    upload: File
    source: Source

    @property
    def stem(self) -> str:
        return plain_name(PurePosixPath(self.upload.original_path).name.partition(".")[0])

    def defines(self, problem: Problem) -> bool:
        language = language_at(self.source.path)
        return language is not None and _defines(language.grammar, self.source.text, problem)


@lru_cache(maxsize=256)
def _defines(grammar: str, text: str, problem: Problem) -> bool:
    tree = Tree(grammar, text)
    signature = as_named_in(tree, problem.signature)
    names = signature.name, *(method.name for method in signature.methods)
    return tree.defined().issuperset(map(plain_name, names))


def as_submitted(name: str, text: str) -> Source:
    """In a folder that does not exist, so that only its companions can be imported."""
    return Source(Path("/submitted", name), text)


def choose(
    files: Sequence[File], problems: Sequence[Problem], languages: Sequence[str] = ()
) -> Choice:
    """Among the files of one attempt."""
    refusal = ""
    if sum(each.may_be_code for each in files) > MOST_SOURCE_FILES:
        refusal = f"There are over {MOST_SOURCE_FILES} source files."
    elif any(each.digest and each.text is None for each in files):
        refusal = GONE
    if refusal:
        refused = Answer(verdict=ERROR, message=refusal, files=tuple(files))
        return Choice({problem.slug: refused for problem in problems})
    read = list(_as_code(files, problems))
    latest = _latest(read, problems)
    older = [each.upload for each in read if each not in latest]
    older += (each for each in files if each.is_an_older_zip)
    found = {problem.slug: _answer(latest, problem, problems, languages) for problem in problems}
    answered = [each for each in found.values() if each]
    rest = _for_an_unanswered_problem(
        [each for each in files if each not in older], read, answered, problems
    )
    return Choice({slug: answer or rest for slug, answer in found.items()}, older)


def _for_an_unanswered_problem(
    files: Sequence[File],
    read: Sequence[_Code],
    answered: Sequence[Answer],
    problems: Sequence[Problem],
) -> Answer:
    """For a problem with no answer. It is not missing while some file might be that answer."""
    if unread := tuple(each for each in files if each.trouble):
        message = " ".join(each.trouble for each in unread[:3])
        return Answer(verdict=ERROR, message=message, files=unread)
    accounted = {file for answer in answered for file in answer.files}
    accounted |= {
        each.upload
        for each in read
        if _is_for_another(each) or any(_fits(each, problem) for problem in problems)
    }
    unused = [each for each in files if each not in accounted]
    if answered or any(map(_is_for_another, read)):
        unused = [
            each
            for each in unused
            if not (PAPERWORK.search(each.path) or _NOT_AN_ANSWER.search(each.path))
        ]
    if not unused:
        return Answer(verdict=MISSING, message="No file was handed in for this problem.")
    what = "No file defines what this problem calls, but there is" if read else _NO_SOURCE
    message = f"{what} {listed([each.path for each in unused])}."
    return Answer(verdict=ERROR, message=message, files=tuple(unused))


def _as_code(files: Sequence[File], problems: Sequence[Problem]) -> Iterator[_Code]:
    for file in files:
        path, text = PurePosixPath(file.original_path), file.text
        if text is None:
            continue
        if language_at(path) or is_header(path):
            yield _Code(file, as_submitted(path.name, text))
            continue
        # Only its text can tell the language of a .txt, and only if it is in just one.
        guesses = (
            _Code(file, as_submitted(f"{path.stem}{language.suffixes[0]}.txt", text))
            for language in all_languages()
            if not language.extends and not Tree(language.grammar, text).root.has_error
        )
        fitting = [each for each in guesses if any(map(each.defines, problems))]
        if len(fitting) == 1:
            yield fitting[0]


def _latest(files: Sequence[_Code], problems: Sequence[Problem]) -> list[_Code]:
    """Of mine.py and mine-1.py the last, unless they answer different problems."""

    def replaces(new: _Code, old: _Code) -> bool:
        if new.upload.version <= old.upload.version:
            return False
        if new.upload.original_path not in (old.upload.path, old.upload.original_path):
            return False
        now, then = (set(filter(each.defines, problems)) for each in (new, old))
        return not (now and then and now.isdisjoint(then))

    return [old for old in files if not any(replaces(new, old) for new in files)]


def _answer(
    files: Sequence[_Code], problem: Problem, assigned: Sequence[Problem], languages: Sequence[str]
) -> Answer | None:
    def is_allowed(file: _Code) -> bool:
        return not languages or language_of(file.source.path).name in languages

    def answers_no_other(file: _Code) -> bool:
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
    if not fitting:
        return None
    uploads = tuple(each.upload for each in fitting)
    names = listed([each.path for each in uploads])
    if len({each.source.text for each in fitting}) > 1:
        message = f"It is not clear which file to grade: {names}."
        return Answer(verdict=ERROR, message=message, files=uploads)
    if not is_allowed(fitting[0]):
        message = f"{names} is not in {' or '.join(languages)}, as was asked."
        return Answer(verdict=ERROR, message=message, files=uploads)
    others = [each.upload.path for each in rivals if each.source.text != fitting[0].source.text]
    caution = f"{names} was graded, but {listed(others)} fits too." if others else ""
    return replace(_with_its_companions(fitting[0], files), caution=caution)


def _is_plainly_the_one(file: _Code, rivals: Sequence[_Code], problem: Problem) -> bool:
    """Its name counts, unless another looks like a later version or it has been put away."""
    name = plain_name(problem.slug)
    return file.stem == name and not any(
        other.upload.order > file.upload.order
        or name in other.stem
        or other.upload.path.count("/") < file.upload.path.count("/")
        for other in rivals
        if other.source.text != file.source.text
    )


def _fits(file: _Code, problem: Problem) -> bool:
    return file.stem == plain_name(problem.slug) or file.defines(problem)


def _is_for_another(file: _Code) -> bool:
    """As the files in solutions/ of a clone are."""
    return file.stem in _known_problems() and "solutions" in PurePosixPath(file.upload.path).parts


@cache
def _known_problems() -> set[str]:
    return {plain_name(folder.name) for folder in problem_folders()}


def _with_its_companions(chosen: _Code, files: Sequence[_Code]) -> Answer:
    folder, beside = PurePosixPath(chosen.upload.path).parent, dict[str, File]()
    for file in files:
        if file is not chosen and (path := PurePosixPath(file.upload.path)).is_relative_to(folder):
            name = file.source.path.name.removesuffix(".txt")
            beside[path.relative_to(folder).with_name(name).as_posix()] = file.upload
    texts = {path: file.text for path, file in beside.items()}
    source = with_companions(chosen.source, texts, texts.get)
    used = chosen.upload, *(beside[path] for path, _ in source.companions)
    return Answer(chosen.upload.path, source, files=used)
