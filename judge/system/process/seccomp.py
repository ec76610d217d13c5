"""A filter of Linux system calls, under which a process can read and compute but change nothing."""

import ctypes
import errno
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache

_ALLOW, _FAIL_WITH, _MASKED_EQUAL = 0x7FFF0000, 0x00050000, 7
_HARMLESS = """
    read readv pread64 write writev lseek close close_range dup dup2 dup3 fcntl pipe pipe2
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
    getdents64 getcwd chdir fchdir fadvise64 memfd_create ftruncate socketpair
    brk mmap munmap mremap mprotect madvise mincore msync mlock munlock membarrier get_mempolicy
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack tgkill
    futex set_robust_list set_tid_address rseq arch_prctl prctl restart_syscall
    sched_yield sched_getaffinity sched_setaffinity sched_getparam sched_getscheduler getcpu
    sched_get_priority_min sched_get_priority_max getpriority
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd2
    nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getpid getppid gettid getuid geteuid getgid getegid getgroups getsid getpgrp capget
    uname sysinfo getrandom getrlimit setrlimit prlimit64 execve exit exit_group
"""
"""A program that `execve` starts takes the place of this one, and keeps the filter."""
_CLONE_THREAD, _FIONBIO, _FIONREAD, _TCGETS = 0x10000, 0x5421, 0x541B, 0x5401


class _Comparison(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("operator", ctypes.c_int),
        ("mask", ctypes.c_uint64),
        ("value", ctypes.c_uint64),
    )


@cache
def working_filter() -> Callable[[], None] | None:
    """What a new process calls to put itself under the filter. None if that does not work here."""
    if sys.platform != "linux":
        return None
    try:
        enter = _filter(ctypes.CDLL("libseccomp.so.2"))
        # The redirection opens a file for writing, so it has to fail.
        trial = ["/bin/sh", "-c", f"true > {os.devnull} || echo refused"]
        said = subprocess.run(trial, preexec_fn=enter, capture_output=True).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    return enter if said == b"refused\n" else None


def _filter(library: ctypes.CDLL) -> Callable[[], None]:
    library.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(library.seccomp_init(_FAIL_WITH | errno.EACCES))

    def add(name: str, action: int, *comparisons: _Comparison) -> None:
        """A call that this processor or this library lacks stays refused."""
        number = library.seccomp_syscall_resolve_name(name.encode())
        listed = (_Comparison * len(comparisons))(*comparisons)
        library.seccomp_rule_add_array(rules, action, number, len(comparisons), listed)

    for name in _HARMLESS.split():
        add(name, _ALLOW)
    writing = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
    add("open", _ALLOW, _Comparison(1, _MASKED_EQUAL, writing, 0))
    add("openat", _ALLOW, _Comparison(2, _MASKED_EQUAL, writing, 0))
    add("clone", _ALLOW, _Comparison(0, _MASKED_EQUAL, _CLONE_THREAD, _CLONE_THREAD))
    # Its flags cannot be inspected. Told that it does not exist, the C library uses `clone`.
    add("clone3", _FAIL_WITH | errno.ENOSYS)
    for request in _FIONBIO, _FIONREAD, _TCGETS:
        add("ioctl", _ALLOW, _Comparison(1, _MASKED_EQUAL, 0xFFFFFFFF, request))
    load = library.seccomp_load

    def enter() -> None:
        if load(rules) != 0:
            raise OSError("the filter of system calls could not be loaded")

    return enter
