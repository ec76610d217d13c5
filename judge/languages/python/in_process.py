"""Calling a submission in this process, where a debugger can stop in it. It has no limits here."""

import json
import linecache
import sys
import threading
from collections.abc import Callable

from judge.languages.python import described
from judge.languages.python.harness.depth import allow_depth
from judge.languages.python.harness.errors import DoesNotCompile, WrongShape
from judge.languages.python.harness.load import load_entry
from judge.languages.python.harness.values import as_answer, changed_arguments
from judge.model.program import DoesNotBuild, Reply
from judge.model.signature import Case, Signature
from judge.model.submission import Submission
from judge.system.process.confinement import deep_stack_bytes

Call = Callable[[Case], Reply]

_DEEPEST_HERE, _LARGE = 2_500, 500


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
    try:
        entry = load_entry(submission.without_snippets.text, description, {}, name)
    except DoesNotCompile as error:
        raise DoesNotBuild("syntax", str(error), error.line) from None
    except WrongShape as error:
        raise DoesNotBuild("signature", str(error)) from None

    def call(case: Case) -> Reply:
        __tracebackhide__ = True
        written = json.dumps([case[key] for key in signature.keys])
        arguments, originals = json.loads(written), json.loads(written)
        value = as_answer(entry(arguments, originals), description)
        changed = changed_arguments(arguments, originals, description)
        return Reply(*json.loads(json.dumps([value, changed])))

    return call


def with_room(signature: Signature, call: Call, case: Case) -> Reply:
    """A large input may need a deeper stack than the main thread has."""
    limit, set_limit = sys.getrecursionlimit(), sys.setrecursionlimit
    outcome: list[Reply | BaseException] = []

    def call_deeply() -> None:
        allow_depth(signature.deepest)
        try:
            outcome.append(call(case))
        except BaseException as error:
            outcome.append(error)

    try:
        if signature.size(case) <= _LARGE:
            set_limit(max(limit, _DEEPEST_HERE))
            return call(case)
        stack_bytes = threading.stack_size(deep_stack_bytes())
        thread = threading.Thread(target=call_deeply, daemon=True)
        thread.start()
        threading.stack_size(stack_bytes)
        try:
            while thread.is_alive():
                thread.join(
                    0.05
                )  # An exception from another thread cannot be raised during a wait.
        finally:
            if not outcome:  # It would otherwise run on, and slow down every later test.
                raise_in(thread, SystemExit)
                thread.join(1)
    finally:
        sys.setrecursionlimit = set_limit
        set_limit(limit)
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]


def raise_in(thread: threading.Thread, error: type[BaseException]) -> None:
    import ctypes

    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(error))
