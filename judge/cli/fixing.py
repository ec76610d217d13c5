"""The command that shows a repair."""

from judge.catalog import find_problem
from judge.cli.arguments import FILE, JSON, PROBLEM, SANDBOX, SEED, STRICT
from judge.cli.judging import working_on
from judge.cli.parser import ACCEPTED, REJECTED, Args, command
from judge.diagnosis import diagnose, search_allowance_s, with_its_speed
from judge.judging import judge
from judge.model.errors import CannotJudge
from judge.model.submission import Options
from judge.practice.attempts import is_practice, record_help
from judge.practice.history import History
from judge.practice.next_step import file_meant
from judge.report import screen
from judge.report.repairs import fix_as_json, fix_lines
from judge.system.source import read_source


@command(
    "fix",
    PROBLEM,
    FILE,
    JSON,
    SEED,
    STRICT,
    SANDBOX,
    examples=["word_search", "212 Solution.java --json"],
)
def fix(args: Args) -> int:
    """Show a small change that makes your file pass. The file itself is left as it is."""
    problem = find_problem(args.problem)
    if not problem.reveals("repair"):
        raise CannotJudge("this hand-out does not show repairs; judge the file, or use kata trace")
    source = read_source(args.file or file_meant(problem))
    with working_on(problem, args.sandbox) as progress:
        result = judge(problem, source, Options(args.seed, args.strict, score=False), progress)
        search_s = search_allowance_s(result.submission.language, is_asked_for=True)
        result = with_its_speed(diagnose(result, progress, search_s, remembers=True))
    if (result.repair or result.diagnosis.lead) and is_practice(result):
        record_help(History(), problem)
    if args.json:
        screen.show_json(fix_as_json(result))
    else:
        screen.show(fix_lines(result, *screen.size()))
    return ACCEPTED if result.repair else REJECTED
