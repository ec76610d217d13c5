"""The code in a Jupyter notebook, as one file that does what running its cells in order does."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from textwrap import dedent

_RUN_THEIR_CODE = "time", "capture", "prun", "debug"
"""The magics after which the code's names are there for the next cell."""
_WRITING = re.compile(r"%%(?:writefile|file)\b.*?(\w+)\.py\s*\n")
_FUTURE = re.compile(r"(?m)^from __future__ import [\w, ]+$")
_DEFINITION = re.compile(r"(?m)^(?:async )?(?:def|class) (\w+)")
_GOING_ON = 'with __import__("contextlib").suppress(Exception): '


def code_in(notebook: str) -> str:
    """Raises ValueError if it is no notebook."""
    try:
        cells = [each for each in json.loads(notebook)["cells"] if each["cell_type"] == "code"]
        texts = [dedent("".join(each["source"])).strip("\n") for each in cells]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise ValueError("it is damaged, or is not a Jupyter notebook") from None
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about the learner's code, and not the judge's.
        texts = [_as_python(each) for each in _with_written_files(texts)]
        working = {name for each in filter(_compiles, texts) for name in _DEFINITION.findall(each)}
        code = "\n\n".join(_run_as_a_cell(each, working) for each in texts) + "\n"
    # A cell may begin with one, and a file only once.
    futures = dict.fromkeys(f"{each}\n" for each in _FUTURE.findall(code))
    return "".join(futures) + _FUTURE.sub("", code)


def _with_written_files(cells: Sequence[str]) -> Iterator[str]:
    """A Python file that a cell writes counts if another cell uses it, or if it is all there is."""
    others = "\n".join(each for each in cells if not _WRITING.match(each))
    for cell in cells:
        written = _WRITING.match(cell)
        use = written and rf"(?m)^\s*(?:from|import|%run)\s.*\b{written[1]}\b"
        if written and use and (re.search(use, others) or not _DEFINITION.search(others)):
            modules = '__import__("sys").modules'
            yield f'{modules}["{written[1]}"] = {modules}[__name__]\n{cell[written.end() :]}'
        else:
            yield cell


def _as_python(cell: str) -> str:
    """IPython turns its own syntax into calls of get_ipython(), which do nothing in the judge."""
    running = "|".join(_RUN_THEIR_CODE)
    cell = re.sub(rf"\A\s*%%(?:{running})\b.*", "", cell)
    cell = re.sub(r"(?m)(^\s*|= *)%time +", r"\1", cell)
    if _compiles(cell):
        return cell
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        return str(TransformerManager().transform_cell(cell)).rstrip()  # type: ignore[no-untyped-call]
    except (SyntaxError, RuntimeError):
        return cell


def _run_as_a_cell(cell: str, working: set[str]) -> str:
    """In Jupyter an error ends only its own cell, so a scratch cell's must not end the file."""
    if not _compiles(cell):
        is_needed = not working.issuperset(_DEFINITION.findall(cell))
        return cell if is_needed else re.sub(r"(?m)^", "# ", cell)
    statements, lines = ast.parse(cell).body, cell.rstrip().split("\n")
    if all(isinstance(each, ast.Expr | ast.Assert) for each in statements):
        for each in statements:
            if isinstance(each, ast.Expr) and not each.col_offset:
                lines[each.lineno - 1] = _GOING_ON + lines[each.lineno - 1]
    return "\n".join(lines)


def _compiles(cell: str) -> bool:
    try:
        compile(_FUTURE.sub("", cell), "<cell>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
