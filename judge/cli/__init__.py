"""The command line: parsing and printing only. Heavy imports wait until a command needs them."""

import atexit
import gc
import io
import os
import signal
import sys
import textwrap
from collections.abc import Sequence
from importlib import import_module

from judge.cli.errors import cause_of, own_fault
from judge.cli.parser import CANNOT_JUDGE, HELP_WIDTH, INTERRUPTED, Command
from judge.report import screen

_MODULES = {
    "overview": ["list", "progress"],
    "starting": ["start"],
    "running": ["run"],
    "watching": ["watch"],
    "interview": ["interview"],
    "studying": ["show", "explain"],
    "hints": ["hint"],
    "fixing": ["fix"],
    "debugging": ["debug", "trace"],
    "games": ["solve", "serve"],
    "problems": ["lesson", "doctor", "new", "verify"],
    "classroom": ["grade", "export"],
    "completion": ["completion"],
}
"""Each module's commands. Only the one that is typed is imported, to keep start-up short."""
_MODULE_OF = {name: module for module, names in _MODULES.items() for name in names}


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_process()
    try:
        if "_ARGCOMPLETE" in os.environ:
            from judge.cli.completion import complete

            complete(_command(""), map(_command, _MODULE_OF))
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        return _complain("interrupted, so there is no verdict", INTERRUPTED)
    except BrokenPipeError:  # As in `kata ... | head`. Nobody is left to tell.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CANNOT_JUDGE
    except SystemExit as stop:  # A problem's own exit status must not pass for a verdict.
        if (cause := own_fault(stop)) is None:
            raise
        return _complain(cause)
    except Exception as error:
        return _complain(cause_of(error))


def _run(words: list[str]) -> int:
    name, *rest = _with_the_command_first(words)
    if name == "help":
        return _run([*rest, "--help"])
    if name in _MODULE_OF:
        chosen = _command(name)
        args = chosen.parse(rest)
    else:
        chosen = _command("")
        more_help = _other_commands() if {"-h", "--help"} & set(words) else ""
        args = chosen.parse([name, *rest], more_help)
    args.commands = (*_MODULE_OF, "help")
    if args.own_problems:
        from judge.catalog.own import name_own_folder

        name_own_folder(args.own_problems)
    return chosen.run(args)


def _with_the_command_first(words: list[str]) -> list[str]:
    """--problems may be typed before it. With no command, it is `list`."""
    start = 0
    if words and words[0].partition("=")[0] == "--problems":
        start = 1 if "=" in words[0] else 2
    return (words[start:] or ["list"]) + words[:start]


def _command(name: str) -> Command:
    """The one without a name judges a file."""
    defined = vars(import_module(f"{__name__}.{_MODULE_OF.get(name, 'judging')}")).values()
    return next(each for each in defined if isinstance(each, Command) and each.name == name)


def _other_commands() -> str:
    lines = ["other commands, each with its own --help:"]
    for name in _MODULE_OF:
        label = f"  kata {name:<12}"
        lines += textwrap.wrap(
            label + _command(name).summary, HELP_WIDTH, subsequent_indent=" " * len(label)
        )
    statuses = "0 if accepted, 1 for any other verdict, 2 if there is no verdict"
    return "\n".join([*lines, "", textwrap.fill(f"The exit status is {statuses}.", HELP_WIDTH)])


def _prepare_process() -> None:
    # Cases are many small lists with no cycles. Searching them took a tenth of a run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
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
