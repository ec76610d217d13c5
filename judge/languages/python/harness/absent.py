"""An import that is missing fails only when something needs it."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn


class _Absent:
    """Stands for the module and for all in it. As the file loads, it can be called to no effect."""

    def __init__(self, name: str, loading: list[bool]) -> None:
        vars(self).update(_kata_name=name, _kata_loading=loading, __all__=[])

    def _fail(self, *_: object) -> NoReturn:
        raise ModuleNotFoundError(f"No module named {self._kata_name!r}")

    def __call__(self, *_: object, **__: object) -> _Absent:
        if not self._kata_loading:
            self._fail()
        return self

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self()

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        return ()

    __getitem__ = __or__ = __ror__ = __enter__ = __exit__ = __call__
    __iter__ = __bool__ = __len__ = __index__ = __lt__ = __gt__ = __le__ = __ge__ = _fail


@contextmanager
def passing_over_imports(names: dict[str, Any], source: str, absent: list[str]) -> Iterator[None]:
    """For the code whose globals are `names`. Each module that it lacks is added to `absent`."""
    usual, loading = builtins.__import__, [True]

    def importing(name: str, importer: Any = None, *more: Any, **options: Any) -> Any:
        try:
            return usual(name, importer, *more, **options)
        except ModuleNotFoundError as error:
            is_the_module = f"{name}.".startswith(f"{error.name}.")
            if importer is not names or not is_the_module or _is_caught(name, source):
                raise
        absent.append(name)
        return _Absent(name, loading)

    builtins.__import__ = importing  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.__import__ = usual
        loading.clear()


def _is_caught(module: str, source: str) -> bool:
    """Then the file has a plan of its own."""
    import ast

    guards = (each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Try | ast.With))
    return any(
        module == (node.name if isinstance(node, ast.alias) else getattr(node, "module", None))
        for guard in guards
        for statement in guard.body
        for node in ast.walk(statement)
    )
