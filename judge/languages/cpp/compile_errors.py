"""Reading what g++, clang or the linker said of a file that did not build."""

import re

from judge.languages.code import missing
from judge.languages.compiling import compile_error
from judge.model.signature import Signature

_PLACE = r"^submission\.cpp:(?P<line>\d+):\d+: +"
_MESSAGE = r"error: (?P<message>.*)"
_THE_FILES_OWN = (
    rf"{_PLACE}(?:fatal )?{_MESSAGE}",
    # A template's error is reported inside the library. g++ first gives the line that called for
    # it, and clang gives it in a note afterwards.
    rf"{_PLACE}required from[\s\S]*?{_MESSAGE}",
    rf"{_MESSAGE}\n(?:(?!.*error: ).*\n)*?{_PLACE}note: (?:in |while )",
    # An open brace is noticed only after the generated call.
    r"error: (?P<message>.*at end of input)",
    rf"error: (?P<message>expected '}}')\n{_PLACE}note: to match",
)
_OURS = r"call\.cpp|kata_whole|harness\.hpp|bits/"
_IN_A_COMPANION = rf"^(?:\./)*(?P<message>(?!{_OURS})\w[^:\n]*:\d+:\d+: .*error: .*)"


def fault_in(output: str, signature: Signature) -> Exception:
    first = re.search(r"(?m)^.*error: .*", output)
    if first and not first[0].startswith("submission.cpp") and re.match(_IN_A_COMPANION, first[0]):
        return compile_error(output, _IN_A_COMPANION)
    for pattern in _THE_FILES_OWN:
        if re.search(pattern, output, re.MULTILINE):
            return compile_error(output, pattern)
    if "call.cpp" in output:
        return missing(signature)
    return compile_error(
        output, r"(?P<message>(?:undefined reference|Undefined symbols|relocation).*)"
    )
