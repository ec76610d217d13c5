"""The sample solutions that the tests and the benchmarks share. README.md lists their kinds."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.languages import all_languages
from judge.model.program import Language, Source
from judge.system.places import PROBLEMS

SAMPLES = Path(__file__).resolve().parent
LANGUAGES = SAMPLES / "languages"
SWITCH = re.compile(r'bug\("(\w+)"\)')

COMPILED = [language for language in all_languages() if language.tools]
FAIR = {
    **{path.parent.name: path.parent.name for path in sorted(PROBLEMS.glob("*/problem.py"))},
    "lesson_words": "word_search_ii",
    "lesson_trie": "implement_trie",
    "lesson_stream": "stream_of_characters",
}
"""Each file's name, and its problem."""
SLOW = [
    ("word_search_ii", "found_words_kept"),
    ("word_search_ii", "one_search_per_word"),
    ("implement_trie", "words_scanned"),
    ("add_and_search_words", "words_scanned"),
    ("stream_of_characters", "forward_trie"),
    ("stream_of_characters", "every_word_tested"),
    ("stream_of_characters", "whole_stream_copied"),
    ("maximum_xor", "every_pair_tried"),
    ("surrounded_regions", "search_from_every_cell"),
    ("increasing_paths", "not_memoised"),
    ("word_hunt", "no_prefix_pruning"),
    ("combination_sum", "every_order_tried"),
    ("number_of_islands", "marked_when_popped"),
]

# Where a snippet can stand, after the submission.
AROUND_A_SNIPPET = {
    "cpp": "void snippet() {\n%s\n}",
    "csharp": "class Snippet { void Run() {\n%s\n} }",
    "go": "func snippet() {\n%s\n}",
    "java": "class Snippet { void run() {\n%s\n} }",
    "javascript": "%s",
    "typescript": "%s",
}


def solution(language: Language, name: str, bug: str | None = None) -> Source:
    """With only this bug switched on. Where TypeScript has no file, JavaScript's serves."""
    path = LANGUAGES / language.name / f"{name}{language.suffixes[0]}"
    written = path
    if language.name == "typescript" and not path.exists():
        written = LANGUAGES / "javascript" / f"{name}.js"
    text = written.read_text(encoding="utf-8")
    return Source(path, SWITCH.sub(lambda switch: str(switch[1] == bug).lower(), text))


def samples(kind: str) -> list[Path]:
    """The solutions of one kind, for every problem."""
    return [path for path in sorted(SAMPLES.glob(f"*/{kind}/*.*")) if path.suffix != ".json"]


def slug_of(sample: Path) -> str:
    return sample.parts[-3]


def switches(path: Path) -> list[str]:
    return list(dict.fromkeys(SWITCH.findall(path.read_text(encoding="utf-8"))))


def switched(path: Path, bug: str | None) -> Source:
    """A file of PROBLEM/switched, with only this bug on."""
    text = path.read_text(encoding="utf-8")
    return Source(path, SWITCH.sub(lambda switch: str(switch[1] == bug), text))


class Slip(NamedTuple):
    """A correct solution with one small bug put in."""

    name: str
    """PROBLEM/FILE:ID"""
    problem: str
    source: Source
    correct: str
    edits: int
    mistake: str | None
    also_fair: Sequence[str]


def slips() -> Iterator[Slip]:
    for path in samples("styles"):
        correct = path.read_text(encoding="utf-8")
        for each in json.loads(path.with_name(f"{path.name}.json").read_bytes()):
            name = f"{slug_of(path)}/{path.name}:{each['id']}"
            text = correct
            for change in each["changes"]:
                assert text.count(change["old"]) == 1, f"{name} does not apply"
                text = text.replace(change["old"], change["new"])
            labels = each["edits"], each["mistake"], each["also_fair"]
            yield Slip(name, slug_of(path), Source(path, text), correct, *labels)


def slip_named(name: str) -> Slip:
    return next(slip for slip in slips() if slip.name == name)
