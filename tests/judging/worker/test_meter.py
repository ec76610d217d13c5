"""The meter, on scripted readings of a process and of the clock."""

from types import SimpleNamespace

import pytest

from judge.judging.worker import meter
from judge.model.program import Limit
from judge.system.process.child import Usage

STEP_S = 0.25


def faults_of(readings, monkeypatch):
    ticks = iter(range(len(readings)))
    monkeypatch.setattr(meter, "time", SimpleNamespace(monotonic=lambda: next(ticks) * STEP_S))
    watching = meter.Meter(SimpleNamespace(usage=iter(readings).__next__), Limit(60.0), 0)
    return [fault.kind for _ in readings[1:] if (fault := watching.read())]


def rising(total, steps):
    return [Usage(**{total: step * STEP_S}) for step in range(steps)]


@pytest.mark.parametrize("total", ["cpu_s", "queued_s"])
def test_the_time_of_a_process_that_has_just_ended_does_not_become_idle_time(total, monkeypatch):
    assert faults_of([*rising(total, 20), Usage()], monkeypatch) == []


def test_a_second_thread_may_wait_for_a_core_as_long_as_the_first(monkeypatch):
    assert faults_of(rising("queued_s", 20) * 2, monkeypatch) == []


def test_a_sleep_after_work_is_still_idle(monkeypatch):
    worked = rising("cpu_s", 20)
    assert faults_of(worked + worked[-1:] * 13, monkeypatch) == ["idle"]
