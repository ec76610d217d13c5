"""Java: javac compiles the submission alone, and a prebuilt harness finds its method."""

import os
import re
from collections.abc import Collection, Mapping
from functools import partial
from itertools import dropwhile
from pathlib import Path

from judge.languages.code import harness_signature, snippet_of
from judge.languages.companions import declaring_its_names
from judge.languages.compiling import (
    build_ours,
    cached,
    compile_error,
    plainly_named,
    run_compiler,
    save_errors,
    saved_errors,
    texts,
)
from judge.languages.java import releases
from judge.languages.java.syntax import starter, statement
from judge.languages.parsing import Tree, in_its_place, text_of, tokens
from judge.languages.pasted import before_the_comment
from judge.languages.toolchains import identity_of, locate, version
from judge.model.program import HomeQuery, Language, Program, Source, Tool
from judge.model.signature import Signature
from judge.system.disk import write

JAVAC = Tool(
    ["javac"],
    "-version -J-Xmx64m -J-XX:CompressedClassSpaceSize=32m -J-XX:TieredStopAtLevel=1",
    least=(17,),
    install={
        "linux": "sudo apt install default-jdk",
        "darwin": "brew install --cask temurin",
        "win32": "winget install Microsoft.OpenJDK.21",
    },
    home_query=HomeQuery(
        ["-J-XshowSettings:properties", "-version"], r"java\.home = (.+)", "bin/javac"
    ),
)

GRAMMAR = "tree_sitter_java:language"

_MODIFIERS = {"abstract", "final", "non-sealed", "sealed", "static", "strictfp"}
_KINDS_OF_TYPE = {"class", "enum", "interface", "record"}
_IMPORTS = "java.util java.util.function java.util.stream java.math javafx.util"
# The first tier of compilation alone starts sooner, and makes CPU time steadier.
_QUICK = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xshare:auto", "-XX:-UsePerfData"
# By default it reserves gigabytes, which a ulimit may not allow.
_MODEST = "-Xmx512m", "-XX:CompressedClassSpaceSize=64m"
_USERS_OPTIONS = "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"
_HARNESS = "Harness.java Entry.java Values.java Pair.java Variant.java"
_FLAGS = (
    "-J-Duser.language=en -encoding UTF-8 -proc:none -g -nowarn -Xmaxerrs 10000 "
    "-XDstringConcat=inline -d classes"
)
_ERROR = r"^(?:Submission\.java:(?P<line>\d+): error: |(?=\S+:\d+: error))(?P<message>.*)"


def prepare(source: Source, signature: Signature, folder: Path) -> Program:
    others = [Path(path).stem for path, _ in source.companions]
    files = {plainly_named(path): standing_alone(text, others) for path, text in source.companions}
    files["Submission.java"], javac = standing_alone(source.text, others), locate(JAVAC)
    harness, built, errors = _build(javac, files, folder)
    if (lack := releases.unsupported_feature(errors)) and not releases.is_recent(javac):
        if not (recent := releases.recent_javac()):
            raise lack
        harness, built, errors = _build(javac := recent, files, folder)
    if errors:
        raise compile_error(re.sub(r"(find symbol)\n.*\n.*\n +symbol:", r"\1:", errors), _ERROR)
    classes, java = built / "classes", javac.resolve().with_stem("java")
    heap = (
        *_MODEST,
        "-Xmn32m",
        "-Xms96m",
        "-XX:ActiveProcessorCount=2",
        "-XX:-OmitStackTraceInFastThrow",
    )
    path = os.pathsep.join(map(str, [classes, harness / "classes"]))
    return Program(
        [
            str(java),
            *_QUICK,
            *heap,
            "-cp",
            path,
            "gridkata.Harness",
            str(classes),
            harness_signature(signature),
        ],
        [classes, harness],
        ignored=_USERS_OPTIONS,
        overhead_bytes=160 * 2**20,
    )


def _build(javac: Path, files: Mapping[str, str], folder: Path) -> tuple[Path, Path, str]:
    """The harness's folder, the submission's, and what the compiler said if it refused the file."""
    ours = texts(Path(__file__).parent, *_HARNESS.split())
    command = [str(javac), *(f"-J{flag}" for flag in (*_QUICK, *_MODEST)), *_FLAGS.split()]

    def build_harness(draft: Path) -> None:
        version(JAVAC)
        write(draft, ours)
        build_ours([*command, *ours], draft)

    def build(draft: Path) -> None:
        write(draft, files)
        given = "-cp", str(harness / "classes"), *files
        output = run_compiler([*command, *given], draft, reads=[harness])
        save_errors(draft, output, r"\.java:\d+: error")

    harness = cached([identity_of(javac), *ours.values()], build_harness, folder)
    built = cached([harness.name, *files.values()], build, folder)
    return harness, built, saved_errors(built)


def standing_alone(text: str, companions: Collection[str] = ()) -> str:
    """In no package, with no class that dictates the file's name. No line moves."""
    tree = Tree(GRAMMAR, text)
    needless = [in_its_place(clause, clause) for clause in tree.nodes("package_declaration")]
    for clause in tree.nodes("import_declaration"):
        imported = list(map(text_of, tokens(clause)))
        if imported[-2] in companions and imported[1] not in ("java", "static"):
            needless.append(in_its_place(clause, clause))
    found = tokens(tree.root)
    for place, token in enumerate(found):
        if token.type == "public":
            rest = dropwhile(_MODIFIERS.__contains__, map(text_of, found[place + 1 : place + 6]))
            if next(rest, "") in _KINDS_OF_TYPE:
                needless.append(in_its_place(token, token))
    imports = "".join(f"import {package}.*;" for package in _IMPORTS.split())
    return imports + tree.replacing(needless)


LANGUAGE = Language(
    name="java",
    title="Java",
    suffixes=(".java",),
    starter=starter,
    prepare=prepare,
    snippet=snippet_of(statement),
    without_snippets=partial(before_the_comment, "System.out.println("),
    companions=declaring_its_names,
    gradescope_packages=["openjdk-17-jdk-headless"],
    grammar=GRAMMAR,
    tools=[JAVAC],
    slowness=3.9,
    warms_up=True,
)
