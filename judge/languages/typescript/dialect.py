"""Repairs are written as in JavaScript, and one run of esbuild strips the types from many."""

import re
from collections.abc import Sequence

from judge.languages.compiling import run_compiler
from judge.languages.javascript import dialect
from judge.languages.toolchains import locate
from judge.languages.typescript import ESBUILD, FLAGS, SETTINGS
from judge.system.disk import write
from judge.system.process.folders import temporary_folder


def _as_scripts(texts: Sequence[str]) -> list[str | None]:
    files = {f"v{place}.ts": text for place, text in enumerate(texts)}
    with temporary_folder() as folder:
        left = set(files)
        write(folder, {**files, "tsconfig.json": SETTINGS})
        command = [str(locate(ESBUILD)), *FLAGS, "--outdir=.", "--log-limit=0"]
        # One error leaves every file unwritten.
        while left and (output := run_compiler([*command, *left], folder)):
            broken = left.intersection(re.findall(r"v\d+\.ts", output))
            if not broken:
                break
            left -= broken
        scripts = [(folder / each).with_suffix(".js") for each in files]
        return [each.read_text("utf-8") if each.exists() else None for each in scripts]


DIALECT = dialect.DIALECT._replace(as_scripts=_as_scripts)
