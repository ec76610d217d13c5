"""C#: the SDK's compiler is run directly, so no project is restored and no network is needed."""

import json
import re
from functools import partial
from pathlib import Path

from judge.languages.code import harness_signature, snippet_of
from judge.languages.companions import declaring_its_names
from judge.languages.compiling import (
    broken_toolchain,
    build_ours,
    cached,
    compile_error,
    plainly_named,
    run_compiler,
    texts,
)
from judge.languages.csharp.syntax import starter, statement
from judge.languages.pasted import before_the_comment
from judge.languages.toolchains import for_this_system, identity, locate, version
from judge.model.errors import unsupported
from judge.model.program import MEMORY, STACK_OVERFLOW, HomeQuery, Language, Program, Source, Tool
from judge.model.signature import Signature
from judge.system.disk import write

DOTNET = Tool(
    ["dotnet"],
    "--list-sdks",
    least=(8,),
    install={
        "linux": "sudo snap install dotnet-sdk --classic",
        "darwin": "brew install --cask dotnet-sdk",
        "win32": "winget install Microsoft.DotNet.SDK.10",
    },
    home_query=HomeQuery(["--list-sdks"], r"\[(.+)sdk\]", "dotnet"),
)

USINGS = "System System.Collections System.Collections.Generic System.IO System.Linq System.Text"
_ERROR = r"^(?:Submission\.cs\((?P<line>\d+),\d+\): error \w+: |(?=\w+\.cs\())(?P<message>.*)"
_LEETCODES = 9
_NEW = (
    r"Submission\.cs\((\d+),\d+\): error (?:CS8652|CS9202|CS0225|"
    r"CS(?:1061|0246).*'(?:Index|CountBy|AggregateBy|OrderedDictionary<,>|ReadOnlySet<>|Lock)')"
)
_QUIET = {
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "DOTNET_EnableDiagnostics": "0",
    "DOTNET_EnableWriteXorExecute": "0",  # It maps a file beyond the limit on file size.
    "DOTNET_gcServer": "0",
    "DOTNET_gcConcurrent": "0",
    "DOTNET_TieredPGO": "0",
}
_RUNNING = {
    "DOTNET_TieredCompilation": "0",  # Each method is compiled once, so CPU time is steady.
    "DOTNET_GCHeapHardLimit": f"{512 * 2**20:x}",
    "DOTNET_GCgen0size": f"{16 * 2**20:x}",
}


def prepare(source: Source, signature: Signature, folder: Path, debug: bool = False) -> Program:
    ours = texts(Path(__file__).parent, "Harness.cs", "Entry.cs", "Values.cs")
    usings = {"Usings.cs": "".join(f"global using {name};\n" for name in USINGS.split())}
    text, dotnet = source.text, locate(DOTNET).resolve()
    others = {plainly_named(path): text for path, text in source.companions}
    optimise = "-optimize-" if debug else "-optimize+"

    def build_harness(draft: Path) -> None:
        version(DOTNET)
        framework = {"name": "Microsoft.NETCore.App", "version": f"{release(dotnet)}.0"}
        settings = json.dumps({"runtimeOptions": {"framework": framework}})
        write(draft, {**ours, **usings, "Harness.runtimeconfig.json": settings})
        build_ours(
            [*_compiler(dotnet, draft), "-optimize+", "-out:Harness.dll", *ours, *usings],
            draft,
            _QUIET,
        )

    def build(draft: Path) -> None:
        write(draft, {"Submission.cs": text, **others, **usings})
        command = [*_compiler(dotnet, draft), optimise, "-debug:embedded", "-out:Submission.dll"]
        command += ["Submission.cs", *others, *usings]
        output = run_compiler([*command, "-target:library"], draft, _QUIET)
        if output and "CS8805" in output:  # Top-level statements.
            output = run_compiler(command, draft, _QUIET)
        if output and float(release(dotnet)) < _LEETCODES and (new := re.search(_NEW, output)):
            cure = f"install it with: {for_this_system(DOTNET.install)}"
            raise unsupported(int(new[1]), f"C# 13 or its library, which needs .NET SDK 9; {cure}")
        if output is not None:
            raise compile_error(output, _ERROR)

    toolchain = [identity(DOTNET), *sorted(path.name for path in dotnet.parent.glob("sdk/*"))]
    harness = cached([*toolchain, *ours.values(), USINGS], build_harness, folder)
    built = cached([harness.name, optimise, text, *others.values()], build, folder)
    return Program(
        [
            str(dotnet),
            str(harness / "Harness.dll"),
            str(built / "Submission.dll"),
            harness_signature(signature),
        ],
        [harness, built],
        {**_QUIET, **_RUNNING},
        overhead_bytes=128 * 2**20,
        read_cause=read_cause,
    )


def read_cause(words: str) -> str | None:
    if "Stack overflow" in words:
        return STACK_OVERFLOW
    return MEMORY if "Out of memory" in words else None


def _newest(dotnet: Path, pattern: str) -> Path:
    """The file of the latest release, in the folders beside `dotnet`."""
    found = list(dotnet.parent.glob(pattern))
    if not found:
        raise broken_toolchain(f"that {dotnet.parent / pattern} is missing")
    return max(found, key=lambda path: list(map(int, re.findall(r"\d+", str(path)))))


def _references(dotnet: Path) -> Path:
    return _newest(dotnet, "packs/Microsoft.NETCore.App.Ref/*/ref/net*")


def release(dotnet: Path) -> str:
    return _references(dotnet).name.removeprefix("net")


def _compiler(dotnet: Path, draft: Path) -> list[str]:
    libraries = "".join(
        f'-r:"{path}"\n' for path in sorted(_references(dotnet).glob("System*.dll"))
    )
    write(draft, {"references.rsp": libraries})
    compiler = _newest(dotnet, "sdk/*/Roslyn/bincore/csc.dll")
    flags = (
        "-nologo",
        "-noconfig",
        "-warn:0",
        "-unsafe",
        "-langversion:latest",
        "-preferreduilang:en",
    )
    return [str(dotnet), str(compiler), *flags, "-codepage:65001", "@references.rsp"]


LANGUAGE = Language(
    name="csharp",
    title="C#",
    suffixes=(".cs",),
    starter=starter,
    prepare=prepare,
    prepare_debug=partial(prepare, debug=True),
    snippet=snippet_of(statement),
    without_snippets=partial(before_the_comment, "Console.WriteLine("),
    companions=declaring_its_names,
    gradescope_packages=["dotnet-sdk-8.0"],
    grammar="tree_sitter_c_sharp:language",
    tools=[DOTNET],
    slowness=3.3,
    warms_up=True,
)
