"""The command that replays a search."""

import json
from contextlib import closing
from pathlib import Path

from judge.catalog import find_problem
from judge.cli.judging import CASE, FILE, SANDBOX, SEED, confinement_for, only_case
from judge.cli.parser import ACCEPTED, JSON, PROBLEM, REJECTED, Given, argument, command
from judge.model.errors import CannotJudge
from judge.practice.clues import file_meant
from judge.practice.history import History
from judge.report import screen
from judge.report.layout import paragraph
from judge.report.terminal import report_lines
from judge.system.disk import save_text
from judge.system.process.confinement import confined
from judge.system.source import read_source


@command(
    "trace",
    PROBLEM,
    FILE,
    CASE,
    JSON,
    argument("--html", "write a page that plays the search", metavar="OUT", type=Path),
    SEED,
    SANDBOX,
    examples=["word_search", "212 mine.js --html search.html"],
)
def trace(given: Given) -> int:
    """Watch your code search the smallest input that it fails, and see where it goes wrong."""
    from judge.practice.debugging import input_to_debug
    from judge.practice.tracing import replay_of
    from judge.report.replay_json import replay_as_json
    from judge.report.replay_page import replay_page
    from judge.report.replay_tree import replay_lines

    problem, (width, height) = find_problem(given.problem), screen.size()
    source = read_source(given.file or file_meant(History(), problem))
    if given.html and given.html.exists() and given.html.samefile(source.path):
        raise CannotJudge(f"--html {given.html} would overwrite your solution; choose another name")
    with confined(confinement_for(problem, given.sandbox)), closing(screen.StatusLine()) as status:
        result, chosen = input_to_debug(
            problem, source, given.seed, only_case(given), status.update, finds_the_line=True
        )
        status.update("recording the search")
        traced = chosen and replay_of(result, chosen)
    if not traced:
        if given.json:
            screen.complain(f"there is no trace, since the file does not load. {result.message}")
        else:
            screen.show(report_lines(result, width, height))
        return REJECTED
    about, replay = traced
    if given.html:
        save_text(given.html, replay_page(replay))
    if given.json:
        print(json.dumps(replay_as_json(replay)), flush=True)
    elif given.html:
        said = replay.preface, *replay.notes, f"Open {given.html} in a browser."
        screen.show(paragraph(" ".join(filter(None, said)), width))
    else:
        screen.show(replay_lines(replay, about, width))
    return ACCEPTED
