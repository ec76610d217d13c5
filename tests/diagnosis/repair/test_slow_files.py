"""What a repair must prove about speed."""

from dataclasses import replace

import pytest

from judge.diagnosis.repair.proof import Proof
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.marks import Marks
from judge.judging import judge
from judge.languages import language_of
from judge.model.submission import Options
from tests.samples import SAMPLES
from tests.support import problem_of, slipped


@pytest.mark.slow
def test_a_repair_may_leave_a_file_as_slow_by_the_ratio_as_it_was():
    path = SAMPLES / "word_search_ii/slow/cut_at_words_only.py"
    problem = problem_of("word_search_ii")
    # Only the ratio can find it slow, as in a fast language.
    roomy = [replace(each, budget_s=100) for each in problem.tests()[:1] + problem.tests()[-2:-1]]
    wrong = slipped(path, "return found", "return found[1:]")
    result = judge(replace(problem, families=roomy), wrong, Options(score=False))
    mended = Code(path.read_text(), language_of(path), problem.signature)
    proof = Proof(result, Marks(mended))
    assert proof.saves_work
    assert proof.objection(mended) is None
