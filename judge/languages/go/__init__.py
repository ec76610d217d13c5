"""Go: the submission and a generated call, in a module with the harness."""

import re
from pathlib import Path

from judge.builds import cached
from judge.disk import cache_folder, write
from judge.languages.code import bare, counted_frames, missing, snippet_of, tidied
from judge.languages.compiling import blame, complaint, texts
from judge.languages.go.syntax import entry_point, starter, statement
from judge.model.program import MEMORY, STACK_OVERFLOW, Frame, Language, Program, Source, Tool
from judge.model.signature import Signature
from judge.toolchains import identity, locate, version

GO = Tool(
    ["go"],
    "version",
    least=(1, 21),
    install={
        "linux": "sudo snap install go --classic",
        "darwin": "brew install go",
        "win32": "winget install GoLang.Go",
    },
)

_OFFERED = (
    "bytes cmp container/heap container/list fmt maps math math/bits math/rand slices sort "
    "strconv strings unicode"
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
_ERROR = r"submission\.go:(?P<line>\d+)(?::\d+)?: (?P<message>.*)"


def prepare(source: Source, signature: Signature, folder: Path) -> Program:
    text = tidied(source.text)
    files = {"harness/harness.go": texts(Path(__file__).parent, "harness.go")["harness.go"]}
    files["the_call.go"] = entry_point(text, signature)  # Initialised after submission.go.

    def compile_with(draft: Path, imports: list[str]) -> str | None:
        write(draft, {"submission.go": _in_main(text, imports)})
        flags = "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", "program.exe"
        return complaint([locate(GO), "build", *flags], draft, _OFFLINE, home=cache_folder("go"))

    def build(draft: Path) -> None:
        release = ".".join(version(GO).split(".")[:2])
        write(draft, {**files, "go.mod": f"module kata\n\ngo {release}\n"})
        imports = _wanted_imports(text)
        output = compile_with(draft, imports)
        # A guess was wrong if the name is the submission's own, as a variable `list` may be.
        wrong = [p for p in imports if output and re.search(rf'"{p}"(?: imported|\))', output)]
        if wrong:
            output = compile_with(draft, [package for package in imports if package not in wrong])
        if output is not None:
            only_the_call = "the_call.go" in output and not re.search(_ERROR, output)
            raise missing(signature) if only_the_call else blame(output, _ERROR)

    built = cached([identity(GO), text, *files.values()], build, folder)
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


def _wanted_imports(text: str) -> list[str]:
    code = bare(text)
    imported = "".join(re.findall(r"(?m)^\s*import\s*(?:\([^)]*\)|.*)", text))
    return [
        package
        for package in _OFFERED.split()
        if re.search(rf"(?<![\w.]){Path(package).name}\.[A-Z]", code)
        and not re.search(rf'["/]{Path(package).name}(?:/v\d)?"', imported)
    ]


def _in_main(text: str, imports: list[str]) -> str:
    """In package main, with each line where it was."""
    if clause := re.search(r"\bpackage\s+\w+;?", bare(text)):
        text = text[: clause.start()] + text[clause.end() :]
    text = re.sub(r"(?m)^//go:build\b", "//", text)
    return "package main; " + "".join(f'import "{package}"; ' for package in imports) + text


LANGUAGE = Language(
    name="go",
    suffixes=(".go",),
    starter=starter,
    prepare=prepare,
    snippet=snippet_of(statement),
    tools=[GO],
    slowness=1.9,
)
