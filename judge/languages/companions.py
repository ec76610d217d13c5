"""The other files that a solution draws on: modules, headers, and classes in files of their own."""

import os
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice, pairwise
from pathlib import Path, PurePosixPath

from judge.languages import language_at, language_of
from judge.model.errors import CannotJudge
from judge.model.program import ReadFile, Source
from judge.system.source import read_source

_MOST_COMPANIONS, _MOST_NEIGHBOURS = 40, 500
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


def with_companions(source: Source, beside: Collection[str], read: ReadFile) -> Source:
    """`beside` are the paths of the files around it, from its own folder."""
    language, read = language_of(source.path), cache(read)
    texts = {source.path.name: source.text}
    waiting = list(texts)
    while waiting and len(texts) <= _MOST_COMPANIONS:
        for path in language.companions(waiting.pop(0), texts, beside, read):
            if path in beside and path not in texts and (text := read(path)) is not None:
                texts[path] = text
                waiting.append(path)
    return source._replace(companions=tuple(texts.items())[1:])


def with_companions_on_disk(source: Source) -> Source:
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


def paths_quoted(keyword: str, path: str, text: str) -> list[str]:
    """Those that follow this pattern in the file at `path`, from the solution's own folder."""
    found = re.findall(rf"""(?:{keyword})\s*["']([^"'\n]+)["']""", text)
    return [posixpath.normpath(posixpath.join(posixpath.dirname(path), each)) for each in found]


def declaring_its_names(
    path: str, texts: Mapping[str, str], beside: Collection[str], read: ReadFile
) -> Iterator[str]:
    """For a language with no import between the files of a folder.

    A neighbour that declares a name twice over is another solution, and no part of this one.
    """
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
    from judge.languages.parsing import Tree, ancestors, field

    enclosing = {*_DECLARATIONS, *_INNER}
    declarations = Tree(grammar, text).nodes(*sorted(_DECLARATIONS))
    outermost = (n for n in declarations if not any(a.type in enclosing for a in ancestors(n)))
    return frozenset(field(each, "name") for each in outermost) - {"_", "init"}
