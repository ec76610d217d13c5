"""Which compiler builds a file. LeetCode's is clang 19, which takes some code that g++ refuses."""

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.languages.toolchains import for_this_system, locate
from judge.model.errors import CannotJudge, unsupported
from judge.model.program import Tool

COMPILER = Tool(
    ["g++", "clang++"],
    "-dumpversion",
    least=(10,),
    install={
        "linux": "sudo apt install g++",
        "darwin": "xcode-select --install",
        "win32": "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    },
)

_GET_CLANG = {
    "linux": "sudo apt install clang-19 libc++-19-dev",
    "darwin": "brew install llvm",
    "win32": "winget install LLVM.LLVM",
}
_CLANGS = *(f"clang++-{release}" for release in range(30, 17, -1)), "clang++"
_NEW_IN_THE_LIBRARY = (
    "print|println|format|flat_map|flat_set|mdspan|generator|expected|unreachable|to_underlying"
)
_NEW_IN_RANGES = (
    r"to|contains\w*|fold_\w+|starts_with|ends_with|find_last\w*|iota|zip\w*|enumerate|pairwise\w*|"
    r"adjacent\w*|cartesian_product|chunk\w*|slide|stride|repeat|join_with"
)
_BEYOND_THE_COMPILER = {
    r"sorry, unimplemented: capture of variably": (
        "a lambda that captures an array whose size is not a constant, which only clang takes; "
        "use a vector, or"
    ),
    r"error: (expected identifier before 'this'|explicit object)": (
        "C++23's `this` parameter, which this compiler lacks; pass the lambda to itself, or"
    ),
    r"sorry, unimplemented|internal compiler error": "code that this compiler cannot build; so",
    rf"error: .*'({_NEW_IN_THE_LIBRARY})' (was not declared|is not a member of 'std'|in namespace)"
    rf"|error: .*'({_NEW_IN_RANGES})' (is not a member of|in namespace) 'std::(ranges|views)"
    rf"|error: <?'?({_NEW_IN_THE_LIBRARY})'?(: No such file| file not found)"
    r"|error: .*std::.*member named '(append|insert|assign|prepend|push)_range'": (
        "a part of C++23's library that this compiler lacks; do without it, or"
    ),
}
_PLAIN_SLIP = r"error: (.*was not declared in this scope|expected .*';'|.*has no member named)"


class Compiler(NamedTuple):
    path: Path
    flags: Sequence[str] = ()


def usual() -> Compiler:
    return Compiler(locate(COMPILER))


def others(errors: str, only_if_likely: bool) -> Iterator[Compiler]:
    """Those that may take a file of which the usual one gave these errors."""
    if not errors:
        return
    clang = next(filter(None, map(shutil.which, _CLANGS)), None)
    is_likely = unsupported_feature(errors) is not None
    if clang and (is_likely or not (only_if_likely or re.search(_PLAIN_SLIP, _first(errors)))):
        if not usual().path.samefile(clang):
            yield Compiler(Path(clang).absolute())
        if is_likely:
            yield Compiler(Path(clang).absolute(), ["-stdlib=libc++"])


def unsupported_feature(errors: str) -> CannotJudge | None:
    first = _first(errors)
    for pattern, what in _BEYOND_THE_COMPILER.items():
        if re.search(pattern, first):
            return unsupported(
                first_line(errors), f"{what} get clang: {for_this_system(_GET_CLANG)}"
            )
    return None


def first_line(errors: str) -> int | None:
    found = re.search(r"submission\.cpp:(\d+):\d+: +(?!note|warning)", errors)
    return int(found[1]) if found else None


def _first(errors: str) -> str:
    found = re.search(r"((internal compiler )?error: |sorry, ).*", errors)
    return found[0] if found else errors
