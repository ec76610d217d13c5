"""What the compiled languages share: running a compiler, keeping its work, reading its errors."""

import errno
import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from judge.languages.toolchains import SEE_THE_DOCTOR
from judge.model.errors import CannotJudge
from judge.model.program import DoesNotBuild
from judge.system.cache import BUILDS, Make, cache_folder, entry_name, find_or_make
from judge.system.disk import write
from judge.system.process.confinement import Launch, refuse_if_short_of_memory
from judge.system.process.tools import run_tool

_LIMIT_S = 90.0
_LONGEST_MESSAGE, _MOST_ERRORS = 300, 4
_ERRORS_FILE = "errors.txt"
_MENTIONED_LINE = re.compile(r"[Ss]ubmission\.\w+[:(](\d+)")
_DISK_FULL = re.compile("no space left on device|disk quota exceeded|not enough space", re.I)


def cached(inputs: Iterable[str], build: Make, fallback: Path) -> Path:
    """The folder that `build` fills from these inputs. Without a cache it is put in `fallback`."""
    # How it is built is an input too, so a new release never gets an old one's build.
    name = entry_name([Path(inspect.getfile(build)).read_text(encoding="utf-8"), *inputs])
    try:
        return find_or_make(cache_folder(BUILDS) / name, build)
    except OSError:  # It is read-only or full.
        return find_or_make(fallback / name, build)


def run_compiler(
    command: Sequence[str | Path],
    folder: Path,
    variables: Mapping[str, str] | None = None,
    reads: Sequence[Path] = (),
    home: Path | None = None,
) -> str | None:
    """What the compiler printed, if it failed. That is never empty."""
    launch = Launch(list(map(str, command)), folder, variables or {}, reads=reads, home=home)
    finished = run_tool(launch, _LIMIT_S)
    if finished is None:
        raise CannotJudge(f"{command[0]} did not finish in {_LIMIT_S:g} s; try a simpler file")
    if not finished.succeeded and _DISK_FULL.search(finished.output):
        raise OSError(errno.ENOSPC, "the disk is full", str(folder))
    return None if finished.succeeded else finished.output.strip() or "nothing"


def build_ours(
    command: Sequence[str | Path], folder: Path, variables: Mapping[str, str] | None = None
) -> None:
    """Compile the judge's own code, where a failure is no fault of the submission."""
    output = run_compiler(command, folder, variables)
    if output is not None:
        raise broken_toolchain(output)


def save_errors(draft: Path, output: str | None, of_the_file: str) -> None:
    """A refusal is kept like a build. A failure that is not the file's may pass, so it is not."""
    if output and not re.search(of_the_file, output, re.MULTILINE):
        raise broken_toolchain(output)
    write(draft, {_ERRORS_FILE: output or ""})


def saved_errors(built: Path) -> str:
    return (built / _ERRORS_FILE).read_text(encoding="utf-8")


def compile_error(output: str, pattern: str) -> Exception:
    """The first few errors that the pattern finds, by its groups `message` and maybe `line`."""
    errors: dict[int | None, str] = {}
    for error in re.finditer(pattern, output, re.MULTILINE):
        line = error.groupdict().get("line")
        errors.setdefault(int(line) if line else None, " ".join(error["message"].split()))
    if not errors:
        return broken_toolchain(output)
    (first, message), *others = errors.items()
    said = [f"The compiler says: {message[:_LONGEST_MESSAGE]}"]
    for number, words in others[: _MOST_ERRORS - 1]:
        if number:
            said.append(f"Of line {number} it also says: {words[:_LONGEST_MESSAGE]}")
    refusal = DoesNotBuild("syntax", "\n".join(said), first)
    refusal.fault = refusal.fault._replace(lines=set(map(int, _MENTIONED_LINE.findall(output))))
    return refusal


def broken_toolchain(output: str) -> CannotJudge:
    refuse_if_short_of_memory("the compiler")
    said = " ".join(output.split())[:_LONGEST_MESSAGE]
    return CannotJudge(
        f"the compiler failed through no fault of the file, saying {said}; {SEE_THE_DOCTOR}"
    )


def plainly_named(path: str) -> str:
    """A companion's name, as one that no compiler takes for a flag or for a file of ours."""
    stem, _, suffix = Path(path).name.removesuffix(".txt").rpartition(".")
    stem = re.sub(r"\W", "_", stem).strip("_")
    if stem.lower() in ("submission", "usings", "the_call"):
        stem += "_"
    return f"{stem}.{suffix.lower()}"


def texts(folder: Path, *names: str) -> dict[str, str]:
    return {name: (folder / name).read_text(encoding="utf-8") for name in names}
