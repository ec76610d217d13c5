"""What a submission and its compiler may reach. By default, all that their user may."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from judge.model.errors import CannotJudge

_AMPLE_BYTES = 3 * 2**30


class Launch(NamedTuple):
    command: Sequence[str]
    folder: Path | None
    """Where it works and may leave files. Without one it works in its scratch folder."""
    variables: Mapping[str, str] = MappingProxyType({})
    ignored: tuple[str, ...] = ()
    reads: Sequence[Path] = ()
    home: Path | None = None
    """Stands in for the home folder when confined, for a compiler that keeps a cache there."""
    limits: Mapping[str, int] = MappingProxyType({})
    """By their names in prlimit(1)."""
    built_by: Path | None = None


class Confinement:
    """None at all."""

    wraps = False
    """Whether the program runs inside another, which reports its end."""
    is_for_untrusted_code = False
    """If so, it sets the launch's limits itself."""

    def popen_arguments(self, launch: Launch, scratch: Path) -> dict[str, Any]:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(launch.ignored)}
        return {
            "args": launch.command,
            "cwd": launch.folder or scratch,
            "env": {**inherited, **own_variables(launch, scratch)},
        }


class OtherUser(Confinement):
    """Another account, with none of the judge's variables. The judge must be root."""

    is_for_untrusted_code = True

    def __init__(self, user: int, group: int) -> None:
        self._user, self._group = user, group

    def popen_arguments(self, launch: Launch, scratch: Path) -> dict[str, Any]:
        home = launch.home or scratch
        home.mkdir(parents=True, exist_ok=True)
        for folder in filter(None, [scratch, home, launch.folder]):
            os.chown(folder, self._user, self._group)
        if scratch.parent.name.startswith("gridkata-"):  # The worker's folder, with its job.
            scratch.parent.chmod(0o755)
        return {
            "args": [*limiter(launch), *launch.command],
            "cwd": launch.folder or scratch,
            "env": {"PATH": os.defpath, "HOME": str(home), **own_variables(launch, scratch)},
            "user": self._user,
            "group": self._group,
            "extra_groups": [],
        }


def limiter(launch: Launch) -> list[str]:
    """A command that sets the limits from within: the judge may lack the right to from outside."""
    limits = within_our_own(launch.limits)
    return ["prlimit", *(f"--{name}={value}" for name, value in limits.items()), "--"]


def within_our_own(limits: Mapping[str, int]) -> dict[str, int]:
    """A lower limit that the user has set with ulimit stays."""
    ours = {name: own_limit(name) for name in limits}
    return {name: min(value, ours[name] or value) for name, value in limits.items()}


def address_space_mb() -> int | None:
    """What `ulimit -v` allows, if that is little enough to matter."""
    allowed = own_limit("as")
    return allowed // 2**20 if allowed and allowed < _AMPLE_BYTES else None


def deep_stack_bytes() -> int:
    """For a thread that recurses. Windows refuses 256 MB or more."""
    return min(250, (address_space_mb() or 1_000) // 4) * 2**20


def refuse_if_short_of_memory(what_failed: str) -> None:
    if allowed := address_space_mb():
        raise CannotJudge(
            f"{what_failed} cannot run in the {allowed:,} MB that ulimit -v allows; raise it"
        )


def own_limit(name: str) -> int | None:
    """The judge's own limit of this name in prlimit(1), if it has one."""
    if sys.platform != "win32":
        import resource

        soft = resource.getrlimit(getattr(resource, f"RLIMIT_{name.upper()}"))[0]
        return None if soft == resource.RLIM_INFINITY else soft
    return None


def own_variables(launch: Launch, scratch: Path) -> dict[str, str]:
    # Otherwise each thread reserves 64 MB for its own allocations.
    frugal = {"MALLOC_ARENA_MAX": "1"} if address_space_mb() else {}
    return {**dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch)), **frugal, **launch.variables}


_current: ContextVar[Confinement | None] = ContextVar("confinement", default=None)


def confinement() -> Confinement:
    return _current.get() or Confinement()


@contextmanager
def confined(chosen: Confinement | None) -> Iterator[None]:
    """Applies to every process that this thread starts inside, so that none can be forgotten."""
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)
