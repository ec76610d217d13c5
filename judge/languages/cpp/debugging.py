"""A C++ program for a debugger."""

from pathlib import Path
from textwrap import indent

from judge.languages.code import TO_DEBUG, TO_RUN, Debugging, first_called
from judge.languages.compiling import texts
from judge.languages.cpp import GRAMMAR
from judge.languages.cpp.entry import namespaces
from judge.languages.parsing import Tree
from judge.model.program import Form, Source
from judge.model.signature import Signature


def program(source: Source, signature: Signature, form: Form, calls: str) -> Debugging:
    spaces = namespaces(Tree(GRAMMAR, source.text).words())
    lines = [
        "#include <bits/stdc++.h>",
        "using namespace std;",
        "#define main unused_main",
        '#include "solution.cpp"',
        "#undef main",
        *(f"using namespace {space};" for space in spaces),
        f"\nsigned main() {{\n{indent(calls, '    ')}\n}}\n",
    ]
    flags = "-std=c++2b -g -w -D_GLIBCXX_ASSERTIONS -DONLINE_JUDGE -I."
    files = {"solution.cpp": f"{source.text}\n", "main.cpp": "\n".join(lines)}
    return {**files, **texts(Path(__file__).parent, "bits/stdc++.h")}, {
        TO_RUN: [f"g++ {flags} main.cpp -o main", "./main"],
        TO_DEBUG: [f"gdb -ex 'break {first_called(signature, form)}' -ex run ./main"],
    }
