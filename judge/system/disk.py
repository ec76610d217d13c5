"""Reading and writing whole files."""

import os
from collections.abc import Mapping
from pathlib import Path

from judge.model.errors import CannotJudge


def read_within(path: Path, most_bytes: int, cure: str) -> bytes:
    """A file that the user named. `cure` is for one that is too large."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > most_bytes:
        raise CannotJudge(f"{path} is over the limit of {most_bytes // 2**20} MB; {cure}")
    return data


def unreadable(path: Path, error: OSError) -> CannotJudge:
    return CannotJudge(f"cannot read {path}: {error.strerror}; check the path")


def write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", errors="replace", newline="\n")


def save(path: Path, data: bytes) -> None:
    """Whole or not at all, even if another run saves it at the same time."""
    draft = path.with_name(f".draft-{os.urandom(6).hex()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    save(path, text.encode(encoding, errors="replace"))
