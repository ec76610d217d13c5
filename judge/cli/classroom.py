"""The instructor's commands."""

from dataclasses import replace
from pathlib import Path

from judge.catalog import find_problems
from judge.classroom.assignment import Assignment, read_assignment
from judge.classroom.sites import SITES
from judge.classroom.times import as_arrival
from judge.cli.arguments import STRETCH, STRICT
from judge.cli.parser import ACCEPTED, INTERRUPTED, Args, argument, command, flag
from judge.languages import default_language, language_named
from judge.model.errors import CannotJudge
from judge.model.handout import LEVELS
from judge.report import screen

_ASSIGNMENT = argument(
    "--assignment", "a TOML file, in place of PROBLEM", metavar="FILE", type=Path
)
_FEEDBACK = argument("--feedback", "how much students' feedback reveals", choices=LEVELS)


@command(
    "grade",
    argument("problems", metavar="PROBLEM", nargs="*"),
    argument("source", "a folder, or a zip as it was downloaded", metavar="SOURCE", type=Path),
    argument(
        "--out",
        "the output folder; reuse it to resume, or to add late work",
        metavar="DIR",
        type=Path,
        required=True,
    ),
    _ASSIGNMENT,
    argument(
        "--seed",
        "the seed of the tests; default: the one that DIR was graded with, or the public one",
        metavar="TEXT",
    ),
    argument(
        "--jobs",
        "how many files to judge at once; default: one for each core",
        metavar="N",
        type=int,
    ),
    argument(
        "--site",
        "where SOURCE is from; default: told by the names of its files",
        type=str.lower,
        choices=list(SITES),
    ),
    argument("--roster", "the course site's gradebook, to fill in", metavar="CSV", type=Path),
    argument("--column", "the roster's column for the grade", metavar="NAME"),
    argument(
        "--encoding",
        "the roster's text encoding, if it is an unusual one such as cp1251",
        metavar="NAME",
    ),
    argument("--groups", "Canvas's export of a group set", metavar="CSV", type=Path),
    flag("--forget", "drop the work of students who were in SOURCE before, and are not now"),
    flag("--overwrite", "replace grades in the roster that gridkata did not write"),
    argument(
        "--received", "when the new work in SOURCE came, if the site does not say", metavar="TIME"
    ),
    _FEEDBACK,
    argument(
        "--scoring",
        "the scoring rule; default: the one that DIR was graded with, or else 2",
        type=int,
        choices=[1, 2],
    ),
    STRICT,
    STRETCH,
    argument("--junit", "also write the results as JUnit XML", metavar="FILE", type=Path),
    argument("--scheduler", "send the work to a Dask cluster", metavar="ADDRESS"),
    flag("--no-sandbox", "run submissions without the sandbox, with all your own rights"),
    examples=[
        "word_search_ii submissions.zip --out grades",
        "--assignment kata3.toml submissions.zip --out grades --roster export.csv",
    ],
)
def grade_class(args: Args) -> int:
    """Grade a class, from a folder or a download of submissions."""
    if args.jobs is not None and args.jobs < 1:
        raise CannotJudge("--jobs must be at least 1; see kata grade --help")
    for name in "column", "encoding", "groups", "overwrite":
        if getattr(args, name) and not args.roster:
            raise CannotJudge(f"--{name} needs --roster; see kata grade --help")
    try:
        received = as_arrival(args.received) if args.received else None
    except ValueError as error:
        raise CannotJudge(f"--received {error}") from None

    from judge.classroom.grading import grade
    from judge.classroom.settings import Request

    assignment = _assignment(args, "seed", "feedback", "scoring", "strict", "stretch")
    request = Request(
        source=args.source,
        out=args.out,
        roster=args.roster,
        column=args.column,
        encoding=args.encoding,
        groups=args.groups,
        junit=args.junit,
        assignment=args.assignment,
        jobs=args.jobs,
        scheduler=args.scheduler,
        sandboxed=not args.no_sandbox,
        site=SITES.get(args.site),
        forgets=args.forget,
        overwrites=args.overwrite,
        received=received,
    )
    try:
        for line in grade(assignment, request):
            screen.say(line)
    except KeyboardInterrupt:
        screen.complain("interrupted; what was finished is saved, and the same command goes on")
        return INTERRUPTED
    return ACCEPTED


@command(
    "export",
    argument("target", choices=["gradescope", "github", "handout"]),
    argument("problems", metavar="PROBLEM", nargs="*"),
    argument(
        "--out",
        "the zip or folder to write, which must not exist yet",
        metavar="PATH",
        type=Path,
        required=True,
    ),
    _ASSIGNMENT,
    argument(
        "--language",
        f"a language that students may use; repeat it for more; default: {default_language().name}",
        metavar="LANGUAGE",
        action="append",
    ),
    argument(
        "--seed", "the seed of the tests on Gradescope; default: a random one", metavar="TEXT"
    ),
    _FEEDBACK,
    argument("--judge-url", "the git URL from which students install gridkata", metavar="URL"),
    examples=[
        "gradescope 212 --out autograder.zip",
        "github 79 212 --out template",
        "handout --assignment kata3.toml --problems mine --out handout",
    ],
)
def export(args: Args) -> int:
    """Write a Gradescope autograder, a template for GitHub, or a hand-out for students."""
    assignment = _assignment(args, "seed", "feedback")
    languages = list(map(language_named, args.language or assignment.languages))
    languages = languages or [default_language()]
    if args.target == "gradescope":
        from judge.classroom.export.gradescope import write_autograder

        if not args.assignment:
            assignment = replace(assignment, points=100 * len(assignment.problems))
        advice = write_autograder(args.out, assignment, languages)
    else:
        from judge.classroom.export.github import write_template
        from judge.classroom.export.handout import write_handout

        if not args.assignment and not args.feedback:  # Nothing says to keep the line back.
            assignment = replace(assignment, feedback="line")
        write = write_template if args.target == "github" else write_handout
        advice = write(args.out, assignment, languages, args.judge_url)
    screen.say(f"Wrote {args.out}. {advice}")
    return ACCEPTED


def _assignment(args: Args, *flags: str) -> Assignment:
    """A flag that is given wins over the file."""
    if bool(args.assignment) == bool(args.problems):
        raise CannotJudge("name the problems, or give --assignment, but not both; see --help")
    if args.assignment:
        assignment = read_assignment(args.assignment)
    else:
        assignment = Assignment(weights=dict.fromkeys(find_problems(args.problems), 1))
    for problem in assignment.problems:
        if problem.handout:
            raise CannotJudge(
                f"{problem.folder} is a hand-out, which has only public tests; give --problems "
                "the folder that has the reference"
            )
    chosen = {name: getattr(args, name) for name in flags}
    return replace(assignment, **{name: v for name, v in chosen.items() if v not in (None, False)})
