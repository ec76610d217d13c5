"""The other files that a solution draws on: modules, headers, and classes in files of their own."""

import os
import posixpath
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice, pairwise
from pathlib import Path, PurePosixPath

from judge.languages import language_at, language_of
from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.system.source import read_source

HEADERS = ".h", ".hpp", ".hh", ".hxx"
_MOST_COMPANIONS, _MOST_NEIGHBOURS = 40, 500
_PYTHON_IMPORT = re.compile(r"(?m)^\s*(?:from\s+([\w.]+)\s+)?import\s+(\([^)]*\)|.*)")
_QUOTED_PATH = re.compile(
    r"""(?:#\s*include|\bfrom|\bimport|\brequire\s*\()\s*["']([^"'\n]+)["']"""
)
_SCRIPT_ENDINGS = ".js", ".ts", ".cjs", ".mjs", "/index.js", "/index.ts"
_DECLARATIONS = {
    "class_declaration",
    "const_spec",
    "enum_declaration",
    "function_declaration",
    "interface_declaration",
    "record_declaration",
    "struct_declaration",
    "type_spec",
    "var_spec",
}
_INNER = "block", "class_body", "statement_list"

Read = Callable[[str], str | None]
Find = Callable[[str, dict[str, str], Collection[str], Read], Iterator[str]]


def with_companions(source: Source, beside: Collection[str], read: Read) -> Source:
    """`beside` are the paths of the files around it, from its own folder."""
    language, read = language_of(source.path), cache(read)
    wanted: dict[str, Find] = {
        "python": _modules,
        "java": _declaring,
        "csharp": _declaring,
        "go": _declaring,
    }
    find = wanted.get(language.name, _quoted)
    texts = {source.path.name: source.text}
    waiting = list(texts)
    while waiting and len(texts) <= _MOST_COMPANIONS:
        for path in find(waiting.pop(0), texts, beside, read):
            if path in beside and path not in texts and (text := read(path)) is not None:
                texts[path] = text
                waiting.append(path)
    return source._replace(companions=tuple(texts.items())[1:])


def with_those_on_disk(source: Source) -> Source:
    folder = source.path.parent

    def read(path: str) -> str | None:
        with suppress(CannotJudge):
            return read_source(folder / path).text
        return None

    class Beside(list[str]):
        """Its own folder is listed, and a path below that is only looked up."""

        def __contains__(self, path: object) -> bool:
            return not str(path).startswith(("..", "/")) and os.path.isfile(folder / str(path))  # noqa: PTH113

    names = Beside()
    with suppress(OSError):
        names += sorted(each.name for each in islice(folder.iterdir(), _MOST_NEIGHBOURS))
    return with_companions(source, names, read)


def _modules(path: str, texts: dict[str, str], *_: object) -> Iterator[str]:
    for package, names in _PYTHON_IMPORT.findall(texts[path]):
        for name in re.findall(r"[\w.]+|\*", names):
            parts = [part for part in f"{package}.{name}".split(".") if part]
            above = PurePosixPath(path).parts[: -(len(package) - len(package.lstrip(".")))]
            for end in range(1, len(parts) + 1):
                module = "/".join([*above, *parts[:end]])
                yield from (f"{module}.py", f"{module}/__init__.py")


def _quoted(path: str, texts: dict[str, str], *_: object) -> Iterator[str]:
    for quoted in _QUOTED_PATH.findall(texts[path]):
        named = posixpath.normpath(posixpath.join(posixpath.dirname(path), quoted))
        stem, suffix = posixpath.splitext(named)
        yield named
        if suffix in HEADERS:
            yield from (stem + each for each in (".cpp", ".cc", ".cxx"))
        elif quoted.startswith("."):
            yield from (named + each for each in _SCRIPT_ENDINGS)
            yield from [f"{stem}.ts"] * (suffix == ".js")


def _declaring(
    path: str, texts: dict[str, str], beside: Collection[str], read: Read
) -> Iterator[str]:
    """A neighbour that declares a name twice over is another solution, and no part of this one."""
    language = language_of(Path(next(iter(texts))))
    for other in beside:
        if other not in texts and language_at(PurePosixPath(other)) is language:
            own = set[str]().union(*(_declared(language.grammar, each) for each in texts.values()))
            theirs = _declared(language.grammar, read(other) or "")
            if theirs & _undeclared(language.grammar, texts[path]) and not theirs & own:
                yield other


@lru_cache(maxsize=64)
def _undeclared(grammar: str, text: str) -> frozenset[str]:
    """The names that it uses, but for members and for those that it declares anywhere."""
    from judge.languages.parsing import Tree, text_of, tokens, walk

    tree, declared = Tree(grammar, text), set[str]()
    for node in walk(tree.root):
        if node.type.endswith(("declaration", "declarator", "spec", "parameter", "range_clause")):
            named = node.children_by_field_name("name") + node.children_by_field_name("left")
            declared.update(text_of(word) for each in named for word in tokens(each))
    used = {word for before, word in pairwise(["", *tree.words()]) if before != "."}
    return frozenset(used - declared)


@lru_cache(maxsize=1_024)
def _declared(grammar: str, text: str) -> frozenset[str]:
    from judge.languages.parsing import Tree, field

    names = set()
    for node in Tree(grammar, text).nodes(*sorted(_DECLARATIONS)):
        outer = node.parent
        while outer and outer.type not in _DECLARATIONS and outer.type not in _INNER:
            outer = outer.parent
        if outer is None:
            names.add(field(node, "name"))
    return frozenset(names - {"_", "init"})
