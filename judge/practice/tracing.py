"""Choosing what `kata trace` replays."""

from judge.catalog.hidden_tests import reference_solver
from judge.diagnosis.trace import replay, the_reference, work_of
from judge.diagnosis.trace.small_input import small_version
from judge.languages import all_languages, default_language
from judge.model.errors import CannotJudge
from judge.model.replay import Replay
from judge.model.result import Result
from judge.model.spelling import spell_names
from judge.model.verdict import Verdict
from judge.practice.debugging import ChosenInput


def replay_of(result: Result, chosen: ChosenInput) -> tuple[str, Replay]:
    """With a sentence on which input it is."""
    submission, problem = result.submission, result.problem
    diagnosis = result.diagnosis
    if result.verdict in (Verdict.TLE, Verdict.MLE) and not result.one_call and not problem.handout:
        case = small_version(result)
        about = "It goes over a limit on a large input, so this is a small version of one:"
        if case is chosen.calls[-1]:
            about = "It does not finish on this input:"
        chosen = ChosenInput(about, [case], next(reference_solver(problem)([case])))
    if not submission.language.can_trace:
        languages = default_language(), *all_languages()
        titles = spell_names(
            list(dict.fromkeys(each.title for each in languages if each.can_trace))
        )
        if problem.handout:
            raise CannotJudge(f"a hand-out traces only {titles}; use kata debug")
        reference = the_reference(problem, submission.options)
        traced = replay(reference, chosen.calls[-1:], chosen.expected)
        traced.diagnosis, traced.blames = diagnosis, submission.source
        traced.preface = (
            f"Only {titles} can be traced, so this is the reference solution, and not your code."
        )
        return chosen.about, traced
    traced = replay(submission, chosen.calls, chosen.expected, diagnosis)
    if (traced.is_right or traced.work.was_stopped) and not problem.handout:
        reference = the_reference(problem, submission.options)
        traced.work_of_the_reference = work_of(reference, traced.case)
    if earlier := len(chosen.calls) - 1:
        calls = "one earlier call" if earlier == 1 else f"{earlier} earlier calls"
        traced.notes.append(f"It fails only after {calls}, which the trace leaves out.")
    return chosen.about, traced
