"""Reading what a C++ program, its library or the sanitizers wrote as it died."""

import re

from judge.languages.code import counted_frames
from judge.model.program import MEMORY, STACK_OVERFLOW, Frame

_CAUSES = {
    r"stack[- ]overflow": STACK_OVERFLOW,
    r"bad_alloc": MEMORY,
    r"'__(?:n|pos) <=? (?:this->)?size\(\)'|index -?\d+ out of": "an index is out of range",
    r"failed: .*index out of (?:bounds|range)": "an index is out of range",
    r"[Aa]ssertion '?!(?:this->)?empty\(\)": "it took an item from an empty container",
    r"(?:heap|stack|global)-buffer-(?:over|under)flow": "it went outside an array",
    r"use-after-(?:free|return|scope)|double.free": "it used memory that had been freed",
    r"SEGV on unknown address 0x0{8}": "segmentation fault, on following a null pointer",
    r"end of a value-returning function": "a function ended without returning a value",
    r"Sanitizer: SEGV": "segmentation fault",
    r"Sanitizer: FPE": "division by zero",
}
_THROWN = r"instance of '(.*)'(?:\s+what\(\): +(.{,200}))?", r"uncaught exception of type (.{,300})"


def read_cause(words: str) -> str | None:
    for pattern, cause in _CAUSES.items():
        if re.search(pattern, words):
            return cause
    for pattern in _THROWN:
        if thrown := re.search(pattern, words):
            return f"it threw {': '.join(filter(None, thrown.groups()))}"
    asserted = re.search(r"Assertion [`'](.{,200})' failed", words)
    return f"the assertion {asserted[1]} failed" if asserted else None


def read_stack(words: str) -> list[Frame]:
    """Only the first stack: a later one tells where the memory came from."""
    first = re.split(r"(?m)^ +#0 ", words)[1:2]
    frames = re.findall(r"(?m) in (.*?) \S*submission\.cpp:(\d+)", "".join(first))
    return counted_frames((_short(function), line) for function, line in frames)


def _short(function: str) -> str:
    return "a lambda" if "operator()" in function else re.split(r"[(<\[]", function)[0].split()[-1]
