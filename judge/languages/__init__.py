"""Finding languages. A language is a folder here that defines LANGUAGE; nothing lists them."""

from functools import cache
from importlib import import_module
from pathlib import Path, PurePath
from types import ModuleType

from judge.model.errors import CannotJudge
from judge.model.program import NOTEBOOK, Language, Source
from judge.model.signature import Signature


def all_languages() -> list[Language]:
    return list(map(_language, _folders()))


@cache
def language_for(suffix: str) -> Language | None:
    """The likeliest are imported first, so that a Python run pays for no other language."""
    likeliest_first = sorted(_folders(), key=lambda name: not name.startswith(suffix[1:2].lower()))
    return next(
        (each for each in map(_language, likeliest_first) if suffix.lower() in each.suffixes), None
    )


def default_language() -> Language:
    """The judge's own, which needs no other tool. References and notebooks are written in it."""
    return language_of(Path(__file__))


def is_header(path: PurePath) -> bool:
    return any(path.suffix in language.headers for language in all_languages())


def module_of(language: Language, name: str) -> ModuleType:
    """One in its folder that only some commands need, such as `debugging`."""
    return import_module(f"{__name__}.{language.name}.{name}")


def language_named(typed: str) -> Language:
    """By its name or by a suffix, so that `ts` will do."""
    languages, wanted = all_languages(), typed.lower().replace("++", "pp").replace("#", "sharp")
    for language in languages:
        if wanted == language.name or f".{wanted}" in language.suffixes:
            return language
    known = ", ".join(language.name for language in languages)
    raise CannotJudge(f"there is no language {typed!r}; choose from {known}")


def language_at(path: PurePath) -> Language | None:
    """An editor or a mailer may have added .txt to a name."""
    suffix = PurePath(path.stem).suffix if path.suffix.lower() == ".txt" else path.suffix
    if suffix.lower() == NOTEBOOK:
        return default_language()
    return language_for(suffix) if suffix else None


def language_of(path: Path) -> Language:
    if language := language_at(path):
        return language
    known = ", ".join(language.suffixes[0] for language in all_languages())
    raise CannotJudge(
        f"{path} is in no language that the judge runs; its name must end in one of {known}"
    )


def is_starter(source: Source, signature: Signature) -> bool:
    """Whether it is untouched. Those that come with a clone have a header."""
    return source.text.rstrip().endswith(language_of(source.path).starter(signature).rstrip())


def _folders() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))


def _language(folder: str) -> Language:
    language: Language = import_module(f"{__name__}.{folder}").LANGUAGE
    return language
