"""JavaScript: Node runs the file as a script, with `import` and `export` turned into `require`."""

import json
import os
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from judge.languages.code import harness_signature, snippet_of
from judge.languages.companions import paths_quoted
from judge.languages.javascript.libraries import OFFERED, installed_packages, read_missing_library
from judge.languages.javascript.script import as_a_module, as_a_script, what_it_defines
from judge.languages.javascript.syntax import starter, statement
from judge.languages.parsing import Tree
from judge.languages.pasted import before_the_comment
from judge.languages.toolchains import locate, version
from judge.model.program import MEMORY, HomeQuery, Language, Program, Source, Tool
from judge.model.signature import Signature
from judge.system.disk import write

NODE = Tool(
    ["node", "nodejs"],
    "--version",
    least=(18,),
    install={
        "linux": "sudo apt install nodejs",
        "darwin": "brew install node",
        "win32": "winget install OpenJS.NodeJS.LTS",
    },
    home_query=HomeQuery(["-p", "path.dirname(process.execPath)"], ".+", "node"),
)

GRAMMAR = "tree_sitter_javascript:language"
_ENDINGS = "", ".js", ".ts", ".cjs", ".mjs", "/index.js", "/index.ts"
BESIDE = "beside"
"""The folder in which the harness looks for a script's own modules."""


def prepare(source: Source, signature: Signature, folder: Path) -> Program:
    write(folder, {"submission.js": as_a_script(Tree(GRAMMAR, source.text))})
    modules = {path: as_a_module(Tree(GRAMMAR, text)) for path, text in source.companions}
    write(folder / BESIDE, modules)
    return run_by_node(folder / "submission.js", source, signature)


def run_by_node(script: Path, source: Source, signature: Signature) -> Program:
    version(NODE)
    harness = Path(__file__).with_name("harness.cjs")
    defined = what_it_defines(Tree(GRAMMAR, script.read_text("utf-8")), signature)
    outline = json.dumps({**defined, "offered": OFFERED})
    packages = installed_packages(locate(NODE), source.path)
    return Program(
        [str(locate(NODE)), str(harness), str(script), harness_signature(signature), outline],
        [harness.parent, script.parent, *packages],
        {"NODE_PATH": os.pathsep.join(str(each.parent) for each in packages)},
        ignored=("NODE_OPTIONS",),
        overhead_bytes=128 * 2**20,
        read_cause=lambda words: MEMORY if "out of memory" in words else None,
        read_missing_library=read_missing_library,
    )


def _imported(path: str, texts: Mapping[str, str], *_: object) -> Iterator[str]:
    """Only a path that starts with a dot is a file. TypeScript calls a .ts file by the name .js."""
    for named in paths_quoted(
        r"""(?:\bfrom|\bimport|\brequire\s*\()(?=\s*["']\.)""", path, texts[path]
    ):
        yield from (named + ending for ending in _ENDINGS)
        if named.endswith(".js"):
            yield named.removesuffix(".js") + ".ts"


LANGUAGE = Language(
    name="javascript",
    title="JavaScript",
    suffixes=(".js", ".mjs", ".cjs"),
    starter=starter,
    prepare=prepare,
    snippet=snippet_of(statement),
    without_snippets=partial(before_the_comment, "console.log("),
    companions=_imported,
    grammar=GRAMMAR,
    is_script=True,
    can_trace=True,
    tools=[NODE],
    slowness=5.5,
    warms_up=True,
)
