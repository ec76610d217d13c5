"""A conversation with a running submission. The protocol is in docs/architecture.md."""

from judge.judging.worker.conversation import Worker, open_worker
from judge.judging.worker.exchange import IsSettled

__all__ = ["IsSettled", "Worker", "open_worker"]
