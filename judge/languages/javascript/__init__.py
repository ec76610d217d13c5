"""JavaScript: Node runs the file as a script, with `import` and `export` turned into `require`."""

import json
import os
from pathlib import Path

from judge.languages.code import harness_signature, snippet_of
from judge.languages.javascript.libraries import OFFERED, installed_packages, read_lack
from judge.languages.javascript.script import as_a_module, as_a_script, what_it_defines
from judge.languages.javascript.syntax import starter, statement
from judge.languages.parsing import Tree
from judge.languages.toolchains import locate, version
from judge.model.program import MEMORY, Language, Program, Source, Tool, Whereabouts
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
    whereabouts=Whereabouts(["-p", "path.dirname(process.execPath)"], ".+", "node"),
)

GRAMMAR = "tree_sitter_javascript:language"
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
        read_lack=read_lack,
    )


LANGUAGE = Language(
    name="javascript",
    suffixes=(".js", ".mjs", ".cjs"),
    starter=starter,
    prepare=prepare,
    snippet=snippet_of(statement),
    grammar=GRAMMAR,
    reloads=True,
    tools=[NODE],
    slowness=5.5,
    warms_up=True,
)
