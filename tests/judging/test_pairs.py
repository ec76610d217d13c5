"""The rule that times a submission against itself, on scripted timings."""

from dataclasses import replace

import pytest

from judge.catalog.hidden_tests import Part, generate_in_parts
from judge.judging.batches import Checker
from judge.judging.pairs import Comparer
from judge.kit import Pair
from judge.languages import language_named
from judge.model.errors import CannotJudge
from judge.model.program import CPU, SLOWED, Limit, NoAnswer, Reply, Run
from judge.model.verdict import Verdict
from tests.support import problem_of

PROVOKING, CONTROL = ({"board": [["a"]], "word": word} for word in ("a", "b"))
PAIR = Pair([PROVOKING], [CONTROL], "another word")
CRASH = NoAnswer(Verdict.RE, "IndexError", "")


class Scripted:
    """A worker whose calls take these times in turn. The last of each list goes on for ever."""

    def __init__(self, provoking, control, answer=True, most_repeats=10**6):
        self.times = {"a": list(provoking), "b": list(control)}
        self.answer, self.most_repeats, self.runs = answer, most_repeats, 0

    def run(self, cases, limit, is_settled=None):
        self.runs += 1
        times = self.times[cases[0]["word"]]
        each_s = times.pop(0) if times[1:] else times[0]
        if each_s is None or limit.repeats > self.most_repeats:
            return Run([], CRASH, 0.0, {})
        if each_s * limit.repeats > limit.cpu_s:
            return Run([], NoAnswer(Verdict.TLE, CPU, ""), limit.cpu_s, {})
        return Run([Reply(self.answer)], None, each_s * limit.repeats, {})

    def renew(self):
        pass


def failure_of(worker, language="python", pair=PAIR, pace=1.0):
    comparer = Comparer(Checker(worker, problem_of("word_search")), language_named(language), pace)
    return comparer.check(pair, Limit(3 * pace), lambda: [True]).failure


@pytest.mark.parametrize("written_in", ["python", "java"])
@pytest.mark.parametrize("control_s", [0.001, 0.02, 0.25])
@pytest.mark.parametrize(("ratio", "kind"), [(1, None), (4.5, None), (6, SLOWED), (900, SLOWED)])
def test_only_the_ratio_decides(written_in, control_s, ratio, kind):
    failure = failure_of(Scripted([ratio * control_s], [control_s]), written_in)
    assert (failure and failure.kind) == kind


@pytest.mark.parametrize(("ratio", "said"), [(7, "about 7.0 times"), (900, "over 10 times")])
def test_the_ratio_is_given_as_the_evidence(ratio, said):
    message = failure_of(Scripted([ratio / 32], [1 / 32])).message
    assert (
        message == f"It took {said} as long on this input as on another word. The limit is 5 times."
    )


@pytest.mark.parametrize(("trifle_s", "kind"), [(0.002, SLOWED), (0.022, None)])
def test_a_high_ratio_passes_if_the_time_is_a_trifle(trifle_s, kind):
    failure = failure_of(Scripted([0.01], [0.0001]), pair=PAIR._replace(trifle_s=trifle_s))
    assert (failure and failure.kind) == kind


@pytest.mark.parametrize("provoking", [[0.07, 0.01], [2, 0.01], [0.07, 0.07, 0.07, 0.01]])
def test_a_pause_in_the_provoking_inputs_does_not_fail_a_correct_solution(provoking):
    assert failure_of(Scripted(provoking, [0.01])) is None


@pytest.mark.parametrize(("written_in", "control"), [("python", [0.1]), ("java", [0.4, 0.2])])
def test_a_slow_start_of_the_control_does_not_pass_a_slow_solution(written_in, control):
    assert failure_of(Scripted([0.2], [*control, 0.01]), written_in).kind == SLOWED


def test_a_plainly_correct_solution_is_run_once_on_each_half():
    worker = Scripted([0.02], [0.02])
    assert (failure_of(worker), worker.runs) == (None, 2)


@pytest.mark.parametrize(("control_s", "provoking_s"), [(None, 9), (2, 9), (0.5, 3.1)])
def test_the_limit_holds_even_if_the_control_says_nothing(control_s, provoking_s):
    worker = Scripted([provoking_s], [control_s])
    assert failure_of(worker).verdict is Verdict.TLE
    assert failure_of(Scripted([2], [control_s])) is None


def test_a_wrong_answer_is_not_hidden_by_its_time():
    assert failure_of(Scripted([0.02], [0.001], answer=False)).verdict is Verdict.WA


@pytest.mark.parametrize(("provoking", "kind"), [([0.02, 0.001], None), ([0.02], SLOWED)])
def test_code_that_cannot_bear_repeats_is_timed_without_them(provoking, kind):
    failure = failure_of(Scripted(provoking, [0.001], most_repeats=1))
    assert (failure and failure.kind) == kind


def parts_of(*made):
    problem = problem_of("word_search")
    return generate_in_parts(problem, replace(problem.families[0], generate=lambda _: made), "")[1]


def test_a_test_may_mix_pairs_and_plain_inputs():
    paired = Part(1, 2, [CONTROL], "another word", PAIR.trifle_s)
    assert parts_of(CONTROL, PAIR, CONTROL, CONTROL) == [Part(0, 1), paired, Part(2, 4)]


@pytest.mark.parametrize("broken", [{"control": []}, {"provoking": []}, {"control": ["a"]}])
def test_a_broken_pair_is_refused(broken):
    with pytest.raises(CannotJudge, match="gives examples a broken case"):
        parts_of(PAIR._replace(**broken))
