"""Calling a submission in this process, where a debugger can stop in it. It has no limits here."""

import json
import linecache
import sys
from collections.abc import Callable

from judge.languages.python import described
from judge.languages.python.harness.load import load_entry
from judge.languages.python.harness.values import as_answer, changed_arguments
from judge.model.program import Reply
from judge.model.signature import Case
from judge.model.submission import Submission

Call = Callable[[Case], Reply]


def file_name(submission: Submission) -> str:
    """As its frames and its breakpoints have it."""
    return str(submission.source.path.resolve())


def loaded(submission: Submission) -> Call:
    """Runs its top-level code, with the names that a paste may use without importing them."""
    signature, name = submission.problem.signature, file_name(submission)
    description = described(signature)
    # A debugger must list the text that is run, whatever the encoding of the file.
    lines = [f"{line}\n" for line in submission.source.text.removesuffix("\n").split("\n")]
    linecache.cache[name] = len(submission.source.text), None, lines, name
    if (folder := str(submission.source.path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    entry = load_entry(submission.without_snippets.text, description, {}, name)

    def call(case: Case) -> Reply:
        __tracebackhide__ = True
        written = json.dumps([case[key] for key in signature.keys])
        arguments, originals = json.loads(written), json.loads(written)
        value = as_answer(entry(arguments, originals), description)
        changed = changed_arguments(arguments, originals, description)
        return Reply(*json.loads(json.dumps([value, changed])))

    return call
