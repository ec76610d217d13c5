"""What every command shares: its parser and its exit statuses."""

import argparse
from typing import NoReturn

from judge.model.errors import CannotJudge

ACCEPTED, REJECTED, CANNOT_JUDGE, INTERRUPTED = 0, 1, 2, 130


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, None, description, epilog, [], formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise CannotJudge(f"{message}; see {self.prog} --help")
