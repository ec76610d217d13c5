"""An autograder zip: the judge, a secret seed, and the two scripts that Gradescope runs."""

import json
import secrets
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.catalog.files import files_in
from judge.classroom.assignment import Assignment
from judge.model.errors import CannotJudge
from judge.model.program import Language
from judge.system.places import PACKAGE

LIBRARIES = (
    "charset-normalizer>=3.4",
    "ipython>=8.12",
    "sortedcontainers>=2.4",
    "tree-sitter>=0.25",
    "tree-sitter-c-sharp>=0.23",
    "tree-sitter-cpp>=0.23",
    "tree-sitter-go>=0.23",
    "tree-sitter-java>=0.23",
    "tree-sitter-javascript>=0.23",
    "tree-sitter-python>=0.23",
    "tree-sitter-typescript>=0.23",
    "tzdata>=2024.1",
)
"""What the autograder imports. The instructor's own versions may need a later Python."""

_LOCK_UP = """\
# Submissions run as nobody, who may read the harnesses but not the problems, the seed or a result.
root=${AUTOGRADER:-/autograder}
mkdir -p "$root/results" "$root/cache/builds"
chmod 711 "$root" "$root/source" "$root/cache" "$root/cache/builds"
chmod -R a+rX "$root/source/judge"
chmod 700 "$root/source/problems" "$root/results"
chmod 600 "$root/source/assignment.json"
"""
_SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
python=${{AUTOGRADER_PYTHON:-/usr/bin/python3}}
packages=({packages})
"$python" -m pip --version || packages+=(python3-pip)
if [ ${{#packages[@]}} -gt 0 ]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y "${{packages[@]}}"
fi
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Needs Ubuntu 22.04.")'
{lock_up}cd "$root"
"$python" -m pip install --quiet --target libraries -r source/requirements.txt
"""
_RUN = """\
#!/usr/bin/env bash
set -euo pipefail
{lock_up}find "$root" -maxdepth 1 -name 'submission*' -exec chmod go= {{}} +
cd "$root/source"
umask 022
export GRIDKATA_CACHE="$root/cache" PYTHONPATH="$root/libraries"
# It stands if the judge cannot even start.
said="The autograder failed, so this is not a grade. Please tell your instructor."
printf '{{"score": 0, "output": "%s"}}' "$said" >"$root/results/results.json"
exec "${{AUTOGRADER_PYTHON:-/usr/bin/python3}}" -m judge.classroom.export.autograder "$root"
"""


def write_autograder(path: Path, assignment: Assignment, languages: Sequence[Language]) -> str:
    """Returns what to tell the instructor."""
    for language in languages:
        if language.gradescope_packages is None:
            raise CannotJudge(
                f"Gradescope's Ubuntu has no recent enough {language.name}; leave it out, "
                "and add its toolchain to setup.sh in the zip"
            )
    if path.exists():
        raise CannotJudge(f"{path} exists, and may hold a seed in use; remove it or choose another")
    packages = " ".join(name for each in languages for name in each.gradescope_packages or ())
    table = {"seed": secrets.token_hex(16), **assignment.as_table()}
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "x", zipfile.ZIP_DEFLATED) as archive:
        _add(archive, "setup.sh", _SETUP.format(packages=packages, lock_up=_LOCK_UP), 0o755)
        _add(archive, "run_autograder", _RUN.format(lock_up=_LOCK_UP), 0o755)
        _add(archive, "assignment.json", json.dumps(table), 0o600)
        _add(archive, "requirements.txt", "".join(f"{each}\n" for each in LIBRARIES), 0o644)
        for file, name in _files(PACKAGE, "judge"):
            if not name.startswith("judge/problems/"):  # Where a wheel has them.
                archive.write(file, name)
        for problem in assignment.problems:
            for file, name in _files(problem.folder, f"problems/{problem.slug}"):
                archive.write(file, name)
    worth = f"worth {assignment.points or 100:g} points"
    return f"Upload it as the autograder, {worth}. It holds a secret seed."


def _add(archive: zipfile.ZipFile, name: str, text: str, mode: int) -> None:
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, (0o100000 | mode) << 16
    archive.writestr(entry, text)


def _files(folder: Path, under: str) -> Iterator[tuple[Path, str]]:
    return ((path, f"{under}/{path.relative_to(folder).as_posix()}") for path in files_in(folder))
