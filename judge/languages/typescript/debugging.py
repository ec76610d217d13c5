"""A TypeScript program for a debugger."""

from judge.languages.code import TO_DEBUG, TO_RUN, Debugging
from judge.languages.javascript.debugging import AT_THE_PROMPT
from judge.languages.typescript import SETTINGS
from judge.model.program import Form, Source
from judge.model.signature import Signature


def program(source: Source, signature: Signature, form: Form, calls: str) -> Debugging:
    files = {"solution.ts": f"{source.text}\n\ndebugger;\n{calls}\n", "tsconfig.json": SETTINGS}
    build = "esbuild solution.ts --format=cjs --sourcemap --outfile=solution.cjs"
    return files, {
        TO_RUN: [build, "node --enable-source-maps solution.cjs"],
        TO_DEBUG: ["node inspect solution.cjs"],
        **AT_THE_PROMPT,
    }
