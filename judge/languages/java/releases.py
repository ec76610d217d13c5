"""LeetCode runs JDK 21. What an older one refuses for that reason, and where a newer may be."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from judge.languages.toolchains import for_this_system
from judge.model.errors import CannotJudge, unsupported

WANTED = 21
_GET_IT = {
    "linux": "sudo apt install openjdk-21-jdk",
    "darwin": "brew install --cask temurin",
    "win32": "winget install Microsoft.OpenJDK.21",
}
_HOMES = {
    "/": [
        "usr/lib/jvm/*",
        "Library/Java/JavaVirtualMachines/*/Contents/Home",
        "Program Files/*/jdk*",
    ],
    "~": [".sdkman/candidates/java/*", ".jdks/*"],
}
_NEW_METHODS = {
    r"(Array|Linked)?(List|Deque)|Stack|Vector|(LinkedHash|Tree|Sorted|Navigable)(Set|Map)": (
        "(get|add|remove|put)(First|Last)|reversed|(poll)?([fF]irst|[lL]ast)Entry|sequenced\\w+"
    ),
    "Math": "clamp|ceilDiv|ceilMod",
    "String(Builder|Buffer)": "repeat",
    "(Linked)?Hash(Set|Map)": "new(Linked)?Hash(Set|Map)",
}
_PLACE = r"Submission\.java:(?P<line>\d+): error: "
_NEW_SYNTAX = r"(?P<what>patterns in switch statements|null in switch cases)"
_RECORD_PATTERN = r"(?:'\)'|<identifier>) expected\n.*\b(?:instanceof|case) [\w.]+\(\w+ \w"


def unsupported_feature(errors: str) -> CannotJudge | None:
    patterns = [
        rf"cannot find symbol\n.*\n.*\n +symbol: +method (?P<what>{methods})\(.*\n"
        rf" +location: .*\b({owners})\b"
        for owners, methods in _NEW_METHODS.items()
    ]
    for pattern in *patterns, _NEW_SYNTAX, _RECORD_PATTERN:
        if found := re.search(_PLACE + pattern, errors):
            what = found.groupdict().get("what", "a record pattern")
            cure = f"install it with: {for_this_system(_GET_IT)}"
            return unsupported(
                int(found["line"]), f"{what}, for which JDK {WANTED} is needed; {cure}"
            )
    return None


def is_recent(javac: Path) -> bool:
    with suppress(OSError):
        about = (javac.resolve().parent.parent / "release").read_text(encoding="utf-8")
        found = re.search(r'JAVA_VERSION="(\d+)', about)
        return bool(found and int(found[1]) >= WANTED)
    return False


def recent_javac() -> Path | None:
    homes = [Path(home) for home in [os.environ.get("JAVA_HOME")] if home]
    for root, patterns in _HOMES.items():
        homes += sorted(h for each in patterns for h in Path(root).expanduser().glob(each))
    found = (shutil.which("javac", path=home / "bin") for home in homes)
    return next(filter(is_recent, map(Path, filter(None, found))), None)
