"""Where the judge's own files are."""

from pathlib import Path

import judge

PACKAGE = Path(judge.__file__).resolve().parent
# A wheel carries the problems inside the package, and a clone keeps them beside it.
PROBLEMS = PACKAGE / "problems" if (PACKAGE / "problems").is_dir() else PACKAGE.parent / "problems"
LESSON = PROBLEMS.parent / "docs" / "lesson.md"
