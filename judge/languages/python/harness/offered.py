"""The names that LeetCode lets a solution use without importing them."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from symtable import SymbolTable, symtable
from types import ModuleType
from typing import Any

# Where two define a name the first wins: Counter is collections' class, not typing's alias.
_OPENED = "collections itertools functools heapq bisect math operator typing copy string"
_OPENED_LAST = "sys io json re datetime random statistics sortedcontainers"
"""Slow to import, and so tried only for a name that the file does not define."""
_OF_PYTHON_2 = {"xrange": range, "unicode": str, "basestring": str, "long": int, "unichr": chr}


class _CallableModule(ModuleType):
    """`bisect` and `copy` each name a module and a function, and pastes use both meanings."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **options)


class _Shell:
    """Stands for IPython, whose shell commands and magics the judge does not run."""

    def __getattr__(self, name: str) -> Any:
        return lambda *_, **__: []


class OnePackage:
    """Finds this package among the judge's own, and leaves the others out of reach."""

    def __init__(self, name: str, folder: str) -> None:
        self._name, self._folder = name, folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [self._folder]) if name == self._name else None


def offered_names(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {**_OF_PYTHON_2, "exit": sys.exit, "quit": sys.exit}
    names |= {"display": print, "get_ipython": _Shell}  # A notebook has these.
    table = symtable(source, "", "exec")
    wanted = set(_globals_read(table)).difference(names, vars(builtins))
    for name in wanted.intersection(f"{_OPENED} {_OPENED_LAST} array".split()):
        names[name] = module = import_module(name)
        if callable(getattr(module, name, None)):
            module.__class__ = _CallableModule
    names |= _found_in(_OPENED, wanted.difference(names))
    defined = (s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported())
    return names | _found_in(_OPENED_LAST, wanted.difference(names, defined))


def _found_in(homes: str, wanted: set[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for home in homes.split():
        if wanted := wanted.difference(found):
            with suppress(ModuleNotFoundError):
                module = import_module(home)
                public = wanted.intersection(getattr(module, "__all__", vars(module)))
                found |= {name: getattr(module, name) for name in public}
    return found


def _globals_read(module: SymbolTable) -> Iterator[str]:
    scopes = [module]
    for scope in scopes:
        scopes += scope.get_children()
        used = (s for s in scope.get_symbols() if s.is_referenced() and s.get_name()[0] != "_")
        yield from (s.get_name() for s in used if s.is_global() or not scope.is_optimized())
