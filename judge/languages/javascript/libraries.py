"""The packages that LeetCode lets a script use without importing them."""

import os
import re
from pathlib import Path

OFFERED = {
    "_": "lodash",
    "Queue": "@datastructures-js/queue",
    "Deque": "@datastructures-js/deque",
    **dict.fromkeys(
        ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
        "@datastructures-js/priority-queue",
    ),
}
_FOLDERS = "lodash", "@datastructures-js"


def installed_packages(node: Path, beside: Path) -> list[Path]:
    """Their folders, in a project around the file or wherever npm and Debian put global ones."""
    prefixes = [node.parent.parent, node.resolve().parent.parent, Path("/usr/local")]
    chosen = os.environ.get("NPM_CONFIG_PREFIX") or os.environ.get("npm_config_prefix")  # noqa: SIM112
    prefixes += [Path(chosen)] if chosen else [Path.home() / ".npm-global"]
    roots = [folder / "node_modules" for folder in beside.absolute().parents]
    roots += [Path(each) for each in os.environ.get("NODE_PATH", "").split(os.pathsep) if each]
    roots += [prefix / "lib" / "node_modules" for prefix in prefixes]
    roots += [
        Path(os.environ.get("APPDATA", "/"), "npm", "node_modules"),
        Path("/usr/share/nodejs"),
    ]
    places = dict.fromkeys((root / name).absolute() for root in roots for name in _FOLDERS)
    return [place for place in places if os.access(place, os.R_OK)]


def read_missing_library(message: str) -> str | None:
    undefined = re.match(r"ReferenceError: (\w+) is not defined", message)
    absent = re.match(r"Error: Cannot find module '(lodash|@datastructures-js/[\w-]+)", message)
    package = absent[1] if absent else undefined and OFFERED.get(undefined[1])
    if not package:
        return None
    return f"{package}, which is not installed; install it with: npm install --global {package}"
