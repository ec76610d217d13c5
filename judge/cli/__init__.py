"""The command line: parsing and printing only. Heavy imports wait until a command needs them."""

import io
import os
import signal
import sys
from collections.abc import Sequence

from judge.catalog import OWN_PROBLEMS, place_in_own_problem
from judge.cli import classroom, completion, practice, problems
from judge.cli.judging import judge_file
from judge.cli.parser import CANNOT_JUDGE, INTERRUPTED, Command
from judge.model.errors import CannotJudge
from judge.report import screen

_COMMANDS: dict[str, Command] = {
    each.name: each
    for group in (practice, problems, classroom, completion)
    for each in group.COMMANDS
}
_MORE_HELP = "\n".join(
    [
        "other commands, each with its own --help:",
        *(f"  kata {name:<12}{each.summary}" for name, each in _COMMANDS.items()),
        "\nThe exit status is 0 if accepted, 1 for any other verdict, 2 if there is no verdict.",
    ]
)


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_process()
    try:
        if "_ARGCOMPLETE" in os.environ:
            completion.complete(judge_file, _COMMANDS.values())
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return _complain("interrupted, so there is no verdict", INTERRUPTED)
    except CannotJudge as error:
        return _complain(str(error))
    except BrokenPipeError:  # As in `kata ... | head`. Nobody is left to tell.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CANNOT_JUDGE
    except Exception as error:
        if place := place_in_own_problem(error):
            return _complain(f"{place}: {type(error).__name__}: {error}; mend that file")
        if isinstance(error, OSError):
            return _complain(f"the system refused the judge: {error}; mend that and try again")
        return _complain(f"the judge itself failed with {error!r}; please report this bug")


def _run(words: list[str]) -> int:
    # --problems may come before the command.
    leading = 2 if words[:1] == ["--problems"] else "".join(words[:1]).startswith("--problems=")
    name, *rest = (words[leading:] or ["list"]) + words[:leading]
    if name == "help":
        return _run([*rest, "--help"])
    if name in _COMMANDS:
        chosen, given = _COMMANDS[name], _COMMANDS[name].parse(rest)
    else:
        chosen, given = judge_file, judge_file.parse([name, *rest], _MORE_HELP)
    given.commands = (*_COMMANDS, "help")
    if given.own_problems:
        os.environ[OWN_PROBLEMS] = str(given.own_problems)
    return chosen.run(given)


def _prepare_process() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop must clean up as Ctrl-C does.
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _complain(message: str, status: int = CANNOT_JUDGE) -> int:
    screen.complain(message)
    return status
