"""The command that runs the examples and the learner's own cases."""

from judge.catalog import find_problem
from judge.catalog.typed_input import read_cases
from judge.cli.arguments import CASE, FILE, JSON, PROBLEM, SANDBOX, SEED
from judge.cli.judging import working_on
from judge.cli.parser import ACCEPTED, REJECTED, Args, command
from judge.judging import submit
from judge.judging.tryouts import try_out
from judge.model.errors import CannotJudge
from judge.model.submission import Options
from judge.practice import workspace
from judge.practice.own_cases import examples_of, saved_cases
from judge.report import screen
from judge.report.tryout import tryout_as_json, tryout_lines
from judge.system.source import read_source


@command(
    "run",
    PROBLEM,
    FILE,
    CASE,
    JSON,
    SEED,
    SANDBOX,
    examples=["word_search", "79 mine.py --case \"board=['ab', 'cd'], word='abd'\""],
)
def run(args: Args) -> int:
    """Run the examples and your own cases, and show each answer. It is not an attempt."""
    problem = find_problem(args.problem)
    source = read_source(args.file or workspace.latest_attempt(problem))
    typed = [case for each in args.case for case in read_cases(problem, each, args.seed)]
    cases = [*examples_of(problem), *saved_cases(problem, source.path)]
    cases += ((f"Case {number} of --case", case) for number, case in enumerate(typed, 1))
    if not cases:
        raise CannotJudge(f"{problem.slug} has no examples; give an input with --case")
    with working_on(problem, args.sandbox):
        tryout = try_out(submit(problem, source, Options(args.seed)), cases)
    if args.json:
        screen.show_json(tryout_as_json(tryout))
    else:
        screen.show(tryout_lines(tryout, screen.size().columns))
    return REJECTED if tryout.failed else ACCEPTED
