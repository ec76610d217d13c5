"""A sandbox that holds the system's programs, one toolchain, and one submission's own files."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from judge.model.errors import CannotJudge
from judge.system.places import PACKAGE, PROBLEMS
from judge.system.process.confinement import Confinement, Launch, confined, limiter, own_variables
from judge.system.process.tools import run_tool

_SCRATCH = Path("/scratch")
_RUN_SCRATCH_BYTES, _BUILD_SCRATCH_BYTES = 16 * 2**20, 512 * 2**20
_SYSTEM = "bin lib lib32 lib64 usr/bin usr/include usr/lib usr/lib64 usr/libexec usr/share"
_SETTINGS = "ld.so.cache", "alternatives", "java*"
# Only these, since a toolchain's folder may be ~/.local, with the user's data beside them.
_TOOLCHAIN = (
    "bin conf go.env host include lib lib64 libexec packs pkg sdk shared src VERSION *-linux-gnu"
)
_APART = "--unshare-all --unshare-user --die-with-parent --cap-drop ALL"
_NOBODY = "--uid 65534 --gid 65534 --hostname sandbox"


class Bubblewrap(Confinement):
    wraps = is_for_untrusted_code = True

    def __init__(self, executable: str, hidden: Sequence[Path], usage: str) -> None:
        """`hidden` stay out of sight even if they lie inside a folder that is shown.

        `usage` is its help, which shows the options that it has. Version 0.6 lacks two.
        """
        self._executable, self._usage = executable, usage
        self._hidden = [PACKAGE, PROBLEMS, *(p.resolve() for p in hidden)]

    def popen_arguments(self, launch: Launch, scratch: Path) -> dict[str, Any]:
        program = Path(launch.command[0]).resolve()
        is_ours = any(path.resolve() in program.parents for path in launch.reads)
        tool = launch.built_by if is_ours else program
        shown = list(_system())
        if tool:
            shown += _toolchain(tool.resolve())
        masks = [
            p
            for p in self._hidden
            if p.exists() and any(p.is_relative_to(s) and p != s for s in shown)
        ]
        scratch_bytes = _BUILD_SCRATCH_BYTES if launch.folder else _RUN_SCRATCH_BYTES
        if launch.home:
            launch.home.mkdir(parents=True, exist_ok=True)

        command: list[object] = [self._executable, *_APART.split(), *_NOBODY.split()]
        command += self._if_known("--disable-userns")
        for path in shown:
            command += "--ro-bind-try", path, path
        for path in masks:
            command += ["--tmpfs", path] if path.is_dir() else ["--ro-bind", "/dev/null", path]
        for path in launch.reads:
            command += "--ro-bind", path, path
        if is_ours:  # Under its given name, which is the one that was shown.
            program = Path(launch.command[0])
        for path in filter(None, [launch.folder, launch.home]):
            command += "--bind", path, path
        command += "--proc", "/proc", "--dev", "/dev"
        command += *self._if_known("--size", scratch_bytes), "--tmpfs", _SCRATCH
        for path in Path("/"), Path("/dev"), *filter(Path.is_dir, masks):
            command += "--remount-ro", path
        command += "--chdir", launch.folder or _SCRATCH, "--", *limiter(launch)
        return {
            "args": list(map(str, [*command, program, *launch.command[1:]])),
            "cwd": "/",
            "env": {
                "PATH": f"/usr/bin:/bin:{program.parent}",
                "HOME": str(launch.home or _SCRATCH),
                **own_variables(launch, _SCRATCH),
            },
        }

    def _if_known(self, option: str, *values: object) -> list[object]:
        return [option, *values] if option in self._usage else []


def working_bubblewrap(hidden: Sequence[Path]) -> Bubblewrap:
    executable = shutil.which("bwrap")
    if executable is None:
        raise CannotJudge(
            "the sandbox needs Linux and bubblewrap; install it with: sudo apt install bubblewrap"
        )
    usage = run_tool(Launch([executable, "--help"], folder=None))
    sandbox = Bubblewrap(executable, hidden, usage.output if usage else "")
    with confined(sandbox):
        trial = run_tool(Launch(["/bin/sh", "-c", ":"], folder=None))
    if not trial or not trial.succeeded:
        said = " ".join(trial.output.split()) if trial else "nothing"
        cure = "it needs user namespaces"
        if "uid map: Permission denied" in said or "RTM_NEWADDR" in said:
            profile = f"profile bwrap {executable} flags=(unconfined) {{ userns, }}"
            cure = (
                "on Ubuntu 24.04, AppArmor denies it user namespaces, so allow them with: "
                f"echo 'abi <abi/4.0>, {profile}' | sudo tee /etc/apparmor.d/bwrap && "
                "sudo apparmor_parser -r /etc/apparmor.d/bwrap"
            )
        raise CannotJudge(f"bubblewrap cannot run here, and says {said}; {cure}")
    return sandbox


def _system() -> Iterator[Path]:
    yield from (Path("/", name) for name in _SYSTEM.split())
    for pattern in _SETTINGS:
        yield from Path("/etc").glob(pattern)


def _toolchain(program: Path) -> list[Path]:
    root = program.parent.parent if program.parent.name == "bin" else program.parent
    if root == Path("/usr") or Path.home().resolve().is_relative_to(root):
        return [program]
    return [program, *(path for pattern in _TOOLCHAIN.split() for path in root.glob(pattern))]
