"""Reading a file as people really save it."""

import codecs
import re
from pathlib import Path

from judge.disk import read_within, unreadable
from judge.model.errors import CannotJudge
from judge.model.program import Source

MAX_SOURCE_BYTES = 2**20

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FENCE = re.compile(r"^```[\w+#]* *$", re.MULTILINE)  # Copied along with a block of Markdown.
_DECLARED_ENCODING = re.compile(rb"(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+)")


def read_source(path: Path) -> Source:
    try:
        if path.is_dir():
            raise CannotJudge(f"{path} is a folder; name the file in it that holds your solution")
        if not path.is_file():
            raise CannotJudge(f"there is no file {path}; {_suggest_file(path)}")
    except OSError as error:
        raise unreadable(path, error) from error
    data = read_within(path, MAX_SOURCE_BYTES, "submit only your solution's source")
    return Source(path, decode(data))


def decode(data: bytes) -> str:
    """The text in any usual encoding, with \\n line ends and without marks at either end."""
    text = data.decode(_encoding(data), errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return _FENCE.sub("", text) if _FENCE.match(text.lstrip()) else text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Code is mostly ASCII, so in UTF-16 without a mark most second bytes are zero.
    if data[1::2].count(0) > len(data) / 4:
        return "utf-16-le"
    if data[0::2].count(0) > len(data) / 4:
        return "utf-16-be"
    declared = _DECLARED_ENCODING.match(data)
    for encoding in ["utf-8", declared[1].decode()] if declared else ["utf-8"]:
        try:
            data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        return encoding
    return "cp1252"


def _suggest_file(path: Path) -> str:
    import difflib

    names = [other.name for other in path.parent.glob("*") if other.is_file()]
    close = difflib.get_close_matches(path.name, names, n=1, cutoff=0.8)
    return f"did you mean {path.with_name(close[0])}?" if close else "check the path"
