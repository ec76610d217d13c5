"""TypeScript: esbuild removes the types, without checking them, and Node runs what is left."""

from functools import partial
from itertools import chain
from pathlib import Path

from judge.languages.compiling import cached, compile_error, run_compiler
from judge.languages.javascript import BESIDE, NODE, run_by_node
from judge.languages.javascript import LANGUAGE as JAVASCRIPT
from judge.languages.javascript.syntax import starter
from judge.languages.toolchains import identity, locate, version
from judge.model.program import Program, Source, Tool
from judge.model.signature import Signature
from judge.system.disk import write

ESBUILD = Tool(
    ["esbuild"],
    "--version",
    least=(0, 17),
    install={
        "linux": "sudo apt install esbuild",
        "darwin": "brew install esbuild",
        "win32": "npm install --global esbuild",
    },
)

FLAGS = [
    "--format=cjs",
    "--tsconfig=tsconfig.json",
    "--target=node18",
    "--color=false",
    "--log-level=error",
]
SETTINGS = '{"compilerOptions": {"useDefineForClassFields": false}}'


def prepare(source: Source, signature: Signature, folder: Path) -> Program:
    files = {"submission.ts": source.text, "tsconfig.json": SETTINGS}
    modules = {f"{BESIDE}/{path}": text for path, text in source.companions}

    def build(draft: Path) -> None:
        version(ESBUILD)
        write(draft, files | modules)
        where = f"--outbase={BESIDE}", f"--outdir={BESIDE}", "--allow-overwrite"
        if modules and (output := run_compiler([locate(ESBUILD), *modules, *where, *FLAGS], draft)):
            raise compile_error(
                output.replace(f"{BESIDE}/", ""), r"\[ERROR\] (?P<message>.*\s+\S+:\d+)"
            )
        files_named = "submission.ts", "--outfile=submission.js", "--sourcemap=external"
        if output := run_compiler([locate(ESBUILD), *files_named, *FLAGS], draft):
            raise compile_error(output, r"\[ERROR\] (?P<message>.*)\s+submission\.ts:(?P<line>\d+)")

    built = cached([identity(ESBUILD), *FLAGS, *chain(*(files | modules).items())], build, folder)
    return run_by_node(built / "submission.js", source, signature)


LANGUAGE = JAVASCRIPT._replace(
    name="typescript",
    title="TypeScript",
    suffixes=(".ts", ".mts", ".cts"),
    starter=partial(starter, typed=True),
    prepare=prepare,
    grammar="tree_sitter_typescript:language_typescript",
    tools=[NODE, ESBUILD],
    extends=JAVASCRIPT.name,
    github_setup="npm install --global esbuild",
)
