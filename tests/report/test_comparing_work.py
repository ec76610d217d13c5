"""A count that was cut short is never given as a total."""

from types import SimpleNamespace

from judge.model.replay import MOST_LINES, Work
from judge.report.replay_json import comparison


def test_a_reference_that_was_stopped_made_at_least_so_many_calls():
    own, reference = Work("go", 900, MOST_LINES + 1), Work("visit", 700, MOST_LINES + 1)
    said = comparison(SimpleNamespace(work=own, work_of_the_reference=reference))
    assert "go at least 900 times, and the reference calls visit at least 700 times" in said
