"""Finding languages. A language is a folder here that defines LANGUAGE; nothing lists them."""

from importlib import import_module
from pathlib import Path

from judge.model.errors import CannotJudge
from judge.model.program import Language


def all_languages() -> list[Language]:
    folders = sorted(path.parent.name for path in Path(__file__).parent.glob("*/__init__.py"))
    return [import_module(f"{__name__}.{folder}").LANGUAGE for folder in folders]


def language_named(typed: str) -> Language:
    """By its name or by a suffix, so that `ts` will do."""
    languages, wanted = all_languages(), typed.lower().replace("++", "pp").replace("#", "sharp")
    for language in languages:
        if wanted == language.name or f".{wanted}" in language.suffixes:
            return language
    known = ", ".join(language.name for language in languages)
    raise CannotJudge(f"there is no language {typed!r}; choose from {known}")


def language_of(path: Path) -> Language:
    languages = all_languages()
    for language in languages:
        if path.suffix.lower() in language.suffixes:
            return language
    known = ", ".join(language.suffixes[0] for language in languages)
    raise CannotJudge(
        f"{path} is in no language that the judge runs; its name must end in one of {known}"
    )
