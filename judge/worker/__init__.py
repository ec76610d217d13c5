"""A conversation with a running submission. The protocol is in docs/architecture.md."""

from judge.worker.conversation import Worker, open_worker

__all__ = ["Worker", "open_worker"]
