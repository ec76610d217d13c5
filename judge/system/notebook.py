"""The code in a Jupyter notebook, as one file that does what running its cells in order does."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from textwrap import dedent, indent
from typing import NamedTuple

from judge.model.program import Place

_LINE_END = re.compile(r"\r\n|\r|\n")
_RUN_THEIR_CODE = "time", "capture", "prun", "debug"
"""The magics after which the code's names are there for the next cell."""
_WRITING = re.compile(r"%%(?:writefile|file)\b.*?(\w+)\.py\s*\n")
_FUTURE = re.compile(r"(?m)^from __future__ import [\w, ]+$")
_DEFINITION = re.compile(r"(?m)^(?:async )?(?:def|class) (\w+)")
_GOING_ON = "try:\n{}\nexcept AssertionError:\n    raise\nexcept Exception:\n    pass"
"""An assertion is left to the judge, which makes a note of it."""
_DEFINING = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom


class _Cell(NamedTuple):
    number: int
    text: str
    has_failed: bool
    """Whether it was saved with an error in its output."""


def code_in(notebook: str) -> tuple[str, tuple[Place, ...]]:
    """With the place of each line. Raises ValueError if it is no notebook of Python's."""
    cells = _code_cells(notebook)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about the learner's code, and not the judge's.
        texts = _runnable(cells)
    code = "\n\n".join(texts) + "\n"
    places: list[Place] = []
    for cell, text in zip(cells, texts, strict=True):
        places += _places(cell, f"{text}\n")
    # A cell may begin with a `from __future__` import, and a file may have one only at its top.
    futures = {
        each[0]: places[code.count("\n", 0, each.start())] for each in _FUTURE.finditer(code)
    }
    top = "".join(f"{each}\n" for each in futures)
    return top + _FUTURE.sub("", code), (*futures.values(), *places)


def _code_cells(notebook: str) -> list[_Cell]:
    try:
        whole = json.loads(notebook)
        cells = []
        for number, cell in enumerate(whole["cells"], 1):
            if cell["cell_type"] == "code":
                outputs = [output["output_type"] for output in cell.get("outputs", ())]
                cells.append(_Cell(number, "".join(cell["source"]), "error" in outputs))
        language = whole.get("metadata", {}).get("kernelspec", {}).get("language") or "python"
    except (AttributeError, ValueError, TypeError, KeyError, RecursionError):
        raise ValueError("it is damaged, or is not a Jupyter notebook") from None
    if "python" not in str(language).lower():
        raise ValueError(f"it is a notebook in {language}, and only those in Python are judged")
    return cells


def _runnable(cells: Sequence[_Cell]) -> list[str]:
    """The text of each cell, changed so that they can run one after another."""
    texts = [dedent(cell.text).strip("\n") for cell in cells]
    texts = [_as_python(each) for each in _with_written_files(texts)]
    defined = [_DEFINITION.findall(each) if _compiles(each) else [] for each in texts]
    for index, text in enumerate(texts):
        if not _compiles(text):
            is_needed = {*_DEFINITION.findall(text)}.difference(*defined[index:])
            texts[index] = text if is_needed else _commented(text)
        elif cells[index].has_failed:
            texts[index] = _without_demos(text, set().union(*defined))
    return [_as_scratch(each) if _compiles(each) else each for each in texts]


def _places(cell: _Cell, text: str) -> Iterator[Place]:
    """For each line of the cell's runnable text. One that was added takes a neighbour's place."""
    written = [line.strip() for line in _LINE_END.split(cell.text)]
    runnable = [line.strip() for line in _LINE_END.split(text)]
    for _, start, _, new_start, new_end in SequenceMatcher(None, written, runnable).get_opcodes():
        for offset in range(new_end - new_start):
            yield Place(cell.number, min(start + offset + 1, len(written)))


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
