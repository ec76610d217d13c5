"""A Python starter, generated from a signature."""

from collections.abc import Mapping

from judge.model.signature import Signature, Type

_NAMES = {"int": "int", "bool": "bool", "char": "str", "string": "str"}


def starter(signature: Signature) -> str:
    returns = "None" if signature.in_place else _annotation(signature.returns)
    if signature.method is None:
        return f"class Solution:\n{_method(signature.name, signature.parameters, returns)}"
    method = signature.method
    return (
        f"class {signature.name}:\n"
        f"{_method('__init__', signature.parameters, 'None')}\n"
        f"{_method(method.name, {method.parameter: method.takes}, returns)}"
    )


def _method(name: str, parameters: Mapping[str, Type], returns: str) -> str:
    listed = ", ".join(f"{name}: {_annotation(kind)}" for name, kind in parameters.items())
    return f"    def {name}(self, {listed}) -> {returns}:\n        raise NotImplementedError\n"


def _annotation(declared: Type) -> str:
    if declared.is_cell:
        return "tuple[int, int]"
    return f"list[{_annotation(declared.item)}]" if declared.item else _NAMES[declared.kind]
