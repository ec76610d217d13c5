"""JavaScript: Node runs the file as a script, with `import` and `export` turned into `require`."""

import re
from functools import partial
from pathlib import Path

from judge.disk import write
from judge.languages.code import harness_arguments, snippet_of, tidied
from judge.languages.javascript.syntax import starter, statement
from judge.model.program import MEMORY, Language, Program, Source, Tool
from judge.model.signature import Signature
from judge.toolchains import locate, version

NODE = Tool(
    ["node", "nodejs"],
    "--version",
    least=(18,),
    install={
        "linux": "sudo apt install nodejs",
        "darwin": "brew install node",
        "win32": "winget install OpenJS.NodeJS.LTS",
    },
)

# A module is strict and a paste need not be, so all run as scripts. No line moves.
_AS_A_SCRIPT = {
    r"export\s+(?:default\s+)?(?=(?:async\s+)?(?:function|class)\s+\w|(?:const|let|var)\s)": "",
    r"export\s+default\b": "module.exports =",
    r"export\s*(\{[^}]*\})": r"Object.assign(module.exports, \1)",
    r"import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s*from\s*(['\"].*?['\"])": r"var \1 = require(\2)",
}


def prepare(source: Source, signature: Signature, folder: Path) -> Program:
    write(folder, {"submission.js": _as_a_script(tidied(source.text))})
    return run_by_node(folder / "submission.js", signature)


def run_by_node(script: Path, signature: Signature) -> Program:
    version(NODE)
    harness = Path(__file__).with_name("harness.cjs")
    return Program(
        [str(locate(NODE)), str(harness), str(script), *harness_arguments(signature)],
        [harness.parent, script.parent],
        ignored=("NODE_OPTIONS",),
        overhead_bytes=128 * 2**20,
        read_cause=lambda words: MEMORY if "out of memory" in words else None,
    )


def _as_a_script(text: str) -> str:
    def rewrite(hit: re.Match[str], template: str) -> str:
        renaming = r"\1: \2" if hit[0].lstrip().startswith("import") else r"\2: \1"
        written = re.sub(r"(\w+)\s+as\s+(\w+)", renaming, hit.expand(template))
        return written + "\n" * (hit[0].count("\n") - written.count("\n"))

    for pattern, template in _AS_A_SCRIPT.items():
        text = re.sub(rf"(?m)^[ \t]*{pattern}", partial(rewrite, template=template), text)
    return text.replace("import.meta", "({})")


LANGUAGE = Language(
    name="javascript",
    suffixes=(".js", ".mjs", ".cjs"),
    starter=starter,
    prepare=prepare,
    snippet=snippet_of(statement),
    tools=[NODE],
    slowness=5.5,
)
