"""A conversation with a running submission. The protocol is in docs/architecture.md."""

from judge.worker.conversation import IsSettled, Worker, open_worker

__all__ = ["IsSettled", "Worker", "open_worker"]
