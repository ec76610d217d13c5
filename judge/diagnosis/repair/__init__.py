"""A repair, which is a few small edits that pass every correctness test, or else a lead."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from judge.diagnosis.experiments import Trial
from judge.diagnosis.repair.building import Builder
from judge.diagnosis.repair.confining import CANNOT_CONFINE, NotSearched, can_confine
from judge.diagnosis.repair.drafts import Draft
from judge.diagnosis.repair.leads import best_lead, first_of_a_repair
from judge.diagnosis.repair.probes import Probes
from judge.diagnosis.repair.screening import Screen
from judge.diagnosis.repair.search import THREADS, Search
from judge.diagnosis.syntax.code import Code
from judge.model.diagnosis import Lead, Repair
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.system.process.cancelling import cancelled_at, cancelled_by

_MOST_LINES_REPORTED = 2


def find_repair(
    result: Result,
    code: Code,
    survey: Sequence[Trial],
    allowance_s: float,
    say: Callable[[str], None],
) -> tuple[Repair | None, Lead | None]:
    """`survey` is how the submission did on some small inputs. Raises NotSearched."""
    problem, failure = result.problem, result.failure
    assert failure and failure.case
    if not can_confine(result.submission.language):
        raise NotSearched(CANNOT_CONFINE)
    deadline, search, is_over = time.monotonic() + allowance_s, None, Event()
    failing = [each.case for each in survey if each.failure]
    probes, root = Probes(problem, [*failure.earlier, failure.case], failing), Draft(code, {})
    with cancelled_at(deadline), cancelled_by(is_over), ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(THREADS))
        screen = Screen(problem, Builder(result.submission, stack), probes)
        try:
            search = Search(result, root, probes, screen, allowance_s)
            search.run(threads, _answered(result, probes, survey), say)
        finally:
            is_over.set()
            threads.shutdown()
    if not search:
        return None, None
    added = code.text[len(result.source.text) :]  # A last line end, if the file has none.
    repair: Repair | None = None
    lead: Lead | None
    if search.steps:
        suspects = [step.suspect_in(code.text) for step in search.steps]
        kinds = [step.edit.kind for step in search.steps]
        repair = Repair(search.text.removesuffix(added), suspects, kinds)
    if search.repaired and len(search.steps) <= _MOST_LINES_REPORTED:
        return repair, None
    if search.repaired:
        lead = first_of_a_repair(root, search.repaired, search.steps[0], probes.shown[-1])
    elif failure.earlier:  # Then what a probe gives depends on the probes before it.
        return None, None
    else:
        lead = best_lead(root, search.frontier.drafts, probes.shown[-1], problem)
    return repair, lead and lead._replace(text=lead.text.removesuffix(added))


def _answered(result: Result, probes: Probes, survey: Sequence[Trial]) -> list[int]:
    """The probes to which the file itself gave an answer, right or wrong."""
    answered = [p.case for p in survey if not p.failure or p.failure.verdict is Verdict.WA]
    found = [number for number in probes.light if probes.all[number].case in answered]
    return found or (probes.shown if result.verdict is Verdict.WA else [])
