"""The commands about problems and languages."""

import json
import sys

from judge import workspace
from judge.cases import DEFAULT_SEED
from judge.catalog import all_problems, find_problem
from judge.cli.parser import ACCEPTED, REJECTED, Parser
from judge.languages import all_languages, language_named
from judge.model.errors import CannotJudge
from judge.report import screen
from judge.report.as_json import FORMAT
from judge.toolchains import locate, version


def list_command(words: list[str]) -> int:
    parser = Parser("kata list", "List the problems.")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    as_object = parser.parse_args(words).json
    problems = [{"slug": p.slug, "title": p.title, "leetcode": p.leetcode} for p in all_problems()]
    if as_object:
        print(json.dumps({"format": FORMAT, "problems": problems}), flush=True)
    else:
        screen.show(
            [(f"{each['slug']:<24}", "bold"), (f"{each['leetcode'] or '':>5}  {each['title']}", "")]
            for each in problems
        )
    return ACCEPTED


def show_command(words: list[str]) -> int:
    parser = Parser("kata show", "Print a problem's statement.")
    parser.add_argument("problem", metavar="PROBLEM")
    problem = find_problem(parser.parse_args(words).problem)
    print((problem.folder / "README.md").read_text(encoding="utf-8"), end="", flush=True)
    return ACCEPTED


def start_command(words: list[str]) -> int:
    parser = Parser("kata start", "Write a starter in solutions/, never over an existing file.")
    parser.add_argument("problem", metavar="PROBLEM")
    parser.add_argument("--language", metavar="NAME", default="python", help="see kata doctor")
    given = parser.parse_intermixed_args(words)
    problem = find_problem(given.problem)
    path, is_new = workspace.start(problem, language_named(given.language))
    said = f"Wrote {path}." if is_new else f"{path} is already there, and was left as it is."
    screen.show([[(said, "")], [(f"Judge it with: kata {problem.slug} {path}", "")]])
    return ACCEPTED


def doctor_command(words: list[str]) -> int:
    parser = Parser("kata doctor", "List each language's toolchain and its version.")
    parser.add_argument("needed", metavar="LANGUAGE", nargs="*", help="fail unless these can run")
    needed = list(map(language_named, parser.parse_args(words).needed))
    for language in needed or all_languages():
        try:
            found = [f"{locate(tool).name} {version(tool)}" for tool in language.tools]
            state = ", ".join(found) or f"python {sys.version.split()[0]}", "green"
        except CannotJudge as error:
            if needed:
                raise
            state = str(error), "yellow"
        screen.show([[(f"{language.name:<12}", "bold"), state]])
    return ACCEPTED


def verify_command(words: list[str]) -> int:
    from judge.verify import verify

    parser = Parser("kata verify", "Prove problems' tests, solutions and time limits.")
    parser.add_argument("problems", metavar="PROBLEM", nargs="*", help="default: all of them")
    parser.add_argument("--seed", metavar="TEXT", default=DEFAULT_SEED, help="as for judging")
    given = parser.parse_intermixed_args(words)
    faults = 0
    for problem in [find_problem(name) for name in given.problems] or all_problems():
        screen.show([[(problem.slug, "bold")]])
        status = screen.StatusLine()
        for claim in verify(problem, given.seed, status.update):
            status.close()
            mark = ("  FAIL  ", "bold red") if claim.objections else ("  ok    ", "green")
            screen.show([[mark, (claim.text, "")]])
            for objection in claim.objections:
                screen.show([[(f"          {objection}", "")]])
            faults += bool(claim.objections)
    screen.show([[(f"Checks that failed: {faults}." if faults else "Every check holds.", "bold")]])
    return REJECTED if faults else ACCEPTED
