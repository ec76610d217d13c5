"""A sum that outgrows its type, or the modulus."""

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import LARGE, Editor, Edits, edit
from judge.diagnosis.repair.writing import grouped, replace
from judge.languages import complaints
from judge.languages.parsing import text_of
from judge.model.repair import Concern


def widths(editor: Editor) -> Edits:
    """Sums that outgrow their type, or the modulus."""
    code = editor.code
    modulus = next((str(each) for each in editor.constants.numbers if each >= LARGE), None)
    if not modulus:
        return
    named = (
        b.target for b in code.bindings if text_of(b.value)[0].isdigit() and text_of(b.value)[3:]
    )
    modulus = next(map(text_of, named), modulus)
    unreduced = "lets a count grow without applying the modulus"
    sums = [
        b.value for b in code.bindings if b.operator.type == "=" and not shapes.number_in(b.value)
    ]
    for node in *sums, *filter(None, map(shapes.returned, code.statements)):
        change = replace(node, f"{grouped(node)} % {modulus}")
        yield edit(node, unreduced, 2 if node in sums else 1.5, change, concern=Concern.MODULUS)
    wide = editor.dialect.wide_cast
    concern = Concern.WIDTH if wide else Concern.MODULUS
    for binding in code.bindings:
        if binding.operator.type == "+=":
            target = text_of(binding.target)
            text = f"{target} = ({target} + {text_of(binding.value)}) % {modulus}"
            yield edit(binding.node, unreduced, 2.2, replace(binding.node, text), concern=concern)
    for variable in editor.scope.variables if wide else ():
        declaration = next(
            n
            for n in shapes.ancestors(variable.name)
            if n.child_by_field_name("type") or not n.parent
        )
        if variable.type == "int" and (declared := declaration.child_by_field_name("type")):
            change = replace(declared, wide[1 : wide.index(")")])
            yield edit(declared, complaints.TOO_NARROW, 1.5, change, concern=Concern.WIDTH)


KINDS = (widths,)
