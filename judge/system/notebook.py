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
    """A scratch cell, which defines nothing, is left out, since its error would stop no other."""
    for text in cell, _MAGIC.sub(r"\1pass  # ", cell):
        try:
            statements = ast.parse(dedent(text)).body
        except (SyntaxError, ValueError, RecursionError):
            continue
        if not all(isinstance(each, ast.Expr | ast.Assert | ast.Pass) for each in statements):
            return dedent(text).rstrip()
        break
    return text if re.search(r"(?m)^\s*(def|class) ", cell) else re.sub(r"(?m)^", "# ", cell)
