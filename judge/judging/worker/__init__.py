"""A conversation with a running submission. The protocol is in docs/architecture.md."""

from judge.judging.worker.conversation import Worker, open_worker
from judge.judging.worker.replies import left_in_place
from judge.judging.worker.requests import IsSettled

__all__ = ["IsSettled", "Worker", "left_in_place", "open_worker"]
