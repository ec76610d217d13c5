"""A Python starter, generated from a signature."""

from judge.languages.code import starters_methods
from judge.model.signature import Operation, Signature
from judge.model.types import Type

_NAMES = {"int": "int", "bool": "bool", "char": "str", "string": "str", "void": "None"}


def starter(signature: Signature) -> str:
    owner, methods = "Solution", starters_methods(signature)
    if signature.is_class:
        owner, methods = signature.name, [Operation("__init__", signature.parameters), *methods]
    return f"class {owner}:\n" + "\n".join(map(_method, methods))


def _method(method: Operation) -> str:
    listed = "".join(f", {name}: {_annotation(kind)}" for name, kind in method.parameters.items())
    head = f"def {method.name}(self{listed}) -> {_annotation(method.returns)}"
    return f"    {head}:\n        raise NotImplementedError\n"


def _annotation(declared: Type) -> str:
    if declared.is_cell:
        return "tuple[int, int]"
    return f"list[{_annotation(declared.item)}]" if declared.item else _NAMES[declared.kind]
