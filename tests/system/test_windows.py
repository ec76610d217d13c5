"""What Windows does differently, with stand-ins for its modules."""

import _thread
import ctypes
import runpy
import sys
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import Mock

import psutil

from judge.model.program import Program
from judge.system import keyboard
from judge.system.process import lifeline, portable


def keys_from(typed, count, monkeypatch):
    waiting, received = list(typed), SimpleQueue()
    console = SimpleNamespace(kbhit=lambda: bool(waiting), getwch=lambda: waiting.pop(0))
    monkeypatch.setitem(sys.modules, "msvcrt", console)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr(_thread, "interrupt_main", lambda: received.put("interrupt"))
    with runpy.run_path(keyboard.__file__)["keys_sent_to"](received.put):
        return [received.get(timeout=30) for _ in range(count)]


def test_an_arrow_key_is_not_taken_for_a_letter(monkeypatch):
    assert keys_from("\xe0H\x00Sq", 1, monkeypatch) == ["q"]


def test_ctrl_c_interrupts(monkeypatch):
    assert keys_from("H\x03", 2, monkeypatch) == ["h", "interrupt"]


def test_a_worker_is_put_in_a_job_that_dies_with_the_judge(monkeypatch, tmp_path):
    kernel = Mock(**{"CreateJobObjectW.return_value": 11, "OpenProcess.return_value": 22})
    monkeypatch.setattr(ctypes, "WinDLL", lambda _: kernel, raising=False)
    monkeypatch.setattr(lifeline, "sys", SimpleNamespace(platform="win32"))
    child = portable.PortableChild(Program([sys.executable, "-c", "input()"], []), tmp_path)
    try:
        job, kind, limits, size = kernel.SetInformationJobObject.call_args.args
        flags = int.from_bytes(bytes(limits.contents)[16:20], sys.byteorder)
        assert (job.value, kind, flags, size) == (11, 9, 0x2000, 144)
        assert kernel.OpenProcess.call_args.args[-1] == child.process.pid
        assert [each.value for each in kernel.AssignProcessToJobObject.call_args.args] == [11, 22]
        assert kernel.CloseHandle.call_count == 1
    finally:
        child.discard()
    assert [call.args[0].value for call in kernel.CloseHandle.call_args_list] == [22, 11]


def process_that_used(cpu_s):
    times = SimpleNamespace(user=cpu_s, system=0, children_user=0, children_system=0)
    return Mock(**{"cpu_times.return_value": times, "memory_info.return_value.rss": 1})


def test_the_time_of_a_finished_child_still_counts(monkeypatch, tmp_path):
    root, totals = process_that_used(1), []
    monkeypatch.setattr(psutil, "Process", lambda _: root)
    child = portable.PortableChild(Program([sys.executable, "-c", "input()"], []), tmp_path)
    for running in [process_that_used(2)], [process_that_used(4)], []:
        root.children.return_value = running
        totals.append(child.usage().cpu_s)
    child.discard()
    assert totals == [3, 7, 7]
