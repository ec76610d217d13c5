"""C++23: the submission and a generated call, compiled against a precompiled harness."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from judge.languages.code import snippet_of
from judge.languages.companions import paths_quoted
from judge.languages.compiling import (
    build_ours,
    cached,
    run_compiler,
    save_errors,
    saved_errors,
    texts,
)
from judge.languages.cpp import compilers
from judge.languages.cpp.compile_errors import fault_in
from judge.languages.cpp.compilers import COMPILER, Compiler
from judge.languages.cpp.crashes import read_cause, read_stack
from judge.languages.cpp.entry import as_a_program
from judge.languages.cpp.syntax import starter, statement
from judge.languages.parsing import Tree
from judge.languages.pasted import before_the_comment
from judge.languages.toolchains import identity_of, version
from judge.model.errors import CannotJudge
from judge.model.program import Language, Program, Source
from judge.model.signature import Signature
from judge.system.disk import write

GRAMMAR = "tree_sitter_cpp:language"

# With the assertions an index out of range is a crash, where it would be an answer by luck.
_COMMON = "-pthread", "-w", "-D_GLIBCXX_ASSERTIONS", "-DONLINE_JUDGE"
_NEWEST, _OLDEST = "-std=c++2b", "-std=c++20"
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
# Both keep the source out of their messages. Clang's header must also outlive its draft folder.
_FOR_GCC = "-fno-diagnostics-show-caret"
_FOR_CLANG = (
    "-fno-caret-diagnostics -ferror-limit=0 -fpch-instantiate-templates "
    "-Xclang -fmodules-embed-all-files"
)
_HEADERS = ".h", ".hpp", ".hh", ".hxx"
_SUFFIXES, _WHOLE = (".cpp", ".cc", ".cxx"), "kata_whole.cpp"


def prepare(
    source: Source, signature: Signature, folder: Path, flags: Sequence[str] = _FAST
) -> Program:
    tree = Tree(GRAMMAR, source.text)
    whole = {**dict(source.companions), _WHOLE: as_a_program(tree, source.text, signature)}
    compiler = compilers.usual()
    built, errors = _build(compiler, flags, whole, folder, partial(version, COMPILER))
    # A search for a repair builds many broken edits, and cannot wait to try each twice.
    for other in compilers.others(errors, only_if_likely=flags is QUICK):
        with suppress(CannotJudge):  # It is only a spare, so it need not work.
            built, said = _build(other, flags, whole, folder)
            if _rank(said) > _rank(errors):
                compiler, errors = other, said
        if not errors:
            break
    if errors:
        raise compilers.unsupported_feature(errors) or fault_in(errors, signature)
    debug = flags is _DEBUG
    return Program(
        [str(built / "program.exe")],
        [built],
        _SANITIZER,
        reserve_bytes=None if debug else 384 * 2**20,
        overhead_bytes=2**30 if debug else 0,
        read_stack=read_stack,
        read_cause=read_cause,
        built_by=compiler.path,
    )


def _rank(errors: str) -> tuple[bool, bool, int]:
    """The errors to believe are those of the compiler that understood most."""
    return (
        not errors,
        not compilers.unsupported_feature(errors),
        compilers.first_line(errors) or 0,
    )


def _build(
    compiler: Compiler,
    flags: Sequence[str],
    whole: Mapping[str, str],
    folder: Path,
    check: Callable[[], object] = lambda: None,
) -> tuple[Path, str]:
    """The build's folder, and what the compiler said if it refused the file."""
    ours = texts(Path(__file__).parent, "harness.hpp", "harness.cpp", "bits/stdc++.h")
    command = [str(compiler.path), *compiler.flags, *_COMMON, *flags]

    def build_harness(draft: Path) -> None:
        check()
        here, dialect = [*command, "@dialect.rsp", "-I."], _dialect(compiler.path, draft)
        precompile = [*here, "-x", "c++-header", "harness.hpp", "-o", "harness.hpp.gch"]
        write(draft, {**ours, "dialect.rsp": f"{_NEWEST} {dialect}"})
        if run_compiler(precompile, draft):
            write(draft, {"dialect.rsp": f"{_OLDEST} {dialect}"})
            build_ours(precompile, draft)
        # Its debugging data would overlap the submission's, and the sanitizer would lose lines.
        build_ours([*here, "-include", "harness.hpp", "-g0", "-c", "harness.cpp"], draft)

    def compile_with(draft: Path, opening: str) -> str | None:
        units = _units(whole)
        write(draft, {**whole, **{name: f"{opening}\n#line 1\n{whole[name]}" for name in units}})
        given = f"@{harness / 'dialect.rsp'}", f"-I{harness}", "-include", harness / "harness.hpp"
        files = *(f"./{name}" for name in units), str(harness / "harness.o"), "-o", "program.exe"
        return run_compiler([*command, *given, *files], draft, reads=[harness])

    def build(draft: Path) -> None:
        output = compile_with(draft, "using namespace std;")
        if output and "ambiguous" in output and "#include" in whole[_WHOLE]:
            output = compile_with(draft, "")  # A whole program, whose own names clash with std's.
        save_errors(draft, output, r"\.[ch]\w*:\d+|[Uu]ndefined|relocation")

    harness = cached([identity_of(compiler.path), *command, *ours.values()], build_harness, folder)
    built = cached([harness.name, *chain(*whole.items())], build, folder)
    return built, saved_errors(built)


def _units(files: Mapping[str, str]) -> list[str]:
    """Those that are compiled on their own, and are not included by another."""
    everything = "".join(files.values())
    return [name for name in files if name.endswith(_SUFFIXES) and f'{name}"' not in everything]


def _dialect(compiler: Path, folder: Path) -> str:
    """The flags that only this compiler knows. Its name does not tell: on macOS g++ is clang."""
    refuses = run_compiler([compiler, _FOR_GCC, "-E", "-x", "c++", os.devnull], folder)
    return _FOR_CLANG if refuses else _FOR_GCC


def _included(path: str, texts: Mapping[str, str], *_: object) -> Iterator[str]:
    """A header may have a source file of the same name."""
    for named in paths_quoted(r"#\s*include", path, texts[path]):
        yield named
        if named.endswith(_HEADERS):
            yield from (named.rpartition(".")[0] + suffix for suffix in _SUFFIXES)


LANGUAGE = Language(
    name="cpp",
    title="C++",
    suffixes=_SUFFIXES,
    starter=starter,
    prepare=prepare,
    prepare_debug=partial(prepare, flags=_DEBUG),
    snippet=snippet_of(statement),
    without_snippets=partial(before_the_comment, "{ "),
    companions=_included,
    headers=_HEADERS,
    gradescope_packages=["g++"],
    grammar=GRAMMAR,
    tools=[COMPILER],
    slowness=1.0,
)
