"""Turning bytes into text."""

import math

from charset_normalizer import CharsetMatch, from_bytes

# Latin-1 reads the five bytes that Windows-1252 lacks, so every file has some reading.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """With \\n line ends, and without the marks that editors leave at either end."""
    text = str(_reading(data))
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    return _reading(data).encoding


def _reading(data: bytes) -> CharsetMatch:
    # Code and tables look like noise to a detector of prose, so no reading is too messy.
    readings = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS)
    # It may also find UTF-8 messier than its garbled form. Only UTF-16 and 32 have zero bytes.
    return max(readings, key=lambda each: each.encoding == "utf_8" and b"\0" not in data)
