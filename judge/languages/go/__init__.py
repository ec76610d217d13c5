"""Go: the submission and a generated call, in a module with the harness."""

import re
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

from judge.languages.code import counted_frames, missing, snippet_of
from judge.languages.companions import declaring_its_names
from judge.languages.compiling import cached, compile_error, plainly_named, run_compiler, texts
from judge.languages.go.entry import entry_point
from judge.languages.go.libraries import OF_GODS, module_file, modules_for, refuse_if_too_old
from judge.languages.go.syntax import starter, statement
from judge.languages.parsing import Tree, field, in_its_place, text_of
from judge.languages.pasted import before_the_comment
from judge.languages.toolchains import for_this_system, identity, locate, version
from judge.model.program import (
    MEMORY,
    STACK_OVERFLOW,
    Frame,
    HomeQuery,
    Language,
    Program,
    Source,
    Tool,
)
from judge.model.signature import Signature
from judge.system.cache import cache_folder
from judge.system.disk import write

GO = Tool(
    ["go"],
    "version",
    least=(1, 21),
    install={
        "linux": "sudo snap install go --classic",
        "darwin": "brew install go",
        "win32": "winget install GoLang.Go",
    },
    home_query=HomeQuery(["env", "GOROOT"], ".+", "bin/go"),
)

GRAMMAR = "tree_sitter_go:language"

_OFFERED = (
    "bytes cmp container/heap container/list fmt iter maps math math/bits math/rand "
    "slices sort strconv strings unicode"
)
_OFFLINE = {
    "GOPROXY": "off",
    "GOTOOLCHAIN": "local",
    "GOFLAGS": "",
    "GOWORK": "off",
    "GO111MODULE": "on",
    "CGO_ENABLED": "0",
    "GOOS": "",
    "GOARCH": "",
}
_ERROR = (
    r"(?:submission\.go:(?P<line>\d+)(?::\d+)?: |^\./(?!the_call|submission)(?=\w+\.go:\d))"
    r"(?P<message>.*)"
)


def prepare(source: Source, signature: Signature, folder: Path, quick: bool = False) -> Program:
    text, tree = source.text, Tree(GRAMMAR, source.text)
    files = {"harness/harness.go": texts(Path(__file__).parent, "harness.go")["harness.go"]}
    files["the_call.go"] = entry_point(tree, signature)  # Initialised after submission.go.

    for path, other in source.companions:
        parsed = Tree(GRAMMAR, other)
        files[plainly_named(path)] = in_main(parsed, wanted_imports(parsed))
    release = cache(installed_release)

    def compile_with(draft: Path, imports: list[str]) -> str | None:
        write(draft, {"submission.go": in_main(tree, imports)})
        flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", "program.exe"]
        if quick:
            flags.append("-gcflags=-e -N -l")
        modules = modules_for([*imports, *own_imports(tree)], locate(GO))
        write(draft, {"go.mod": module_file(release(), modules)})
        command = [str(locate(GO)), "build", *flags]
        return run_compiler(command, draft, _OFFLINE, list(modules.values()), cache_folder("go"))

    def build(draft: Path) -> None:
        write(draft, files)
        imports = wanted_imports(tree)
        output = compile_with(draft, imports)
        # A guess was wrong if the name is the submission's own, as a variable `list` may be.
        wrong = [p for p in imports if output and re.search(rf'"{p}"(?: imported|\))', output)]
        if wrong:
            output = compile_with(draft, [package for package in imports if package not in wrong])
        if output is not None:
            refuse_if_too_old(release(), output, for_this_system(GO.install))
            only_the_call = "the_call.go" in output and not re.search(_ERROR, output, re.M)
            raise missing(signature) if only_the_call else compile_error(output, _ERROR)

    built = cached([identity(GO), str(quick), text, *files.values()], build, folder)
    return Program(
        [str(built / "program.exe")],
        [built],
        {
            "GOMAXPROCS": "1",
            "GOMEMLIMIT": "450MiB",
            "GOGC": "200",
            "GOTRACEBACK": "all",
        },
        overhead_bytes=32 * 2**20,
        read_stack=read_stack,
        read_cause=read_cause,
    )


def read_stack(words: str) -> list[Frame]:
    frames = re.findall(r"(?m)^main\.(.*)\(.*\n\t\S*submission\.go:(\d+)", words)
    return counted_frames((re.sub(r"[(*)]", "", function), line) for function, line in frames)


def read_cause(words: str) -> str | None:
    if "stack overflow" in words:
        return STACK_OVERFLOW
    if "out of memory" in words or "cannot allocate" in words:
        return MEMORY
    said = re.search(r"(?m)^(?:panic|fatal error): (?:runtime error: )?(.{,300})", words)
    return said[1] if said else None


def wanted_imports(tree: Tree) -> list[str]:
    words = ["", *tree.words()]
    used = {
        name
        for before, name, dot, member in zip(words, words[1:], words[2:], words[3:], strict=False)
        if dot == "." and before != "." and member[:1].isupper()
    }
    for imported in tree.nodes("import_spec"):
        path = field(imported, "path").strip('"`').removesuffix("/v2")
        used.discard(field(imported, "name") or path.rpartition("/")[2])
    declared = {word for word, after in pairwise(words) if after != "."}
    from_gods = [each for each in OF_GODS if each.rpartition("/")[2] in used - declared]
    return [each for each in _OFFERED.split() if each.rpartition("/")[2] in used] + from_gods


def own_imports(tree: Tree) -> list[str]:
    return [field(each, "path").strip('"`') for each in tree.nodes("import_spec")]


def installed_release() -> str:
    return ".".join(version(GO).split(".")[:2])


def in_main(tree: Tree, imports: list[str]) -> str:
    """In package main, with each line where it was."""
    needless = [
        in_its_place(node, after if (after := node.next_sibling) and after.type == ";" else node)
        for node in tree.nodes("package_clause", "comment")
        if node.type == "package_clause" or text_of(node).startswith("//go:build")
    ]
    opening = "package main; " + "".join(f'import "{package}"; ' for package in imports)
    return opening + tree.replacing(needless)


LANGUAGE = Language(
    name="go",
    title="Go",
    suffixes=(".go",),
    starter=starter,
    prepare=prepare,
    snippet=snippet_of(statement),
    without_snippets=partial(before_the_comment, "fmt.Println("),
    companions=declaring_its_names,
    grammar=GRAMMAR,
    tools=[GO],
    slowness=1.9,
)
