"""A CSV file in which cells can be filled while every other byte stays as it was."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.model.errors import CannotJudge
from judge.system.disk import read_within
from judge.system.text import encoding_of

DELIMITERS = ",;\t"
_MAX_BYTES = 20 * 2**20


@dataclass
class Line:
    number: int
    raw: list[str]
    """Each cell as it is written, with its quotes."""
    ending: str
    cells: list[str]

    def cell(self, place: int) -> str:
        """Empty beyond the end of a short line."""
        return self.cells[place] if place < len(self.cells) else ""


class Table:
    def __init__(self, data: bytes, encoding: str, delimiter: str) -> None:
        self.encoding, self.delimiter = encoding, delimiter
        # No narrow encoding uses a quote or a delimiter inside a character, so bytes will do.
        is_wide = encoding.startswith(("utf-16", "utf-32"))
        self._raw_encoding = _with_byte_order(encoding, data) if is_wide else "latin_1"
        text = data.decode(self._raw_encoding)
        boms = "\ufeff", codecs.BOM_UTF8.decode("latin_1")
        self._bom = next(filter(text.startswith, boms), "")
        self._text_encoding = self._raw_encoding if is_wide else encoding
        self.lines = list(self._split(text.removeprefix(self._bom)))

    def fill(self, line: Line, place: int, text: str) -> None:
        self._widen(line, place + 1)
        is_quoted = line.raw[place].startswith('"') or re.search(f'["{self.delimiter}]', text)
        written = '"' + text.replace('"', '""') + '"' if is_quoted else text
        line.raw[place] = written.encode(self._text_encoding, "replace").decode(self._raw_encoding)
        line.cells[place] = text

    def insert(self, line: Line, place: int, text: str) -> None:
        self._widen(line, place)
        line.raw.insert(place, "")
        line.cells.insert(place, "")
        self.fill(line, place, text)

    def as_bytes(self) -> bytes:
        lines = (self.delimiter.join(line.raw) + line.ending for line in self.lines)
        return (self._bom + "".join(lines)).encode(self._raw_encoding)

    @staticmethod
    def _widen(line: Line, width: int) -> None:
        for cells in line.raw, line.cells:
            cells += [""] * (width - len(cells))

    def _split(self, text: str) -> Iterator[Line]:
        plain = f"[^{self.delimiter}\r\n]*"
        cell = re.compile(f'((?:"[^"]*")*{plain})({self.delimiter}|\r\n|\r|\n|\\Z)')
        number, raw = 1, list[str]()
        for found in cell.finditer(text):
            raw.append(found[1])
            if found[2] != self.delimiter:
                yield Line(number, raw, found[2], list(map(self._value, raw)))
                number, raw = number + 1, []

    def _value(self, raw: str) -> str:
        if raw.startswith('"') and raw.endswith('"'):
            raw = raw[1:-1].replace('""', '"')
        return (
            raw.encode(self._raw_encoding)
            .decode(self._text_encoding, "replace")
            .strip(" \t\xa0\x1a")
        )


def readings(path: Path, encoding: str | None = None) -> Iterator[Table]:
    """The file with each delimiter in turn."""
    if not path.is_file():  # Opening a pipe could wait for ever.
        raise CannotJudge(f"{path} is not a file; check the path")
    data = read_within(path, _MAX_BYTES, "check the path")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise CannotJudge(f"{path} is a spreadsheet; save or export it as CSV")
    try:
        data.decode(encoding or "latin_1")
    except LookupError:
        raise CannotJudge(f"{encoding} is no encoding; name one such as cp1251 or cp932") from None
    except UnicodeError:
        raise CannotJudge(f"{path} is not in {encoding}; check --encoding") from None
    name = codecs.lookup(encoding or encoding_of(data)).name.removesuffix("-sig")
    return (Table(data, name, delimiter) for delimiter in DELIMITERS)


def as_title(cell: str) -> str:
    return " ".join(cell.replace('"', "").replace("_", " ").lower().split())


def _with_byte_order(encoding: str, data: bytes) -> str:
    if encoding.endswith("e"):
        return encoding
    return f"{encoding}-{'le' if data.startswith(codecs.BOM_LE) else 'be'}"
