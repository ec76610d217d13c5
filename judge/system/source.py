"""Reading a source file, without what came along when it was copied from a page."""

import re
from pathlib import Path, PurePath

from judge.model.errors import CannotJudge
from judge.model.program import NOTEBOOK, Source
from judge.system.disk import read_within, unreadable
from judge.system.text import decode, encoding_of

MAX_SOURCE_BYTES = 2**20

_FENCE = re.compile(r"^```[\w+#]* *$", re.MULTILINE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_TOO_LARGE = "submit only your solution's source"
_INVISIBLE = {"\xa0": " ", "\u200b": "", "\ufeff": ""}


def read_source(path: Path) -> Source:
    try:
        if path.is_dir():
            raise CannotJudge(f"{path} is a folder; name the file in it that holds your solution")
        if not path.is_file():
            raise CannotJudge(f"there is no file {path}; {_suggest_file(path)}")
    except OSError as error:
        raise unreadable(path, error) from error
    data = read_within(path, most_bytes(path), _TOO_LARGE)
    try:
        return _source_in(path, data)
    except ValueError as error:
        raise CannotJudge(f"cannot read {path}: {error}; put the code in a plain file") from None


def most_bytes(path: PurePath) -> int:
    """A notebook holds its outputs too."""
    return MAX_SOURCE_BYTES * (20 if path.suffix.lower() == NOTEBOOK else 1)


def text_in(path: PurePath, data: bytes) -> str:
    """Raises ValueError for a notebook that is damaged."""
    return _source_in(Path(path), data).text


def _source_in(path: Path, data: bytes) -> Source:
    if path.suffix.lower() != NOTEBOOK:
        return Source(path, source_text(data))
    from judge.system.notebook import code_in

    code, places = code_in(decode(data))
    return Source(path, source_text(code.encode(errors="replace")), places=places)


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
    """The file as it was saved, and the same with these edits.

    Other lines are left as they are, and a new line ends as the line that it replaces or follows.
    """
    from difflib import SequenceMatcher

    data = read_within(source.path, most_bytes(source.path), _TOO_LARGE)
    if source_text(data) != source.text:  # It is a notebook, or it has been saved again since.
        return source.text, edited
    saved = _LINE.findall(data.decode(encoding_of(data)))
    old, new = _LINE.findall(source.text), _LINE.findall(edited)
    lines: list[str] = []
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind == "equal":
            lines += saved[start:end]
            continue
        for offset, line in enumerate(new[new_start:new_end]):
            neighbour = max(min(start + offset, end - 1), 0)
            lines.append(line.replace("\n", _line_end(saved[: neighbour + 1])))
    return "".join(saved), "".join(lines + saved[len(old) :])


def _line_end(lines: list[str]) -> str:
    """That of the last line that has one."""
    ends = (line[len(line.rstrip("\r\n")) :] for line in reversed(lines))
    return next(filter(None, ends), "\n")
