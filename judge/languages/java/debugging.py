"""A Java program for a debugger."""

import re
from pathlib import Path
from textwrap import indent

from judge.languages.code import TO_DEBUG, TO_RUN, Debugging, first_called
from judge.languages.compiling import texts
from judge.languages.java import standing_alone
from judge.model.program import Form, Source
from judge.model.signature import Signature


def program(source: Source, signature: Signature, form: Form, calls: str) -> Debugging:
    main = f"    public static void main(String[] args) {{\n{indent(calls, 8 * ' ')}\n    }}"
    files = {"Submission.java": standing_alone(f"{source.text}\nclass KataDebug {{\n{main}\n}}\n")}
    owner = re.search(
        r"([\w.]+)\(|([\w.]+)\.\w+$|([\w.]+)$", str(form.get("callee", signature.name))
    )
    name = next(filter(None, owner.groups()), "") if owner else "Solution"
    stop = f"stop in {name.replace('.', '$')}.{first_called(signature, form)}"
    return {**files, **texts(Path(__file__).parent, "Pair.java")}, {
        TO_RUN: ["javac -g -encoding UTF-8 -d . Submission.java Pair.java", "java KataDebug"],
        TO_DEBUG: ["jdb KataDebug"],
        "Then, at its prompt:": [stop, "run"],
    }
