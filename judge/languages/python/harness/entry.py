"""Finding what to call, in LeetCode's form or the lesson's."""

from __future__ import annotations

from copy import deepcopy
from functools import partial
from itertools import chain
from types import ModuleType
from typing import Any

from .cells import Entry
from .errors import WrongShape
from .values import as_answer, reader_for


def find_entry(module: ModuleType, signature: dict[str, Any], form: dict[str, Any]) -> Entry:
    """`form` is kept up to date with how the submission is called, for a snippet to copy."""
    name = signature["name"]
    if signature["methods"]:
        return _find_class(module, signature, form)
    solution = _member(module, "Solution")
    spelled = _spelling(solution, name) if isinstance(solution, type) else None
    if spelled:
        form["callee"] = f"{_spelling(module, 'Solution')}().{spelled}"
        return lambda arguments, _: _call(
            getattr(_call(solution, [], "Solution"), spelled), arguments, spelled
        )
    function = _member(module, name)
    if function is None:
        raise _missing(
            f"no function or method {name}", solution if isinstance(solution, type) else module
        )
    form["callee"] = _spelling(module, name)
    for place, declared in enumerate(signature["parameters"].values()):
        if _is_board(declared):
            return _BoardFunction(function, name, place, form)
    return lambda arguments, _: _call(function, arguments, name)


def _find_class(module: ModuleType, signature: dict[str, Any], form: dict[str, Any]) -> Entry:
    name, methods = signature["name"], signature["methods"]
    form["callee"] = _class_with(methods, module, _spelling(module, name))
    if form["callee"] is None:
        raise _missing(f"no class {name}", module)
    owner = getattr(module, form["callee"])
    form["methods"] = [_spelling(owner, method["name"]) or method["name"] for method in methods]

    def bound(instance: object, method: dict[str, Any]) -> Any:
        found = _member(instance, method["name"])
        if found is None:
            raise _missing(f"no method {method['name']} in {form['callee']}", owner)
        return found

    def feed(arguments: list[Any], _: list[Any]) -> Any:
        *constructed_with, fed = arguments
        (method,) = methods
        answers = map(bound(_call(owner, constructed_with, name), method), fed)
        if method["returns"]["item"]:  # A later call may change the list that this one returned.
            answers = map(partial(as_answer, call=method), answers)
        return _call(lambda: list(answers), [], method["name"], layers=1)

    def operate(arguments: list[Any], _: list[Any]) -> Any:
        (_, *names), (constructed_with, *given) = arguments
        instance = _call(owner, constructed_with, name)
        table = {each["name"]: (bound(instance, each), reader_for(each)) for each in methods}
        answers = [None]
        for called, values in zip(names, given, strict=True):
            function, read = table[called]
            answers.append(read(_call(function, values, called)))
        return answers

    return operate if signature["operations"] else feed


def _class_with(methods: list[dict[str, Any]], module: ModuleType, named: str | None) -> str | None:
    """The one that is named as asked or, if that lacks the methods, the last that no other uses."""
    counts = {
        name: sum(bool(_spelling(value, each["name"])) for each in methods)
        for name, value in vars(module).items()
        if isinstance(value, type)
    }
    fitting = [name for name, count in counts.items() if count == len(methods)]
    if named in fitting or not fitting:  # With most of them, the report can say which it lacks.
        return named or next((name for name in counts if 2 * counts[name] > len(methods)), None)
    used = {
        word
        for name in fitting
        for member in vars(getattr(module, name)).values()
        for word in getattr(getattr(member, "__code__", None), "co_names", ())
        if word != name
    }
    return ([name for name in fitting if name not in used] or fitting)[-1]


def _is_board(declared: dict[str, Any]) -> bool:
    row = declared["item"]
    return bool(row and row["item"] and row["item"]["kind"] == "char")


class _BoardFunction:
    """A free function, whose board is a list of lists or, as in the lesson, a list of strings.

    The parameter's annotation or name says which. That is a guess, so the first error that the
    wrong form would cause earns one try with the other, which is kept if it fits.
    """

    def __init__(self, function: Any, name: str, place: int, form: dict[str, Any]) -> None:
        self._function, self._name, self._place = function, name, place
        self._form, self._settled = form, False
        code = getattr(function, "__code__", None)
        parameter = "".join(code.co_varnames[place : place + 1]) if code else ""
        annotation = str(getattr(function, "__annotations__", {}).get(parameter, ""))
        self._form["rows"] = (
            annotation.count("[") == 1 if "[" in annotation else parameter == "rows"
        )

    def __call__(self, arguments: list[Any], originals: list[Any]) -> Any:
        try:
            return self._call_with(arguments, originals, self._form["rows"])
        except (TypeError, AttributeError) as error:
            if self._settled:
                raise
            first_error = error
        arguments[:] = deepcopy(originals)
        self._form["rows"], self._settled = not self._form["rows"], True
        try:
            return self._call_with(arguments, originals, self._form["rows"])
        except (TypeError, AttributeError):
            self._form["rows"], self._settled = not self._form["rows"], False
            raise first_error from None

    def _call_with(self, arguments: list[Any], originals: list[Any], as_rows: bool) -> Any:
        if not as_rows:
            return _call(self._function, arguments, self._name)
        given = list(arguments)
        rows = given[self._place] = list(map("".join, originals[self._place]))
        answer = _call(self._function, given, self._name)
        if rows != list(map("".join, originals[self._place])):
            arguments[self._place] = [list(row) if isinstance(row, str) else row for row in rows]
        return answer


def _call(function: Any, arguments: list[Any], name: str, layers: int = 0) -> Any:
    """`layers` counts the harness's own frames between this one and the submission's."""
    try:
        return function(*arguments)
    except TypeError as error:
        traceback = error.__traceback__
        for _ in range(layers + 1):
            traceback = traceback and traceback.tb_next
        if traceback:
            raise
        raise WrongShape(f"{name} cannot be called as the problem requires: {error}.") from None


def plain_name(name: str) -> str:
    return name.replace("_", "").lower()


def _spelling(owner: object, name: str) -> str | None:
    """How the owner spells this name: findWords, find_words and FindWords are all one."""
    others = (other for other in dir(owner) if plain_name(other) == plain_name(name))
    for other in chain([name], others):
        if not other.startswith("_") and callable(getattr(owner, other, None)):
            return other
    return None


def _member(owner: object, name: str) -> Any:
    spelled = _spelling(owner, name)
    return getattr(owner, spelled) if spelled else None


def _missing(what: str, searched: object) -> WrongShape:
    defined = [
        name
        for name, value in vars(searched).items()
        if not name.startswith("_") and getattr(value, "__module__", None) == "solution"
    ]
    found = f", only {', '.join(defined[:6])}" if defined else ""
    return WrongShape(f"The file has {what}{found}.")
