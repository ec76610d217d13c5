"""The pool of grading processes."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from judge.classroom import pools


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("darwin", 64)])
def test_windows_takes_at_most_61_workers(platform, workers, monkeypatch):
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(pools, "ProcessPoolExecutor", executor := Mock())
    with pools.open_pool(64, None) as (_, at_once):
        assert (executor.call_args.args[0], at_once) == (workers, workers)
