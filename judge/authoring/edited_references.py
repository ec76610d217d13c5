"""Testing a problem's tests, with small edits of its reference."""

import json
from collections.abc import Iterator, Sequence
from difflib import ndiff
from functools import cached_property
from itertools import islice
from random import Random

from judge.authoring.credit import MOST_FOR_A_GUESS, share_right
from judge.authoring.other_inputs import other_inputs
from judge.catalog.hidden_tests import answer_and_work, hidden_test
from judge.diagnosis.repair.candidates import candidates, editor_for
from judge.diagnosis.repair.confining import open_copy
from judge.diagnosis.repair.edits import statements
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.probes import Probe, spread
from judge.diagnosis.repair.variants import Variants
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import line_of
from judge.judging import submit
from judge.judging.suite import Suite
from judge.judging.worker import Worker
from judge.model.problem import Problem
from judge.model.program import OUT_OF_STEPS, STACK_OVERFLOW, Reply
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.source import read_source

_MOST_EDITS, _MOST_LISTED, _MOST_SCORED = 600, 10, 4
_FIRST_ROUNDS, _OTHER_INPUTS = (6, 40), 150
_MOST_LINES, _LIMIT_S = 3_000, 2.0
_NEARLY_FULL, _MOST = 90, 0.5


class EditedReferences:
    def __init__(self, problem: Problem, seed: str) -> None:
        self._problem, self._seed = problem, seed
        source = read_source(problem.folder / "reference.py")
        self._submission = submit(problem, source, Options(seed))
        self._code = Code(source.text, self._submission.language, problem.signature)
        self._variants, self._editor = Variants(self._code), editor_for(self._code, problem)
        self._edits = candidates(self._editor)

    @cached_property
    def others(self) -> list[Probe]:
        """Small inputs that the tests lack. Without any, no edit can be shown to be wrong."""
        found = other_inputs(self._problem, self._tested, Random(self._seed))
        return self._probes(list(islice(found, _OTHER_INPUTS)))

    def accepted_though_wrong(self) -> Iterator[str]:
        """Each with an input that shows it. One that an earlier input shows too is left out."""
        edits, others = self._edits[:_MOST_EDITS], self.others
        with open_copy(self._submission, self._code.text) as worker:
            for count in _FIRST_ROUNDS:
                are_right = self._are_right(worker, edits, spread(self._sample, count))
                edits = [edit for edit, own in zip(edits, are_right, strict=True) if all(own)]
            are_right = self._are_right(worker, edits, others)
        added: list[int] = []
        for edit, own in zip(edits, are_right, strict=True):
            wrong = [place for place, is_right in enumerate(own) if is_right is False]
            if not wrong or set(wrong) & set(added) or self._judged(edit, score=False).failure:
                continue
            added.append(wrong[0])
            yield f"{self._described(edit)} is accepted; add {json.dumps(others[wrong[0]].case)}"
            if len(added) == _MOST_LISTED:
                yield "there may be more, so verify again once these inputs are added"
                return

    def odd_scores(self) -> Iterator[str]:
        """A search that lacks a statement and loses little, or a slip that loses everything."""
        slips = [each for each in self._edits if self._is_one_character(each)]
        searches = [each for each in self._code.statements if self._code.is_in_a_search(each)]
        searching = set(map(line_of, searches))
        cuts = [e for e in statements.removals(self._editor) if e and e.line in searching]
        with open_copy(self._submission, self._code.text) as worker:
            cuts = [e for _, e in self._mostly_right(worker, cuts)][-_MOST_SCORED:]
            slips = [e for share, e in self._mostly_right(worker, slips) if share < 1]
        for edit in cuts:
            result = self._judged(edit)
            if result.verdict is Verdict.WA and result.score >= _NEARLY_FULL:
                cure = "add more inputs that it fails"
                yield f"{self._described(edit)} scores {result.score}; {cure}"
        for edit in reversed(slips[:_MOST_SCORED]):
            result = self._judged(edit)
            right = share_right(result)
            if right > _MOST and result.score <= MOST_FOR_A_GUESS:
                yield (
                    f"{self._described(edit)} is right on {right:.0%} of the inputs, and scores "
                    f"{result.score}; if that is too harsh, add easy inputs that a guess gets wrong"
                )
                return  # The others would have the same cure.

    @cached_property
    def _tested(self) -> list[Case]:
        batches = (hidden_test(self._problem, each, self._seed) for each in self._problem.tests())
        return [case for batch in batches for case in batch.cases]

    @cached_property
    def _sample(self) -> list[Probe]:
        """Some inputs of each small test."""
        tests = [each for each in self._problem.tests() if each.group.is_small]
        batches = (hidden_test(self._problem, each, self._seed) for each in tests)
        return self._probes([case for batch in batches for case in spread(batch.cases, 20)])

    def _probes(self, cases: Sequence[Case]) -> list[Probe]:
        """Those that the reference answers with little work, smallest first."""
        ordered = sorted(cases, key=self._problem.signature.size)
        probes = (Probe(e, *answer_and_work(self._problem, e, _MOST_LINES)) for e in ordered)
        return [probe for probe in probes if probe.lines < _MOST_LINES]

    def _are_right(
        self, worker: Worker, edits: Sequence[Edit], probes: Sequence[Probe]
    ) -> list[list[bool | None]]:
        """Whether each edit is right on each probe. None ends the list of one that ran away."""
        if not probes:
            return [[] for _ in edits]
        texts = [self._variants.whole(each.changes) for each in edits]
        cases, steps = [each.case for each in probes], max(each.steps for each in probes)
        found = []
        for replies in worker.run_variants(texts, cases, steps, _LIMIT_S):
            are_right: list[bool | None] = []
            for (case, answer, _), reply in zip(probes, replies, strict=False):
                if isinstance(reply, Reply):
                    are_right.append(self._problem.is_right(case, answer, reply.value))
                elif reply.kind in (OUT_OF_STEPS, STACK_OVERFLOW) or not reply.frames:
                    break
                else:
                    are_right.append(False)
            found.append(are_right if len(are_right) == len(probes) else [*are_right, None])
        return found

    def _mostly_right(self, worker: Worker, edits: Sequence[Edit]) -> list[tuple[float, Edit]]:
        """Those that always end and are mostly right, each with its share, lowest first."""
        shares = [
            (own.count(True) / len(own), edit)
            for edit, own in zip(edits, self._are_right(worker, edits, self._sample), strict=True)
            if own and None not in own
        ]
        shares.sort(key=lambda each: each[0])
        return [(share, edit) for share, edit in shares if share > _MOST]

    def _judged(self, edit: Edit, score: bool = True) -> Result:
        text = self._code.tree.replacing(edit.changes)
        submission = self._submission._replace(options=Options(self._seed, score=score))
        with open_copy(submission, text) as worker:
            return Suite(submission.with_text(text), worker).run(lambda _: None)

    def _is_one_character(self, edit: Edit) -> bool:
        (start, end, new), *others = edit.changes
        old = self._code.tree.data[start:end].decode()
        if others or max(len(old), len(new)) > 20:
            return False
        signs = [line[0] for line in ndiff(old, new) if line[0] in "+-"]
        return sorted(signs) in (["+"], ["-"], ["+", "-"])

    def _described(self, edit: Edit) -> str:
        edited = self._code.tree.replacing(edit.changes)
        lines = list(ndiff(self._code.text.split("\n"), edited.split("\n")))
        old, new = (" ".join(e[2:].strip() for e in lines if e[0] == s).strip() for s in "-+")
        if not new:
            return f"reference.py without line {edit.line}, `{old}`,"
        if not old:
            return f"reference.py with `{new}` added near line {edit.line}"
        return f"reference.py with `{old}` on line {edit.line} changed to `{new}`"
