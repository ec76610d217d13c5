"""C++20: the submission and a generated call, compiled against a precompiled harness."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from judge.languages.code import snippet_of
from judge.languages.compiling import build_ours, cached, run_compiler, texts
from judge.languages.cpp.compile_errors import fault_in
from judge.languages.cpp.crashes import read_cause, read_stack
from judge.languages.cpp.entry import entry_point
from judge.languages.cpp.syntax import starter, statement
from judge.languages.parsing import Tree
from judge.languages.toolchains import identity, locate, version
from judge.model.program import Language, Program, Source, Tool
from judge.model.signature import Signature
from judge.system.disk import write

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

GRAMMAR = "tree_sitter_cpp:language"

# With the assertions an index out of range is a crash, where it would be an answer by luck.
_COMMON = "-std=c++20", "-pthread", "-w", "-D_GLIBCXX_ASSERTIONS"
_FAST = "-O2", "-pipe", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
QUICK = "-O0", "-pipe", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
_DEBUG = (
    "-O0",
    "-g1",
    "-DKATA_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    "-fsanitize=address,return,bounds",
    "-fno-sanitize-recover=all",
)
_SANITIZER = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
# Both keep the source out of complaints. Clang's header must also outlive its draft folder.
_FOR_GCC = "-fno-diagnostics-show-caret"
_FOR_CLANG = (
    "-fno-caret-diagnostics -ferror-limit=0 -fpch-instantiate-templates "
    "-Xclang -fmodules-embed-all-files"
)


def prepare(
    source: Source, signature: Signature, folder: Path, flags: Sequence[str] = _FAST
) -> Program:
    ours = texts(Path(__file__).parent, "harness.hpp", "harness.cpp", "bits/stdc++.h")
    text, located = source.text, locate(COMPILER)
    compiler = [str(located), *_COMMON, *flags]
    debug = flags is _DEBUG
    call = entry_point(Tree(GRAMMAR, text), signature)

    def build_harness(draft: Path) -> None:
        version(COMPILER)
        write(draft, {**ours, "dialect.rsp": _dialect(located, draft)})
        here = [*compiler, "@dialect.rsp", "-I."]
        build_ours([*here, "-x", "c++-header", "harness.hpp", "-o", "harness.hpp.gch"], draft)
        # Its debugging data would overlap the submission's, and the sanitizer would lose lines.
        build_ours([*here, "-include", "harness.hpp", "-g0", "-c", "harness.cpp"], draft)

    def compile_with(draft: Path, opening: str) -> str | None:
        parts = [opening, '#line 1 "submission.cpp"', text, "", '#line 1 "call.cpp"', call]
        write(draft, {"whole.cpp": "\n".join(parts)})
        given = f"@{harness / 'dialect.rsp'}", f"-I{harness}", "-include", harness / "harness.hpp"
        files = "whole.cpp", harness / "harness.o", "-o", "program.exe"
        return run_compiler([*compiler, *given, *files], draft, reads=[harness])

    def build(draft: Path) -> None:
        output = compile_with(draft, "using namespace std;")
        if output and "ambiguous" in output and "#include" in text:
            output = compile_with(draft, "")  # A whole program, whose own names clash with std's.
        if output is not None:
            raise fault_in(output, signature)

    harness = cached([identity(COMPILER), *compiler, *ours.values()], build_harness, folder)
    built = cached([harness.name, text, call], build, folder)
    return Program(
        [str(built / "program.exe")],
        [built],
        _SANITIZER,
        reserve_bytes=None if debug else 384 * 2**20,
        overhead_bytes=2**30 if debug else 0,
        read_stack=read_stack,
        read_cause=read_cause,
        built_by=located,
    )


def _dialect(compiler: Path, folder: Path) -> str:
    """The flags that only this compiler knows. Its name does not tell: on macOS g++ is clang."""
    refuses = run_compiler([compiler, _FOR_GCC, "-E", "-x", "c++", os.devnull], folder)
    return _FOR_CLANG if refuses else _FOR_GCC


LANGUAGE = Language(
    name="cpp",
    suffixes=(".cpp", ".cc", ".cxx"),
    starter=starter,
    prepare=prepare,
    prepare_debug=partial(prepare, flags=_DEBUG),
    snippet=snippet_of(statement),
    grammar=GRAMMAR,
    tools=[COMPILER],
    slowness=1.0,
)
