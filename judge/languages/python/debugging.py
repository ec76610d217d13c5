"""Running a submission under pdb, in this process."""

import bdb
import pdb
import sys
import traceback
from collections.abc import Callable, Sequence
from types import FrameType

from judge.languages.parsing import Tree
from judge.languages.python.in_process import file_name, loaded
from judge.model.program import Reply
from judge.model.signature import Case
from judge.model.submission import Submission

_DEEPEST = 5_000
"""What the main thread's stack can take under a debugger."""
_COMMANDS = "n runs a line, s steps into a call, p NAME prints a value, c continues, and q quits."


def step_through(
    submission: Submission, calls: Sequence[Case], say: Callable[[str], None]
) -> Reply | None:
    """Returns the answer of the last call, unless it crashed or the user quit.

    It stops at the file's own breakpoints or, if it has none, as its function begins.
    """
    debugger = pdb.Pdb(skip=["judge.*"], nosigint=True)
    sys.setrecursionlimit(_DEEPEST)
    sys.breakpointhook = lambda *_, **__: None
    call, (*earlier, case) = loaded(submission), calls
    for each in earlier:
        call(each)
    if earlier:
        say("The earlier calls that it takes to make this one fail have been made.")
    say(f"In the debugger, {_COMMANDS}")
    sys.breakpointhook = lambda *_, **__: debugger.set_trace(sys._getframe(1))
    words = Tree(submission.language.grammar, submission.source.text).words()
    if "breakpoint" not in words and "set_trace" not in words:
        sys.setprofile(_stopping_on_entry(submission, debugger))
    try:
        try:
            return call(case)
        finally:
            sys.settrace(None)
            sys.setprofile(None)
    except bdb.BdbQuit:
        pass
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((f.lineno for f in reversed(frames) if f.filename == file_name(submission)), 0)
        where = submission.source.with_cells(f"line {line}")
        say(f"It crashed on {where}, where the debugger now stands: {error!r}")
        debugger.reset()
        debugger.interaction(None, error.__traceback__)
    return None


def _stopping_on_entry(submission: Submission, debugger: pdb.Pdb) -> Callable[..., None]:
    """In a class, that is the first of its code to run."""
    signature, own = submission.problem.signature, file_name(submission)

    def watch(frame: FrameType, event: str, _: object) -> None:
        is_set_up = frame.f_code.co_name == "__init__" and not signature.is_class
        if event == "call" and frame.f_code.co_filename == own and not is_set_up:
            sys.setprofile(None)
            debugger.set_trace(frame)

    return watch
