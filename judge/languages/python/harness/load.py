"""Compiling a submission and running its top-level code."""

from __future__ import annotations

import builtins
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from types import CodeType, ModuleType
from typing import Any

from .absent import passing_over_imports
from .cells import Entry, taking_cells
from .entry import find_entry, plain_name
from .errors import FILE_NAME, DoesNotCompile, ReadsInput, WrongShape, entries_of
from .offered import offered_names
from .python_2 import modernised, old_names_in


def load_entry(
    source: str,
    signature: dict[str, Any],
    form: dict[str, Any],
    file_name: str = FILE_NAME,
    recompile: Callable[[str], CodeType] | None = None,
) -> Entry:
    source, code = _compile(source, file_name)
    with _quietly():
        code = recompile(source) if recompile else code
    if old_names := old_names_in(source):
        code, form["python_2"] = modernised(code, old_names), old_names
    absent: list[str] = []
    module = _run(code, source, signature, _offered_quietly(source), absent)
    if absent:
        form["missing_imports"] = absent
    entry = find_entry(module, signature, form)
    return taking_cells(entry, signature, source, form)


def load_variant(source: str, original: str, signature: dict[str, Any]) -> Entry:
    """It is given the names that the original needs, since finding them costs as much again."""
    source, code = _compile_variant(source)
    entry = find_entry(_run(code, source, signature, _offered_to(original), []), signature, {})
    return taking_cells(entry, signature, source, {})


@lru_cache(maxsize=256)
def _compile_variant(source: str) -> tuple[str, CodeType]:
    source, code = _compile(source, FILE_NAME)
    old_names = old_names_in(source)
    return source, modernised(code, old_names) if old_names else code


@cache
def _offered_to(original: str) -> dict[str, Any]:
    return _offered_quietly(_compile(original, FILE_NAME)[0])


def _offered_quietly(source: str) -> dict[str, Any]:
    with _quietly():
        return offered_names(source)


def _run(
    code: CodeType,
    source: str,
    signature: dict[str, Any],
    offered: dict[str, Any],
    absent: list[str],
) -> ModuleType:
    # Not "__main__", so a demo under the usual guard is left alone.
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = "solution.py"
    vars(module).update(offered)
    try:
        with (
            _keeping_each_solution(module, source, signature),
            passing_over_imports(vars(module), source, absent),
        ):
            exec(code, vars(module))
    except (SystemExit, ReadsInput) as stop:
        if not _only_ends_a_demo(stop, code, module, signature):
            raise
    except Exception as error:
        # The tests will meet a fault in a call too, on an input that the report can show.
        is_told_elsewhere = _is_inside_a_call(error, signature) or type(error) is AssertionError
        may_be_ignored = is_told_elsewhere or absent
        if not (may_be_ignored and _only_ends_a_demo(error, code, module, signature)):
            raise
    return module


@contextmanager
def _keeping_each_solution(
    module: ModuleType, source: str, signature: dict[str, Any]
) -> Iterator[None]:
    """A file that answers two problems may have a `class Solution` for each."""
    if source.count("class Solution") < 2:
        yield
        return
    build, made = builtins.__build_class__, list[type]()

    def noting(*arguments: Any, **options: Any) -> Any:
        made.append(build(*arguments, **options))
        return made[-1]

    builtins.__build_class__ = noting
    try:
        yield
    finally:
        builtins.__build_class__ = build
        for each in (each for each in made if getattr(each, "__name__", "") == "Solution"):
            if plain_name(signature["name"]) in map(plain_name, dir(each)):
                vars(module)["Solution"] = each


def _is_inside_a_call(error: Exception, signature: dict[str, Any]) -> bool:
    names = [signature["name"]]
    if signature["methods"]:
        names += ["__init__", *(each["name"] for each in signature["methods"])]
    running = (each.tb_frame.f_code.co_name for each in entries_of(error.__traceback__))
    return not set(map(plain_name, names)).isdisjoint(map(plain_name, running))


def _compile(source: str, file_name: str) -> tuple[str, CodeType]:
    """With the text that compiled, since a paste may be indented as a whole."""
    if "\0" in source:
        raise DoesNotCompile("The file holds null bytes, so it is not Python source text.")
    try:
        return _compile_quietly(source, file_name)
    except SyntaxError as error:
        complaint = error
    except (ValueError, RecursionError, MemoryError) as error:
        raise DoesNotCompile(f"Python cannot compile the file: {error!r}") from None

    import textwrap

    try:
        return _compile_quietly(textwrap.dedent(source), file_name)
    except SyntaxError as error:
        complaint = error
    said = f"{type(complaint).__name__}: {complaint.msg}"
    if "Missing parentheses in call to 'print'" in said:
        said = "It uses Python 2's print statement, and the judge runs Python 3: write print(...)."
    raise DoesNotCompile(said, complaint.lineno)


def _compile_quietly(source: str, file_name: str) -> tuple[str, CodeType]:
    with _quietly():
        return source, compile(source, file_name, "exec", dont_inherit=True)


@contextmanager
def _quietly() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _only_ends_a_demo(
    stop: BaseException, code: CodeType, module: ModuleType, signature: dict[str, Any]
) -> bool:
    """Whether a clean exit, a prompt or a crash came after everything had been defined."""
    if isinstance(stop, SystemExit) and stop.code:
        return False
    assert stop.__traceback__ and stop.__traceback__.tb_next
    line = stop.__traceback__.tb_next.tb_lineno
    if any(part.co_firstlineno > line and part.co_name.isidentifier() for part in _nested(code)):
        return False
    try:
        find_entry(module, signature, {})
    except WrongShape:
        return False
    return True
