"""The command that holds a mock interview."""

from functools import partial

from judge.cli.judging import judge_showing_progress
from judge.cli.overview import finish
from judge.cli.parser import ACCEPTED, REJECTED, Given, argument, command, switch
from judge.cli.watching import clock, safely, show_the_task, with_keys
from judge.judging.tryouts import try_out
from judge.languages import is_starter
from judge.model.errors import CannotJudge
from judge.model.result import Result
from judge.model.submission import DEFAULT_SEED
from judge.practice import interview as interviews
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.interview import Interview
from judge.practice.own_cases import saved_cases
from judge.report import screen
from judge.report.layout import paragraph
from judge.report.terminal import symptom_lines
from judge.report.tryout import tryout_lines
from judge.system.keyboard import has_keys
from judge.system.source import read_source

_MINUTES = 25
_KEYS = {"p": "problem", "s": "submit", "g": "give up", "q": "leave for now"}
_QUESTIONS = {"s": "Submit, and end the interview?", "g": "Give up, and end the interview?"}


@command(
    "interview",
    argument("--language", "default: the one that you last used", metavar="LANGUAGE"),
    argument("--timer", f"default: {_MINUTES}", metavar="MINUTES", type=float),
    switch("--submit", "judge your answer on all the tests, and end the interview"),
    switch("--give-up", "end the interview without an answer"),
    examples=["", "--language java --timer 40", "--submit"],
)
def interview(given: Given) -> int:
    """Solve an unnamed problem against the clock. Until you submit, only the examples are run."""
    history, timer_s = History(), starting.timer_seconds(given.timer)
    held = interviews.under_way(history)
    choice = "s" if given.submit else "g" if given.give_up else ""
    if choice and not held:
        raise CannotJudge(
            f"no interview is under way; begin one with: {workspace.command('interview')}"
        )
    if held and (given.language or timer_s):
        ending = workspace.command("interview", "--give-up")
        raise CannotJudge(f"an interview is under way, so its terms are fixed; to end it: {ending}")
    if not held:
        language = starting.language_meant(given.language, history)
        held = interviews.begin(history, language, timer_s or 60 * _MINUTES)
    if not choice and has_keys():
        choice = _sit(held)
    elif not choice:
        _try_the_examples(held)
    if choice in ("s", "g"):
        return _end(history, held, given, submits=choice == "s")
    again = workspace.command("interview")
    said = f"The clock is running: {clock(held.began_at, held.timer_s)}. To go on: {again}"
    screen.show([[], [(said, "bold")], [(f"To submit: {again} --submit", "bold")]])
    return finish(history)


def _sit(held: Interview) -> str:
    """The key with which it ends."""
    from judge.practice.watching import Loop

    key = ""

    def status() -> str:
        if key in _QUESTIONS:
            return f"{_QUESTIONS[key]} y: yes   n: no"
        return with_keys(clock(held.began_at, held.timer_s), _KEYS)

    with Loop(status).open() as loop, loop.watching(lambda: [held.path]):
        loop.start(partial(safely, partial(_try_the_examples, held)))
        while (happening := loop.wait("yn" if key in _QUESTIONS else _KEYS)) != "q":
            if happening == "y":
                return key
            key = happening if isinstance(happening, str) else ""
            if key in ("", "p"):
                loop.start(partial(safely, partial(_ask if key else _try_the_examples, held)))
    return "q"


def _ask(held: Interview) -> None:
    show_the_task(held.problem, interviews.TITLE)
    screen.show([[], [(f"Write your solution in {held.path}, and save it.", "bold")]])


def _try_the_examples(held: Interview) -> None:
    if is_starter(read_source(held.path), held.problem.signature):
        _ask(held)
        return
    result, (width, height) = interviews.on_the_examples(held), screen.size()
    screen.clear()
    if result.failure:
        title = [(f"{result.verdict.value} on the examples", "bold red")]
        screen.show([title, [], *symptom_lines(result, width, height - 5), []])
    else:
        advice = (
            "The hidden tests run only when you submit. First think of edge cases, and of speed."
        )
        screen.show([[("The examples pass.", "bold green")], *paragraph(advice, width), []])
        _try_their_own(held, result)


def _try_their_own(held: Interview, result: Result) -> None:
    try:
        cases = saved_cases(held.problem, held.path, is_blind=True)
    except CannotJudge as error:
        screen.complain(str(error).replace(held.problem.slug, "this problem"))
        return
    if cases:
        tryout = try_out(result.submission, cases)
        lines = tryout_lines(tryout, screen.size().columns, only_the_first_failure=True)
        screen.show([*lines[:-1], [("Your own cases: ", "bold"), *lines[-1]], []])
    else:
        screen.show(
            [[(f"You can write cases of your own in {held.path.with_suffix('.cases')}.", "")], []]
        )


def _end(history: History, held: Interview, given: Given, submits: bool) -> int:
    result = None
    if submits:
        given.seed, given.strict, given.stretch = DEFAULT_SEED, False, False
        interviews.on_the_examples(held)  # If it cannot be judged at all, the interview goes on.
        interviews.end(history, held)
        result, report = judge_showing_progress(held.problem, read_source(held.path), given)
        report.finish(result, last_lines=[])
    else:
        interviews.end(history, held)
    screen.show([[]])
    screen.show_markdown("\n\n".join(interviews.review(history, held, result)))
    finish(history)
    return REJECTED if result and result.failure else ACCEPTED
