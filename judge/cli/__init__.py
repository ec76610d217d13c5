"""The command line: parsing and printing only."""

import io
import os
import signal
import sys
from collections.abc import Callable, Sequence

from judge.cli import classroom, problems
from judge.cli.judging import judge_command
from judge.cli.parser import CANNOT_JUDGE, INTERRUPTED
from judge.model.errors import CannotJudge
from judge.report import screen

_COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "list": problems.list_command,
    "show": problems.show_command,
    "start": problems.start_command,
    "doctor": problems.doctor_command,
    "verify": problems.verify_command,
    "grade": classroom.grade_command,
    "export": classroom.export_command,
}


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    _prepare_process()
    try:
        if words[0] in _COMMANDS:
            return _COMMANDS[words[0]](words[1:])
        return judge_command(words, tuple(_COMMANDS))
    except KeyboardInterrupt:
        return _complain("interrupted, so there is no verdict", INTERRUPTED)
    except CannotJudge as error:
        return _complain(str(error))
    except BrokenPipeError:  # As in `kata ... | head`. Nobody is left to tell.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CANNOT_JUDGE
    except OSError as error:
        return _complain(f"the system refused the judge: {error}; mend that and try again")
    except Exception as error:
        return _complain(f"the judge itself failed with {error!r}; please report this bug")


def _prepare_process() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop must clean up as Ctrl-C does.
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _complain(message: str, status: int = CANNOT_JUDGE) -> int:
    print(f"kata: {screen.printable(message)}", file=sys.stderr)
    return status
