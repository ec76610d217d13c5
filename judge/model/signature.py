"""What a submission is called with and what it returns: a function, or a class with methods."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from judge.model.types import CHAR, NOTHING, STRING, Type, check_type, list_of, size

Case = dict[str, Any]
"""One input, keyed by parameter. Its values are JSON data."""

OPERATIONS, ARGUMENTS = "operations", "arguments"


@dataclass(frozen=True)
class Operation:
    """One of a class's methods, which an input may call in any order."""

    name: str
    parameters: dict[str, Type] = field(default_factory=dict)
    returns: Type = NOTHING
    any_order: bool = False
    any_order_inside: bool = False
    """Whether each list in its answer may be in any order."""

    def __post_init__(self) -> None:
        if self.returns is None:
            object.__setattr__(self, "returns", NOTHING)
        _check_call(self.name, self.parameters, self.returns)
        if self.any_order_inside and not (self.returns.item and self.returns.item.item):
            raise TypeError(f"any_order_inside needs {self.name} to return a list of lists")

    def in_order(self, answer: Any) -> Any:
        """An answer of the right type, sorted wherever its order is free."""
        if self.any_order_inside:
            answer = list(map(sorted, answer))
        return sorted(answer) if self.any_order and self.returns.item else answer

    def agree(self, expected: Any, got: Any) -> bool:
        if got == expected:
            return True
        is_free = (self.any_order or self.any_order_inside) and self.returns.holds(got)
        return is_free and bool(self.in_order(got) == self.in_order(expected))


@dataclass(frozen=True)
class Method:
    """The only method of a class, called once for each element of the input named by `feed`."""

    name: str
    parameter: str
    takes: Type
    feed: str


class MethodCall(NamedTuple):
    method: Operation
    arguments: Sequence[Any]


class Value(NamedTuple):
    """One argument in an input."""

    name: str
    type: Type
    data: Any


@dataclass(frozen=True)
class Signature:
    """A function or, with `method` or `operations`, a class and its constructor's parameters."""

    name: str
    parameters: dict[str, Type] = field(default_factory=dict)
    returns: Type = NOTHING
    method: Method | None = None
    any_order: bool = False
    in_place: str | None = None
    """The parameter that holds the answer after the call. Its type is then `returns`."""
    deepest: int = 30_000
    """How deep a fair solution may recurse."""
    operations: Sequence[Operation] = ()
    any_order_inside: bool = False

    def __post_init__(self) -> None:
        _check_call(self.name, self.parameters, self.returns or NOTHING)
        if self.in_place and self.in_place not in self.parameters:
            raise TypeError(f"in_place must name a parameter, and {self.in_place} is not one")
        if self.returns in (None, NOTHING):
            changed = self.parameters[self.in_place] if self.in_place else NOTHING
            object.__setattr__(self, "returns", changed)
        if not all(isinstance(each, Operation) for each in self.operations):
            raise TypeError("write each operation as Operation(name, parameters, returns)")
        names = [self.function.name, *(method.name for method in self.methods)]
        if self.operations and len(set(names)) < len(names):
            raise TypeError(f"{self.name} and each of its operations need different names")
        if self.operations and (self.method or self.in_place or self.returns != NOTHING):
            raise TypeError("with operations, leave out returns, method and in_place")
        if not self.operations and self.returns == NOTHING:
            raise TypeError(f"give the type that {self.name} returns, or its operations")

    @property
    def is_class(self) -> bool:
        return bool(self.methods)

    @property
    def takes_a_grid(self) -> bool:
        return any(each.is_grid for each in self.parameters.values())

    @cached_property
    def function(self) -> Operation:
        """The call that gives the answer, if it is not a class."""
        orders = self.any_order, self.any_order_inside
        return Operation(self.name, self.parameters, self.returns, *orders)

    @cached_property
    def methods(self) -> Sequence[Operation]:
        """A class's, however they were declared."""
        if only := self.method:
            return [replace(self.function, name=only.name, parameters={only.parameter: only.takes})]
        return self.operations

    @cached_property
    def inputs(self) -> dict[str, Type]:
        """The type of each key of a case. With operations, of the constructor's arguments."""
        if self.method is None:
            return self.parameters
        fed = STRING if self.method.takes == CHAR else list_of(self.method.takes)
        return {**self.parameters, self.method.feed: fed}

    @property
    def keys(self) -> list[str]:
        """Those of a case, in the order in which a worker gets them."""
        return [OPERATIONS, ARGUMENTS] if self.operations else list(self.inputs)

    @property
    def answer(self) -> Type:
        """The type of a whole case's answer, unless it has operations, whose types differ."""
        return list_of(self.returns) if self.method else self.returns

    @cached_property
    def _operation_named(self) -> dict[str, Operation]:
        return {each.name: each for each in (Operation(self.name, self.parameters), *self.methods)}

    def calls(self, case: Case) -> list[MethodCall]:
        """For a class, one for each part of its answer. The first operation is the constructor."""
        if self.method:
            return [MethodCall(self.methods[0], [each]) for each in case[self.method.feed]]
        methods = map(self._operation_named.__getitem__, case[OPERATIONS])
        return list(map(MethodCall, methods, case[ARGUMENTS]))

    def values(self, case: Case) -> list[Value]:
        """Every argument of a well-formed case, with its type."""
        if not self.operations:
            return [Value(name, declared, case[name]) for name, declared in self.inputs.items()]
        return [
            Value(name, declared, data)
            for method, arguments in self.calls(case)
            for (name, declared), data in zip(method.parameters.items(), arguments, strict=True)
        ]

    def with_values(self, case: Case, data: Iterable[Any]) -> Case:
        """The same calls with other arguments, given in the order of `values`."""
        if not self.operations:
            return dict(zip(self.inputs, data, strict=True))
        remaining = iter(data)
        return {**case, ARGUMENTS: [[next(remaining) for _ in old] for old in case[ARGUMENTS]]}

    def size(self, case: Case) -> int:
        """The number of letters, numbers and calls in it."""
        return len(case[OPERATIONS]) + size(case[ARGUMENTS]) if self.operations else size(case)

    def malformation(self, case: Case) -> str | None:
        """Why it does not have the keys and the calls of an input, if it does not."""
        if case.keys() != set(self.keys):
            return f"its keys must be {', '.join(self.keys)}"
        if not self.operations:
            return None
        names, arguments = case[OPERATIONS], case[ARGUMENTS]
        if not list_of(STRING).holds(names) or names[:1] != [self.name] or self.name in names[1:]:
            return f"operations must be a list of names, of which only the first is {self.name}"
        if not isinstance(arguments, list) or len(arguments) != len(names):
            return "arguments must have one list for each operation"
        for name, given in zip(names, arguments, strict=True):
            if name not in self._operation_named:
                return f"{self.name} has no operation {name!r}"
            wanted = self._operation_named[name].parameters
            if not isinstance(given, list) or len(given) != len(wanted):
                return f"the arguments of {name} must be the list [{', '.join(wanted)}]"
        return None

    def objection(self, case: Case) -> str | None:
        """Why it could not be passed to a solution in every language, if it could not."""
        if malformation := self.malformation(case):
            return malformation
        for name, declared, data in self.values(case):
            if objection := declared.objection(data):
                return f"{name} {objection}"
        return None

    def is_an_answer(self, case: Case, got: Any) -> bool:
        """Whether it has the type of one."""
        if not self.operations:
            return self.answer.holds(got)
        calls = self.calls(case)
        return (
            isinstance(got, list)
            and len(got) == len(calls)
            and all(call.method.returns.holds(each) for call, each in zip(calls, got, strict=True))
        )

    def agree(self, case: Case, expected: Any, got: Any) -> bool:
        """Whether two answers of the right type are the same, in whatever order is free."""
        if not self.is_class:
            return self.function.agree(expected, got)
        methods = (call.method for call in self.calls(case))
        return len(got) == len(expected) and all(map(Operation.agree, methods, expected, got))


def _check_call(name: str, parameters: Mapping[str, Type], returns: Type) -> None:
    if not isinstance(parameters, Mapping):
        raise TypeError(f'write the parameters of {name} as a dict, such as {{"word": STRING}}')
    for declared in parameters.values():
        check_type(declared)
    if returns != NOTHING:
        check_type(returns)
    for each in name, *parameters:
        if not (each.isascii() and each.isidentifier()):
            raise TypeError(f"{each!r} is not a name that every language allows")
