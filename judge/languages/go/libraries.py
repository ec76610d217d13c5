"""What LeetCode's Go has beyond the oldest that will do here: Go 1.23, and the library gods."""

import re
from collections.abc import Iterable
from pathlib import Path

from judge.model.errors import unsupported
from judge.system.process.confinement import Launch, confined
from judge.system.process.tools import run_tool

GODS = "github.com/emirpasic/gods"
OF_GODS = [
    f"{GODS}/{kind}/{name}"
    for kind, names in {
        "lists": "arraylist doublylinkedlist singlylinkedlist",
        "maps": "hashmap linkedhashmap treemap",
        "queues": "arrayqueue circularbuffer linkedlistqueue priorityqueue",
        "sets": "hashset linkedhashset treeset",
        "stacks": "arraystack linkedliststack",
        "trees": "avltree binaryheap btree redblacktree",
    }.items()
    for name in names.split()
]

_NEEDS_MINOR_RELEASE = {
    22: r"cannot range over .*\b(?:u?int\d*|byte|rune)\b(?! *\])|requires go1\.22|math/rand/v2",
    23: r"undefined: (?:slices|maps|iter)\.|cannot range over .*func\(|package iter ",
}


def modules_for(packages: Iterable[str], go: Path) -> dict[str, Path]:
    """Where each version of gods that these packages are from has been downloaded to."""
    wanted = {
        f"{GODS}/v2" if "/v2/" in each else GODS for each in packages if each.startswith(GODS)
    }
    if not wanted:
        return {}
    with confined(None):  # No submission is involved, and a sandbox has another home folder.
        asked = run_tool(Launch([str(go), "env", "GOMODCACHE"], None, {"GOTOOLCHAIN": "local"}))
    downloads, found = Path(asked.output.strip() if asked else ""), {}
    for module in sorted(wanted):
        places = sorted(downloads.glob(f"{module}@*"))
        if not (present := [place for place in places if (place / "go.mod").is_file()]):
            cure = f"get it with: go mod download {module}@latest"
            raise unsupported(None, f"the library gods, which is not installed; {cure}")
        found[module] = present[-1]
    return found


def module_file(release: str, modules: dict[str, Path]) -> str:
    lines = ["module kata", f"go {release}"]
    for module, place in modules.items():
        lines.append(f"require {module} v{2 if module.endswith('/v2') else 1}.0.0")
        lines.append(f'replace {module} => "{place.as_posix()}"')
    return "\n".join(lines) + "\n"


def refuse_if_too_old(release: str, errors: str, cure: str) -> None:
    for needed, pattern in _NEEDS_MINOR_RELEASE.items():
        found = re.search(rf"submission\.go:(\d+).*(?:{pattern})", errors)
        if found and tuple(map(int, release.split("."))) < (1, needed):
            what = f"a feature of Go 1.{needed}, and this is Go {release}"
            raise unsupported(int(found[1]), f"{what}; install a newer one with: {cure}")
