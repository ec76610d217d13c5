"""Starting a problem of one's own, from a small one that works."""

import re
from collections.abc import Collection
from pathlib import Path

from judge.model.errors import CannotJudge
from judge.system.disk import write
from judge.system.places import PROBLEMS

_SAMPLES = Path(__file__).with_name("sample")
_SAMPLE_TITLE = "Sample Problem"


def scaffold(parent: Path, typed: str, reserved: Collection[str], kind: str = "grid") -> Path:
    """`reserved` are the words that mean something else on the command line."""
    slug = re.sub(r"[ -]+", "_", typed.strip().lower())
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", slug):
        raise CannotJudge(
            f"{typed!r} cannot be a name; use up to 40 of a-z, 0-9 and _, a letter first"
        )
    if slug in reserved or (PROBLEMS / slug).exists():
        raise CannotJudge(f"{slug} is the name of a command or a shipped problem; choose another")
    folder = parent / slug
    if folder.exists():
        raise CannotJudge(f"{folder} exists, and was left as it is; choose another name")
    title = slug.replace("_", " ").title()
    files = {
        path.relative_to(_SAMPLES / kind).as_posix(): path.read_text(encoding="utf-8")
        for path in (_SAMPLES / kind).rglob("*")
        if path.suffix in (".py", ".md")
    }
    write(folder, {name: text.replace(_SAMPLE_TITLE, title) for name, text in files.items()})
    return folder
