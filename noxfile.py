"""`judge` is for learners. The other sessions test and measure the project itself."""

import hashlib
import logging
import os
import subprocess
import sys
from pathlib import Path

import nox
from nox.command import CommandFailed

ROOT = Path(__file__).resolve().parent

nox.options.sessions = ["tests", "lint"]
nox.options.reuse_existing_virtualenvs = True

# nox announces a session before it runs it, so this cannot wait until then.
if "judge" in sys.argv[: sys.argv.index("--") if "--" in sys.argv else None]:
    logging.getLogger("nox").setLevel(logging.ERROR)


@nox.session
def judge(session: nox.Session) -> None:
    """Judge a solution: nox -s judge -- PROBLEM [FILE]"""
    try:
        install(session, ".")
    except CommandFailed:
        print("kata: its dependencies did not install; check the network", file=sys.stderr)
        sys.exit(2)
    python = str(Path(session.bin) / "python")
    # Isolated, so that a learner's judge.py or random.py is never imported in place of ours.
    command = [python, "-I", "-m", "judge", *session.posargs]
    os.environ["GRIDKATA_COMMAND"] = "nox -s judge --"
    os.chdir(session.invoked_from)
    # session.run would turn every exit status into 0 or 1.
    if os.name == "posix":
        os.execv(python, command)
    sys.exit(subprocess.call(command))


@nox.session
def tests(session: nox.Session) -> None:
    """Run the project's own tests. The slow ones: nox -s tests -- -m slow"""
    install(session, ".[test]")
    session.run("pytest", "--numprocesses=auto", "--maxprocesses=4", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, types and the layers of judge/."""
    install(session, ".[lint]")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")


@nox.session
def figures(session: nox.Session) -> None:
    """Run the benchmarks and write the tables of docs/figures.md: nox -s figures -- [TABLE...]"""
    install(session, ".[figures]")
    session.chdir(session.invoked_from)
    session.run("python", "-I", "-m", "benchmarks", *session.posargs)


def install(session: nox.Session, requirement: str) -> None:
    """Install this clone, unless the environment has it with the same dependencies."""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    declared = project[project.index("[project]") : project.index("\n[tool.")]
    wanted = hashlib.sha256(f"{ROOT}\n{declared}".encode()).hexdigest()
    stamp = Path(session.bin).parent / "installed.txt"
    if not stamp.is_file() or stamp.read_text() != wanted:
        if sys.stderr.isatty():
            print("Installing gridkata's dependencies, this once...", file=sys.stderr)
        session.install("--editable", requirement)
        stamp.write_text(wanted)
