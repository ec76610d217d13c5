"""A JavaScript program for a debugger."""

from judge.languages.code import TO_DEBUG, TO_RUN, Debugging
from judge.languages.javascript import GRAMMAR
from judge.languages.javascript.script import as_a_script
from judge.languages.parsing import Tree
from judge.model.program import Form, Source
from judge.model.signature import Signature

AT_THE_PROMPT = {
    "Then, at its prompt, to reach the call and step into it:": ["cont", "next", "step"]
}


def program(source: Source, signature: Signature, form: Form, calls: str) -> Debugging:
    script = f"{as_a_script(Tree(GRAMMAR, source.text))}\n\ndebugger;\n{calls}\n"
    steps = {TO_RUN: ["node solution.cjs"], TO_DEBUG: ["node inspect solution.cjs"]}
    return {"solution.cjs": script}, {**steps, **AT_THE_PROMPT}
