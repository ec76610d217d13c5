"""Where slow code spends its work, counted on a small version of the input that it failed."""

from collections import Counter

from judge.catalog.hidden_tests import reference_solver
from judge.diagnosis.trace import replay, the_reference
from judge.diagnosis.trace.reading import spelled
from judge.diagnosis.trace.small_input import telling_version
from judge.model.diagnosis import Reason
from judge.model.replay import Event, Replay
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Submission

_ID, _WORTH_TELLING, _NEIGHBOURS = "work_repeated", 3, 4


def repeated_work(result: Result) -> Reason | None:
    case, own, reference = telling_version(result)
    if not own.busiest or own.lines < _WORTH_TELLING * reference.lines:
        return None
    line, times = own.busiest
    if own.was_stopped:
        text = f"Even on a small input, line {line} ran {times:,} times before it was stopped."
        return Reason(_ID, line, f"{text} The reference runs {reference.lines:,} lines in all.")
    counts = f"it runs {own.lines:,} lines where the reference runs {reference.lines:,}"
    text = f"Even on a small input, {counts}. Line {line} runs most often: {times:,} times."
    return _cell_visited_often(result.submission, case) or Reason(_ID, line, text)


def _cell_visited_often(submission: Submission, case: Case) -> Reason | None:
    problem, expected = submission.problem, next(reference_solver(submission.problem)([case]))
    traced = replay(submission, [case], expected)
    event, times = _most_visited(traced)
    _, fair = _most_visited(replay(the_reference(problem, submission.options), [case], expected))
    if not event or not event.cell or times <= max(_NEIGHBOURS, _WORTH_TELLING * fair):
        return None
    line, shape = event.called_from or event.line, f"{len(traced.board)} x {len(traced.board[0])}"
    how = "taken from the queue or stack" if event.kind == "take" else "searched from"
    often = f"at least {times:,}" if traced.is_cut else f"{times:,}"
    text = f"Even on a small board ({shape}), cell {spelled(event.cell)} was {how}"
    return Reason(_ID, line, f"{text} {often} times, on line {line}.")


def _most_visited(traced: Replay) -> tuple[Event | None, int]:
    """The first of the events that go to one cell from one line most often, and their number."""
    visits = [each for each in traced.events if each.kind == "take" or each.is_step]
    places = [(each.cell, each.called_from or each.line) for each in visits]
    if not places:
        return None, 0
    ((place, times),) = Counter(places).most_common(1)
    return visits[places.index(place)], times
