"""Reading a source file, without what came along when it was copied from a page."""

import re
from pathlib import Path, PurePath

from judge.model.errors import CannotJudge
from judge.model.program import NOTEBOOK, Source
from judge.system.disk import read_within, unreadable
from judge.system.text import decode

MAX_SOURCE_BYTES = 2**20

_FENCE = re.compile(r"^```[\w+#]* *$", re.MULTILINE)
_INVISIBLE = {"\xa0": " ", "\u200b": "", "\ufeff": ""}


def read_source(path: Path) -> Source:
    try:
        if path.is_dir():
            raise CannotJudge(f"{path} is a folder; name the file in it that holds your solution")
        if not path.is_file():
            raise CannotJudge(f"there is no file {path}; {_suggest_file(path)}")
    except OSError as error:
        raise unreadable(path, error) from error
    data = read_within(path, most_bytes(path), "submit only your solution's source")
    try:
        return Source(path, text_in(path, data))
    except ValueError as error:
        raise CannotJudge(f"cannot read {path}: {error}; put the code in a plain file") from None


def most_bytes(path: PurePath) -> int:
    """A notebook holds its outputs too."""
    return MAX_SOURCE_BYTES * (20 if path.suffix.lower() == NOTEBOOK else 1)


def text_in(path: PurePath, data: bytes) -> str:
    """Raises ValueError for a notebook that is damaged."""
    if path.suffix.lower() != NOTEBOOK:
        return source_text(data)
    from judge.system.notebook import code_in

    return source_text(code_in(decode(data)).encode(errors="replace"))


def source_text(data: bytes) -> str:
    """Without a Markdown fence or invisible characters. Every line stays where it was."""
    text = decode(data)
    for character, plain in _INVISIBLE.items():
        garbled = character.encode().decode("cp1252")  # As it is after a trip through Windows.
        text = text.replace(garbled, plain).replace(character, plain)
    return _FENCE.sub("", text) if _FENCE.match(text.lstrip()) else text


def _suggest_file(path: Path) -> str:
    import difflib

    names = [other.name for other in path.parent.glob("*") if other.is_file()]
    close = difflib.get_close_matches(path.name, names, n=1, cutoff=0.8)
    return f"did you mean {path.with_name(close[0])}?" if close else "check the path"


def as_saved(source: Source, edited: str) -> tuple[str, str]:
    """The file as it was saved, and the same with these edits. Other lines are left as they are."""
    from difflib import SequenceMatcher

    data = read_within(source.path, most_bytes(source.path), "submit only your solution's source")
    if source_text(data) != source.text:  # It has been saved again since.
        return source.text, edited
    saved, old, new = decode(data).split("\n"), source.text.split("\n"), edited.split("\n")
    lines: list[str] = []
    for kind, start, end, new_start, new_end in SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        lines += saved[start:end] if kind == "equal" else new[new_start:new_end]
    line_end = "\r\n" if b"\r\n" in data.replace(b"\0", b"") else "\n"
    return line_end.join(saved), line_end.join(lines)
