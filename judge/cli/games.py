"""The word-game solver's commands."""

import sys
from pathlib import Path

from judge.cli.arguments import JSON
from judge.cli.parser import ACCEPTED, Args, argument, command
from judge.model.boards import MAX_TYPED
from judge.report import screen
from judge.report.word_game import solution_lines
from judge.solver.game import SCORINGS, Rules, solve
from judge.solver.lexicon import LONGEST, SHORTEST, Lexicon, load_words
from judge.system.text import decode

_WORDS = argument("--words", "a list of your own, one word on each line", metavar="FILE", type=Path)


@command(
    "solve",
    argument(
        "board", "9, 16 or 25 letters, or rows; - reads it from stdin", metavar="BOARD", nargs="+"
    ),
    _WORDS,
    argument("--scoring", "in boggle, q reads as qu", choices=list(SCORINGS), default="wordhunt"),
    argument("--top", "list only the best N words", metavar="N", type=int),
    argument("--min-length", "leave out shorter words", metavar="N", type=int, default=SHORTEST),
    JSON,
    examples=["SPAVURNYGERSMSBE --top 10", "cats/orea/dent", "'(qu)it/e.s/rat' --scoring boggle"],
)
def solve_board(args: Args) -> int:
    """Find every word on a Word Hunt, Wordament or Boggle board."""
    rules, typed = Rules(args.scoring, args.min_length, args.top), " ".join(args.board)
    if typed == "-":
        enough_to_refuse = 4 * MAX_TYPED + 8
        typed = decode(sys.stdin.buffer.read(enough_to_refuse))
    solution = solve(rules.read(typed), _lexicon(args.words), rules)
    if args.json:
        screen.show_json(solution.as_json())
    else:
        screen.show(solution_lines(solution, screen.size().columns))
    return ACCEPTED


@command(
    "serve",
    argument(
        "--port",
        "the port; default: 8000, and 0 picks a free one",
        metavar="N",
        type=int,
        default=8000,
    ),
    argument(
        "--host",
        "the address to listen on; default: this machine only",
        metavar="ADDRESS",
        default="127.0.0.1",
    ),
    _WORDS,
    examples=["", "--port 9000 --words enable.txt"],
)
def serve_page(args: Args) -> int:
    """Serve the solver, and a page that shows the search."""
    from judge.web.server import serve

    def announce(address: str) -> None:
        screen.say(f"Open {address} in a browser. Ctrl-C stops.", style="bold")

    serve(args.host, args.port, _lexicon(args.words), announce)
    return ACCEPTED


def _lexicon(path: Path | None) -> Lexicon:
    loaded = load_words(path)
    if loaded.skipped:
        entries = f"{loaded.skipped:,} {'entries' if loaded.skipped > 1 else 'entry'} of {path}"
        screen.complain(f"skipped {entries}: a word is {SHORTEST} to {LONGEST} letters, a to z")
    return loaded.lexicon
