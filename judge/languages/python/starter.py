"""A Python starter, generated from a signature."""

from judge.model.signature import Operation, Signature
from judge.model.types import NOTHING, Type

_NAMES = {"int": "int", "bool": "bool", "char": "str", "string": "str", "void": "None"}


def starter(signature: Signature) -> str:
    if not signature.is_class:
        returns = NOTHING if signature.in_place else signature.returns
        return (
            f"class Solution:\n{_method(Operation(signature.name, signature.parameters, returns))}"
        )
    members = Operation("__init__", signature.parameters), *signature.methods
    return f"class {signature.name}:\n" + "\n".join(map(_method, members))


def _method(method: Operation) -> str:
    listed = "".join(f", {name}: {_annotation(kind)}" for name, kind in method.parameters.items())
    head = f"def {method.name}(self{listed}) -> {_annotation(method.returns)}"
    return f"    {head}:\n        raise NotImplementedError\n"


def _annotation(declared: Type) -> str:
    if declared.is_cell:
        return "tuple[int, int]"
    return f"list[{_annotation(declared.item)}]" if declared.item else _NAMES[declared.kind]
