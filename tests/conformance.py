"""The solutions in tests/languages, which the tests and the benchmarks share."""

import re
from collections.abc import Sequence
from pathlib import Path

from judge.languages import all_languages, language_named
from judge.model.program import Language, Source
from judge.system.places import PROBLEMS

FOLDER = Path(__file__).resolve().parent / "languages"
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


def chosen_languages(names: Sequence[str]) -> list[Language]:
    return list(map(language_named, names)) or COMPILED


def solution(language: Language, name: str, bug: str | None = None) -> Source:
    """With only this bug switched on. Where TypeScript has no file, JavaScript's serves."""
    path = FOLDER / language.name / f"{name}{language.suffixes[0]}"
    borrowed = language.name == "typescript" and not path.exists()
    text = (FOLDER / "javascript" / f"{name}.js" if borrowed else path).read_text(encoding="utf-8")
    return Source(path, SWITCH.sub(lambda switch: str(switch[1] == bug).lower(), text))
