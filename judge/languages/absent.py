"""Leaving an import that is missing out of a compiled file, with the demo and tests that use it."""

import re

from judge.languages.outline import FUNCTIONS, name_of
from judge.languages.parsing import Tree, in_its_place, text_of
from judge.model.program import NoAnswer

_IMPORT = re.compile(
    r"(?:(?:import|using|#\s*include)\s*(?:static\s+)?|(?=.*\"))(?:[\w.]+ +)?"
    r"([\w.*]+|\"[^\"]+\"|<[^>]+>);?\s*(?://.*)?"
)
"""A line that only imports. In a block of Go's, that is a quoted path."""
_NOT_FOUND = re.compile(
    r"(?i)not exist|not be found|not found|no such file|cannot find|not in std|no required module"
)
_NO_LONGER_USED = "and not used"
_MARKED_AS_A_TEST = re.compile(r"\s*(@|\[)\w*(Test|Fact|Theory|Before|After)")


def without_the_import(text: str, grammar: str, refusal: NoAnswer, absent: list[str]) -> str | None:
    """None unless the compiler refused an import. A missing one is added to `absent`."""
    lines = text.split("\n")
    place = refusal.frames[-1].line - 1 if refusal.frames else len(lines)
    imported = _IMPORT.fullmatch("".join(lines[place : place + 1]).strip())
    complaint = refusal.message.partition("\n")[0]
    if imported and _NOT_FOUND.search(complaint):
        absent.append(imported[1].strip('"<>'))
    elif not (imported and absent and _NO_LONGER_USED in complaint):
        return None
    lines[place] = ""
    tree = Tree(grammar, "\n".join(lines))
    never_called = [
        each
        for each in tree.nodes(*FUNCTIONS)
        if name_of(each).lower() == "main" or _MARKED_AS_A_TEST.match(text_of(each))
    ]
    return tree.replacing(in_its_place(each, each) for each in never_called)
