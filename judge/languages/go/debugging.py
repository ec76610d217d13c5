"""A Go module for a debugger."""

from textwrap import indent

from judge.languages.code import TO_DEBUG, TO_RUN, Debugging, first_called
from judge.languages.go import GO, GRAMMAR, in_main, installed_release, own_imports, wanted_imports
from judge.languages.go.libraries import module_file, modules_for
from judge.languages.parsing import Tree, field
from judge.languages.toolchains import locate
from judge.model.program import Form, Source
from judge.model.signature import Signature

_PROGRAM = """\
package main

import (
\t"fmt"
\t"os"
)

// It runs before any main of your own.
func init() {{
{calls}
\tfmt.Print()
\tos.Exit(0)
}}
"""


def program(source: Source, signature: Signature, form: Form, calls: str) -> Debugging:
    tree = Tree(GRAMMAR, source.text)
    has_main = any(field(each, "name") == "main" for each in tree.nodes("function_declaration"))
    main = "" if has_main else "\nfunc main() {}\n"
    modules = modules_for([*wanted_imports(tree), *own_imports(tree)], locate(GO))
    files = {
        "go.mod": module_file(installed_release(), modules),
        "solution.go": in_main(tree, wanted_imports(tree)),
        "the_call.go": _PROGRAM.format(calls=indent(calls, "\t")) + main,
    }
    return files, {
        TO_RUN: ["go run ."],
        TO_DEBUG: ["dlv debug"],
        "Then, at its prompt:": [f"break {first_called(signature, form)}", "continue"],
    }
