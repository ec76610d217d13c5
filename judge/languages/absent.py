"""Leaving an import that is missing out of a compiled file, with the demo and tests that use it."""

import re

from judge.languages.outline import FUNCTIONS, name_of
from judge.languages.parsing import Tree, in_its_place, text_of
from judge.model.program import NoAnswer

_IMPORTS = "import_declaration", "import_spec", "preproc_include", "using_directive"
_NOT_FOUND = re.compile(
    r"(?i)not exist|not be found|not found|no such file|cannot find|not in std|no required module"
)
_NO_LONGER_USED = "and not used"
_MARKED_AS_A_TEST = re.compile(r"\s*(@|\[)\w*(Test|Fact|Theory|Before|After)")


def without_the_import(text: str, grammar: str, refusal: NoAnswer, absent: list[str]) -> str | None:
    """None unless the compiler refused an import. A missing one is added to `absent`."""
    tree, errors = Tree(grammar, text), refusal.message.partition("\n")[0]
    row = refusal.frames[-1].line - 1 if refusal.frames else -1
    # The outermost that takes one line, since Go's may be in a block.
    imports = (each for each in tree.nodes(*_IMPORTS) if "\n" not in text_of(each).strip())
    imported = next((each for each in imports if each.start_point[0] == row), None)
    if imported and _NOT_FOUND.search(errors):
        absent.append(text_of(imported).split()[-1].removeprefix("#include").strip('"<>;)'))
    elif not (imported and absent and _NO_LONGER_USED in errors):
        return None
    never_called = [
        each
        for each in tree.nodes(*FUNCTIONS)
        if name_of(each).lower() == "main" or _MARKED_AS_A_TEST.match(text_of(each))
    ]
    return tree.replacing(in_its_place(each, each) for each in [imported, *never_called])
