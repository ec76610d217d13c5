"""The commands about problems and languages themselves."""

from pathlib import Path

from judge.catalog import all_problems, find_problem
from judge.catalog.own import name_own_folder, own_folder
from judge.cli.arguments import SEED
from judge.cli.parser import ACCEPTED, REJECTED, Args, argument, command, flag
from judge.languages import all_languages, language_named
from judge.languages.toolchains import SEE_THE_DOCTOR, cures, installed
from judge.model.errors import CannotJudge
from judge.practice import workspace
from judge.report import screen
from judge.report.layout import paragraph
from judge.system.places import LESSON

_PROBLEMS = argument("problems", "default: all of them", metavar="PROBLEM", nargs="*")


@command("lesson", _PROBLEMS, examples=["", "word_search_ii"])
def lesson(args: Args) -> int:
    """Read the lesson, and then see its figures recomputed. With problems, only their figures."""
    from judge.catalog.lesson import figures

    if not args.problems:
        screen.show_markdown(LESSON.read_text(encoding="utf-8"), in_pages=True)
        screen.say("", "The figures, as this machine computes them", "", style="bold")
    for problem in [find_problem(name) for name in args.problems] or all_problems():
        for figure in figures(problem):
            screen.show(paragraph(figure.about, screen.size().columns, f"{problem.title}. "))
            label_width = max(map(len, figure.values)) + 2
            for label, value in figure.values.items():
                screen.show([[(f"  {label:<{label_width}}", "dim"), (value, "")]])
            screen.say("")
    return ACCEPTED


@command(
    "doctor",
    argument(
        "needed",
        "check only these languages, and fail if one cannot run",
        metavar="LANGUAGE",
        nargs="*",
    ),
    examples=["", "java go"],
)
def doctor(args: Args) -> int:
    """List each language's toolchain, and see that it builds and runs a file."""
    from judge.judging.trial import try_the_starter

    needed = list(map(language_named, args.needed))
    for language in needed or all_languages():
        try:
            state = installed(language), "green"
            try_the_starter(language, all_problems()[0], afresh=True)
        except CannotJudge as error:
            reason = str(error).replace(SEE_THE_DOCTOR, f"reinstall it: {cures(language)}")
            if needed:
                raise CannotJudge(reason) from None
            state = reason, "yellow"
        screen.show([[(f"{language.name:<12}", "bold"), state]])
    return ACCEPTED


@command(
    "new",
    argument("slug", "its name on the command line", metavar="SLUG"),
    argument(
        "--kind",
        "a function on a grid (the default), a function on a list, or a class",
        choices=["grid", "list", "class"],
        default="grid",
    ),
    examples=[
        "count_islands",
        "count_picks --kind list",
        "count_islands --problems ~/course/problems",
    ],
)
def new(args: Args) -> int:
    """Begin a problem of your own, in my_problems/ or --problems."""
    from judge.authoring import scaffold

    parent = args.own_problems or own_folder() or Path("my_problems")
    folder = scaffold(parent.expanduser(), args.slug, args.commands, args.kind)
    name_own_folder(folder.parent)
    step = workspace.command("verify", folder.name)
    screen.say(f"Wrote {folder}, a working sample. To see what it still lacks:")
    screen.say(f"  {step}", style="bold")
    return ACCEPTED


@command(
    "verify",
    _PROBLEMS,
    SEED,
    flag("--light", "for a problem that is only graded: no guide or mistakes are needed"),
    examples=["word_search", "--seed spring", "--problems my_problems"],
)
def verify_problems(args: Args) -> int:
    """Check that problems' tests, solutions and time limits are sound."""
    from judge.authoring.verify import problems_to_verify, verify

    faults = 0
    for problem in problems_to_verify(args.problems):
        if problem.handout:
            raise CannotJudge(f"{problem.folder} is a hand-out; verify the problem that it is from")
        screen.say(problem.slug, style="bold")
        status = screen.StatusLine()
        for claim in verify(problem, args.seed, status.update, args.light):
            status.close()
            if claim.warnings:
                label = "  warn  ", "yellow"
            elif not claim.was_checked:
                label = "  skip  ", "yellow"
            else:
                label = ("  FAIL  ", "bold red") if claim.objections else ("  ok    ", "green")
            screen.show([[label, (claim.text, "")]])
            screen.say(*(f"          {each}" for each in [*claim.objections, *claim.warnings]))
            if claim.objections:
                faults += 1
    screen.say(f"Checks that failed: {faults}." if faults else "Every check holds.", style="bold")
    return REJECTED if faults else ACCEPTED
