"""Python: the judge's own interpreter, with the standard library and sortedcontainers."""

import json
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Any

from judge.languages.code import counted_frames
from judge.languages.python.snippet import snippet
from judge.languages.python.starter import starter
from judge.model.program import Frame, Language, Program, Source
from judge.model.signature import Signature
from judge.model.submission import Submission
from judge.system.disk import write
from judge.system.process.confinement import deep_stack_bytes

_BOOT = "import sys; sys.path[0] = sys.argv[1]; from harness.serve import serve; serve(sys.argv[2])"
_JOB, _BESIDE = "job.json", "beside"
_PACKAGES = ["sortedcontainers"]
_IMPORT = re.compile(r"(?m)^\s*(?:from\s+([\w.]+)\s+)?import\s+(\([^)]*\)|.*)")
_DUMPED_FRAME = re.compile(r'File "<submission>", line (\d+) in (.*)')


def prepare(source: Source, signature: Signature, folder: Path) -> Program:
    description = {
        "packages": {each.name: str(each.parent) for each in _packages()},
        "source": source.text,
        "stack_bytes": deep_stack_bytes(),
        "folder": str(folder / _BESIDE if source.companions else source.path.absolute().parent),
        "signature": described(signature),
    }
    (folder / _JOB).write_text(json.dumps(description), encoding="ascii")
    write(folder / _BESIDE, dict(source.companions))
    program = program_in(folder)
    if source.companions:
        return program._replace(reads=[*program.reads, folder / _BESIDE])
    return program


def program_in(folder: Path) -> Program:
    """It reads its job when the first request comes, so it may start before that is written."""
    job = folder / _JOB
    # On Windows a virtual environment's python is only a launcher for this one.
    interpreter = getattr(sys, "_base_executable", sys.executable)
    return Program(
        command=[interpreter, "-S", "-Xutf8", "-c", _BOOT, str(Path(__file__).parent), str(job)],
        reads=[Path(__file__).with_name("harness"), job, *_packages()],
        # Sets are walked in the same order on every run, so a verdict repeats.
        variables={"PYTHONHASHSEED": "0"},
        ignored=("PYTHON",),
        reserve_bytes=1280 * 2**20,  # Threads' stacks.
        read_stack=read_stack,
    )


def _packages() -> list[Path]:
    return [Path(spec.origin).parent for spec in map(find_spec, _PACKAGES) if spec and spec.origin]


def described(signature: Signature) -> dict[str, Any]:
    """As the harness takes it."""
    return {**asdict(signature), "methods": list(map(asdict, signature.methods))}


def read_stack(dump: str) -> list[Frame]:
    """The submission's frames in a dump by faulthandler, outermost first."""
    return counted_frames((function, line) for line, function in _DUMPED_FRAME.findall(dump))


def _without_snippets(submission: Submission) -> str:
    if not re.search(r"(?m)^\s*assert\b|# Expected", submission.source.text):
        return submission.source.text
    from judge.languages.python.pasted import without_pasted_lines  # It needs the parser.

    return without_pasted_lines(submission)


def _modules(path: str, texts: Mapping[str, str], *_: object) -> Iterator[str]:
    for package, names in _IMPORT.findall(texts[path]):
        dots = len(package) - len(package.lstrip("."))
        above = PurePosixPath(path).parts[:-dots] if dots else ()
        for name in re.findall(r"[\w.]+|\*", names):
            parts = [part for part in f"{package}.{name}".split(".") if part]
            for end in range(1, len(parts) + 1):
                module = "/".join([*above, *parts[:end]])
                yield from (f"{module}.py", f"{module}/__init__.py")


LANGUAGE = Language(
    name="python",
    title="Python",
    suffixes=(".py",),
    starter=starter,
    prepare=prepare,
    snippet=snippet,
    without_snippets=_without_snippets,
    grammar="tree_sitter_python:language",
    companions=_modules,
    comment="#",
    is_script=True,
    can_trace=True,
    counts_lines=True,
    runs_checks=True,
    runs_in_process=True,
    start_ahead=program_in,
    finds_its_parts=True,
    gradescope_packages=[],
)
