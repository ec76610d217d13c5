"""Listening, with uvicorn."""

import mimetypes
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from judge.model.errors import CannotJudge
from judge.solver.lexicon import Lexicon
from judge.web.app import make_app

_LONGEST_REQUEST_BYTES = 2**20  # Far past any board, so that the refusal is ours and says why.


def serve(host: str, port: int, lexicon: Lexicon, announce: Callable[[str], None]) -> None:
    """Until interrupted."""
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
    config = uvicorn.Config(
        make_app(lexicon),
        log_level="warning",
        http="h11",
        h11_max_incomplete_event_size=_LONGEST_REQUEST_BYTES,
        lifespan="off",
    )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotJudge(
            f"cannot listen on {host}:{port}: {cause}; try another --port or --host"
        ) from error
    with listener, suppress(KeyboardInterrupt):
        shown = f"[{host}]" if ":" in host else host
        announce(f"http://{shown}:{listener.getsockname()[1]}/")
        uvicorn.Server(config).run([listener])
