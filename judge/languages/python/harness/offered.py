"""The names that LeetCode lets a solution use without importing them."""

from __future__ import annotations

import builtins
import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

# Where two define a name the later wins: Counter is collections' class, not typing's alias.
_OPENED = "typing string operator math copy bisect heapq functools itertools collections"
_ON_DEMAND = "datetime io json random re statistics sys"


class _CallableModule(ModuleType):
    """`bisect` and `copy` each name a module and a function, and pastes use both meanings."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **options)


def offered_names(mentioned: set[str]) -> dict[str, Any]:
    """`mentioned` are the names in the submission, so that unused modules are not imported."""
    names = {name: getattr(_homes()[name], name) for name in mentioned.intersection(_homes())}
    for name in mentioned.intersection(f"{_OPENED} {_ON_DEMAND}".split()):
        module = import_module(name)
        if name in names:
            module.__class__ = _CallableModule
        names[name] = module
    names = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    return {**names, "xrange": range, "exit": sys.exit, "quit": sys.exit}


@cache
def _homes() -> dict[str, ModuleType]:
    return {
        name: module
        for module in map(import_module, _OPENED.split())
        for name in getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
    }
