"""The command that holds a mock interview."""

from judge.cli.errors import cause_of
from judge.cli.judging import working_on
from judge.cli.parser import ACCEPTED, REJECTED, Args, argument, command, flag
from judge.cli.reporting import Report
from judge.cli.watching import show_the_task, with_keys
from judge.judging import judge
from judge.judging.tryouts import try_out
from judge.languages import is_starter
from judge.model.errors import CannotJudge
from judge.model.submission import Options, Submission
from judge.practice import interview as interviews
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.interview import Interview
from judge.practice.own_cases import saved_cases
from judge.report import screen
from judge.report.layout import paragraph
from judge.report.terminal import symptom_lines
from judge.report.tryout import case_lines, count_line
from judge.system.keyboard import has_keys
from judge.system.source import read_source

_MINUTES = 25
_SUBMIT, _GIVE_UP = "s", "g"
_KEYS = {"p": "problem", _SUBMIT: "submit", _GIVE_UP: "give up", "q": "leave for now"}
_QUESTIONS = {
    _SUBMIT: "Submit, and end the interview?",
    _GIVE_UP: "Give up, and end the interview?",
}
_ADVICE = "The hidden tests run only when you submit. First think of edge cases, and of speed."


@command(
    "interview",
    argument("--language", "default: the one that you last used", metavar="LANGUAGE"),
    argument("--timer", f"default: {_MINUTES}", metavar="MINUTES", type=float),
    flag("--submit", "judge your answer on all the tests, and end the interview"),
    flag("--give-up", "end the interview without an answer"),
    examples=["", "--language java --timer 40", "--submit"],
)
def hold_interview(args: Args) -> int:
    """Solve an unnamed problem against the clock. Until you submit, only the examples are run."""
    history, ending = History(), None
    interview = _begun_or_resumed(history, args)
    if args.submit or args.give_up:
        ending = _SUBMIT if args.submit else _GIVE_UP
    elif has_keys():
        ending = _watch(interview)
    else:
        _try_the_examples(interview)
    status = ACCEPTED
    if ending:
        status = _end(history, interview, submits=ending == _SUBMIT)
    else:
        again = workspace.command("interview")
        running = f"The clock is running: {interview.sitting.clock()}. To go on: {again}"
        screen.say("", running, f"To submit: {again} --submit", style="bold")
    screen.complain(history.trouble)
    return status


def _begun_or_resumed(history: History, args: Args) -> Interview:
    timer_s = starting.timer_seconds(args.timer)
    if interview := interviews.under_way(history):
        if args.language or timer_s:
            end = workspace.command("interview", "--give-up")
            raise CannotJudge(
                f"an interview is under way, so its terms are fixed; to end it: {end}"
            )
        return interview
    if args.submit or args.give_up:
        begin = workspace.command("interview")
        raise CannotJudge(f"no interview is under way; begin one with: {begin}")
    language = starting.language_meant(args.language, history)
    return interviews.begin(history, language, timer_s or 60 * _MINUTES)


def _watch(interview: Interview) -> str | None:
    """Returns the key that ends the interview, or None if it is only left for now."""
    from judge.practice.watching import Loop

    to_confirm: str | None = None

    def status() -> str:
        if to_confirm:
            return f"{_QUESTIONS[to_confirm]} y: yes   n: no"
        return with_keys(interview.sitting.clock(), _KEYS)

    with Loop(status, cause_of) as loop, loop.watching(lambda: [interview.path]):
        loop.start(_try_the_examples, interview)
        while (event := loop.wait("yn" if to_confirm else _KEYS)) != "q":
            if event == "y":
                return to_confirm
            to_confirm = str(event) if event in _QUESTIONS else None
            if event == "p":
                loop.start(_ask, interview)
            elif not isinstance(event, str):
                loop.start(_try_the_examples, interview)
    return None


def _ask(interview: Interview) -> None:
    show_the_task(interview.problem, interviews.TITLE)
    screen.say(f"Write your solution in {interview.path}, and save it.", style="bold")


def _try_the_examples(interview: Interview) -> None:
    if is_starter(read_source(interview.path), interview.problem.signature):
        _ask(interview)
        return
    result, (width, height) = interviews.on_the_examples(interview), screen.size()
    screen.clear()
    if result.failure:
        title = [(f"{result.verdict.value} on the examples", "bold red")]
        screen.show([title, [], *symptom_lines(result, width, height - 5), []])
    else:
        screen.show([[("The examples pass.", "bold green")], *paragraph(_ADVICE, width), []])
        _try_their_own_cases(interview, result.submission, width)


def _try_their_own_cases(interview: Interview, submission: Submission, width: int) -> None:
    problem, path = interview.problem, interview.path
    try:
        cases = saved_cases(problem, path, names_the_file=False)
    except CannotJudge as error:
        screen.complain(str(error).replace(problem.slug, "this problem"))
        return
    if not cases:
        screen.say(f"You can write cases of your own in {path.with_suffix('.cases')}.", "")
        return
    tryout = try_out(submission, cases)
    screen.show(case_lines(tryout, tryout.failed[:1], width))
    screen.show([[("Your own cases: ", "bold"), *count_line(tryout)], []])


def _end(history: History, interview: Interview, submits: bool) -> int:
    problem, result = interview.problem, None
    if submits:
        interviews.on_the_examples(interview)  # If it cannot be judged, the interview goes on.
    interviews.end(history, interview)
    if submits:
        with working_on(problem) as progress:
            result = judge(problem, read_source(interview.path), Options(is_awaited=True), progress)
            report = Report(result, progress)
        report.finish(last_lines=[])
    screen.say("")
    screen.show_markdown("\n\n".join(interviews.review(history, interview, result)))
    return REJECTED if result and result.failure else ACCEPTED
