"""The code in a Jupyter notebook, as one file that does what running its cells in order does."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from textwrap import dedent, indent

_RUN_THEIR_CODE = "time", "capture", "prun", "debug"
"""The magics after which the code's names are there for the next cell."""
_WRITING = re.compile(r"%%(?:writefile|file)\b.*?(\w+)\.py\s*\n")
_FUTURE = re.compile(r"(?m)^from __future__ import [\w, ]+$")
_DEFINITION = re.compile(r"(?m)^(?:async )?(?:def|class) (\w+)")
_GOING_ON = "try:\n{}\nexcept AssertionError:\n    raise\nexcept Exception:\n    pass"
"""An assertion is left to the judge, which makes a note of it."""
_DEFINING = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom


def code_in(notebook: str) -> str:
    """Raises ValueError if it is no notebook of Python's."""
    try:
        whole = json.loads(notebook)
        cells = [each for each in whole["cells"] if each["cell_type"] == "code"]
        texts = [dedent("".join(each["source"])).strip("\n") for each in cells]
        outputs = [[output["output_type"] for output in each.get("outputs", ())] for each in cells]
        language = whole.get("metadata", {}).get("kernelspec", {}).get("language") or "python"
    except (AttributeError, ValueError, TypeError, KeyError, RecursionError):
        raise ValueError("it is damaged, or is not a Jupyter notebook") from None
    if "python" not in str(language).lower():
        raise ValueError(f"it is a notebook in {language}, and only those in Python are judged")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about the learner's code, and not the judge's.
        texts = [_as_python(each) for each in _with_written_files(texts)]
        defined = [_DEFINITION.findall(each) if _compiles(each) else [] for each in texts]
        for place, text in enumerate(texts):
            if not _compiles(text):
                is_needed = {*_DEFINITION.findall(text)}.difference(*defined[place:])
                texts[place] = text if is_needed else _commented(text)
            elif "error" in outputs[place]:
                texts[place] = _without_demos(text, set().union(*defined))
        code = "\n\n".join(_as_scratch(each) if _compiles(each) else each for each in texts) + "\n"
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


def _without_demos(cell: str, defined: set[str]) -> str:
    """The cell was saved with an error, such as an interrupted run of an abandoned solution."""
    lines = cell.split("\n")
    for statement in ast.parse(cell).body:
        names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        if not isinstance(statement, _DEFINING) and names & defined:
            own = slice(statement.lineno - 1, statement.end_lineno)
            lines[own] = map(_commented, lines[own])
            if isinstance(statement, ast.Assign):
                defined |= {each.id for each in statement.targets if isinstance(each, ast.Name)}
    return "\n".join(lines)


def _as_scratch(cell: str) -> str:
    """In Jupyter an error ends only its own cell, so a scratch cell's must not end the file."""
    nodes = list(ast.walk(ast.parse(cell)))
    may_fail = any(isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load) for n in nodes)
    has_long_text = any(isinstance(n, ast.Constant) and n.lineno != n.end_lineno for n in nodes)
    if not may_fail or has_long_text or any(isinstance(each, _DEFINING) for each in nodes):
        return cell.rstrip()
    return _GOING_ON.format(indent(cell.rstrip(), "    "))


def _commented(text: str) -> str:
    return re.sub(r"(?m)^", "# ", text)


def _compiles(cell: str) -> bool:
    try:
        compile(_FUTURE.sub("", cell), "<cell>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
