"""The code in a Jupyter notebook."""

import ast
import json
import re
from textwrap import dedent

_MAGIC = re.compile(r"(?m)^(\s*)(?:%%?|!)(?=[a-z])")


def code_in(notebook: str) -> str:
    """Its code cells in order. Raises ValueError if it is no notebook."""
    try:
        cells = [each for each in json.loads(notebook)["cells"] if each["cell_type"] == "code"]
        texts = ["".join(each["source"]) for each in cells]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise ValueError("it is damaged, or is not a Jupyter notebook") from None
    return "\n\n".join(map(_as_python, texts)) + "\n"


def _as_python(cell: str) -> str:
    """A scratch cell that does not parse stops no other cell, unless it defines something."""
    for text in cell, _MAGIC.sub(r"\1pass  # ", cell):
        try:
            ast.parse(dedent(text))
        except (SyntaxError, ValueError, RecursionError):
            continue
        return dedent(text).rstrip()
    return text if re.search(r"(?m)^\s*(def|class) ", cell) else re.sub(r"(?m)^", "# ", cell)
