"""Completing commands in a shell, with argcomplete."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

from judge.catalog import problem_folders
from judge.cli.parser import ACCEPTED, Args, Command, argument, command
from judge.languages import all_languages
from judge.model.errors import CannotJudge

_SHELLS = "bash", "zsh", "fish", "powershell"


@command(
    "completion",
    argument("shell", "default: your login shell", nargs="?", choices=_SHELLS),
    examples=[
        "bash >> ~/.bashrc",
        "zsh >> ~/.zshrc",
        "fish > ~/.config/fish/completions/kata.fish",
    ],
)
def completion(args: Args) -> int:
    """Print the script that makes Tab complete kata's commands."""
    from argcomplete.shell_integration import shellcode

    shell = args.shell or Path(os.environ.get("SHELL", "")).name
    if shell not in _SHELLS:
        raise CannotJudge(f"cannot tell which shell you use; name one of {', '.join(_SHELLS)}")
    print(shellcode(["kata"], shell=shell), flush=True)
    return ACCEPTED


def complete(judge_file: Command, commands: Iterable[Command]) -> None:
    """Answer the shell, and exit. To argcomplete each problem is a command too."""
    import argcomplete

    slugs = [folder.name for folder in problem_folders()]
    languages = [language.name for language in all_languages()]
    choices = {"PROBLEM": slugs, "LANGUAGE": languages}
    parser = argparse.ArgumentParser()
    subparsers = parser.add_subparsers()
    for each in commands:
        for action in each.declare(subparsers.add_parser(each.name, help=each.summary)):
            action.choices = choices.get(str(action.metavar), action.choices)
    after_the_problem = Command("", "", judge_file.arguments[1:], [], judge_file.run)
    for slug in set(slugs) - subparsers.choices.keys():
        after_the_problem.declare(subparsers.add_parser(slug))
    argcomplete.autocomplete(parser, always_complete_options=False)
