"""The arguments that several commands take."""

from pathlib import Path

from judge.cli.parser import argument, flag
from judge.model.submission import DEFAULT_SEED

PROBLEM = argument("problem", "the problem's name, title or LeetCode number", metavar="PROBLEM")
ANY_PROBLEM = argument(
    "problem", "the problem; default: the one that you last worked on", metavar="PROBLEM", nargs="?"
)
FILE = argument(
    "file",
    "your solution; default: the latest for this problem in solutions/",
    metavar="FILE",
    nargs="?",
    type=Path,
)
SEED = argument(
    "--seed",
    "generate a different set of tests from this text",
    metavar="TEXT",
    default=DEFAULT_SEED,
)
CASE = argument(
    "--case",
    "run this input: its values, a file of them, or TEST:NUMBER",
    metavar="INPUT",
    action="append",
    default=[],
)
JSON = flag("--json", "print one JSON object")
STRICT = flag("--strict", "reject a solution that leaves its input changed")
STRETCH = flag("--stretch", "add the tests of the interviewer's follow-up")
SANDBOX = flag("--sandbox", "build and run it in a sandbox, which needs bubblewrap")
