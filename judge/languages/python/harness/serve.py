"""The worker's side of the protocol in docs/architecture.md."""

from __future__ import annotations

import faulthandler
import gc
import io
import json
import marshal
import os
import sys
import threading
from contextlib import suppress
from types import FrameType
from typing import Any

from .cells import Entry
from .depth import allow_depth
from .errors import FILE_NAME, NoInput, describe
from .load import load_entry
from .offered import OnePackage
from .values import as_answer, changed_arguments
from .variant import Variant

END_OF_CALL = b"\xff\x1e\xfe"

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Channel:
    """Takes over the standard streams, so that the submission can neither read nor spoil them."""

    def __init__(self) -> None:
        self.form: dict[str, Any] = {}
        self._told_form: dict[str, Any] = {}
        self.requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(2), "wb")
        self._stdout = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(1, 2)
        # Unlike the text layer, this buffer may be flushed from another thread.
        self._bytes = io.BufferedWriter(io.FileIO(self._stdout, "w", closefd=False), 2**16)
        self._text = io.TextIOWrapper(
            self._bytes, "utf-8", "backslashreplace", "\n", write_through=True
        )
        sys.stdin, sys.stdout, sys.stderr = NoInput(), self._text, self._text
        faulthandler.enable(self._replies)

    def flush_each_line(self, wanted: bool) -> None:
        with suppress(ValueError, OSError):  # The submission may have closed or detached it.
            self._text.reconfigure(line_buffering=wanted)

    def flush_prints(self) -> None:
        with suppress(ValueError, OSError):
            self._bytes.flush()

    def reply(self, message: dict[str, Any], is_last: bool = True) -> None:
        """Prints wait for the last of a batch, since a write costs as much as a small call."""
        try:
            self._bytes.write(END_OF_CALL)
        except ValueError:  # The submission has closed it.
            os.write(self._stdout, END_OF_CALL)
        if is_last:
            self.flush_prints()
        if self.form != self._told_form:
            self._told_form = dict(self.form)
            self._replies.write(_encode({"form": self.form}).encode() + b"\n")
        value = message.get("value") if len(message) == 1 else None
        if type(value) is bool:
            self._replies.write(b'{"value":true}\n' if value else b'{"value":false}\n')
        else:
            self._replies.write(_encode(message).encode() + b"\n")
        self._replies.flush()


def serve(job_path: str) -> None:
    judge, channel = os.getppid(), Channel()
    channel.requests.peek()  # The job is there by the time of the first request.
    with open(job_path, encoding="ascii") as file:  # noqa: PTH123 - pathlib is slow to import
        job = json.load(file)
    # The submission's folder comes last, so a file named like a standard module hides nothing.
    sys.path[:] = [*sys.path[1:], job["folder"]]
    sys.meta_path += [OnePackage(*each) for each in job["packages"].items()]
    sys.argv[:] = ["solution.py"]
    sys.dont_write_bytecode = True  # Beside the submission. The harness has kept its own by now.
    threading.stack_size(job["stack_bytes"])
    answering = threading.Thread(target=answer_requests, args=[channel, job])
    answering.start()
    threading.stack_size(16 * 2**20)  # For the submission's own threads.
    while answering.is_alive() and os.getppid() == judge:
        answering.join(0.05)
        channel.flush_prints()  # A call that never returns still shows what it printed.
    os._exit(1)


def answer_requests(channel: Channel, job: dict[str, Any]) -> None:
    signature = job["signature"]
    allow_depth(signature["deepest"])
    if os.environ.get("GRIDKATA_GUARD"):
        from .guard import guard

        guard()
    source, variant, repeats = job["source"], None, 1
    _pass_over_breakpoints(channel, source)
    for request in channel.requests:
        if request.startswith(b"variant"):
            channel.flush_each_line(False)
            variant = Variant(request, source, signature)
        elif variant:
            [arguments], [originals] = json.loads(request), json.loads(request)
            channel.reply(variant.answer(arguments, originals), is_last=False)
        elif request.startswith(b"load"):
            try:
                channel.flush_each_line(True)
                call = load_entry(job["source"], signature, channel.form)
            except BaseException as error:
                channel.reply(describe(error))
            else:
                channel.reply({"value": None})
        elif request.startswith(b"trace"):
            channel.reply({"value": _trace(job, request)})
        elif request.startswith(b"checks"):
            channel.reply(_run_checks(json.loads(request.partition(b" ")[2])))
        elif request.startswith(b"count"):
            channel.reply(_count_lines(call, signature, request.partition(b" ")[2]))
        elif request.startswith(b"repeat"):
            repeats = int(request.split()[1])
        else:
            _answer_batch(channel, call, signature, request, source, repeats)
            repeats = 1


def _pass_over_breakpoints(channel: Channel, source: str) -> None:
    sys.breakpointhook = lambda *_, **__: channel.form.update(pauses=True)
    if "set_trace" in source:
        import pdb

        pdb.set_trace = sys.breakpointhook


def _answer_batch(
    channel: Channel,
    call: Entry,
    signature: dict[str, Any],
    request: bytes,
    source: str,
    repeats: int,
) -> None:
    batch, untouched = _read_twice(request, may_share=bool(signature["operations"]))
    # Flushing each line is slow but survives a crash, so it is kept for a lone call.
    channel.flush_each_line(len(batch) == 1)
    for arguments, originals in zip(batch, untouched, strict=True):
        for _ in range(repeats - 1):
            _answer(call, marshal.loads(marshal.dumps(arguments)), originals, signature, source)
        message = _answer(call, arguments, originals, signature, source)
        channel.reply(message, is_last="error" in message or arguments is batch[-1])
        if "error" in message:
            break


def _answer(
    call: Entry, arguments: list[Any], originals: list[Any], signature: dict[str, Any], source: str
) -> dict[str, Any]:
    try:
        message = {"value": as_answer(call(arguments, originals), signature)}
        if changed := changed_arguments(arguments, originals, signature):
            message["changed"] = changed
    except BaseException as error:
        return describe(error, source)
    return message


def _trace(job: dict[str, Any], request: bytes) -> dict[str, Any]:
    from .recorder import load_recorded

    _, limits, batch = request.split(b" ", 2)
    signature, (*earlier, last) = job["signature"], zip(*_read_twice(batch), strict=True)
    call, recorder = load_recorded(job["source"], signature)
    for arguments, originals in earlier:
        _answer(call, arguments, originals, signature, "")
    return recorder.record(lambda: _answer(call, *last, signature, ""), json.loads(limits))


def _run_checks(source: str) -> dict[str, Any]:
    from .checks import failed_checks

    try:
        return {"value": failed_checks(source)}
    except BaseException as error:
        return describe(error)


def _count_lines(call: Entry, signature: dict[str, Any], request: bytes) -> dict[str, Any]:
    [arguments], [originals] = _read_twice(request)
    lines = 0

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        if event == "line":
            lines += 1
        return count if frame.f_code.co_filename == FILE_NAME else None

    sys.settrace(count)
    try:
        as_answer(call(arguments, originals), signature)
    except BaseException as error:
        return describe(error)
    finally:
        sys.settrace(None)
    return {"value": lines}


def _read_twice(request: bytes, may_share: bool = False) -> tuple[Any, Any]:
    """The collector is kept from the judge's data, so the submission is not charged for that.

    The second copy shows what a call has changed, which is never asked of a list of operations.
    """
    was_collecting = gc.isenabled()
    gc.disable()
    batch = json.loads(request)
    copies = batch, batch if may_share else json.loads(request)
    if was_collecting:
        gc.enable()
    return copies
