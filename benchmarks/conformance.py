"""The solutions in tests/languages, which the tests and the benchmarks share."""

import re
from pathlib import Path

from judge.languages import all_languages
from judge.model.program import Language, Source

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "languages"
SWITCH = re.compile(r'bug\("(\w+)"\)')

COMPILED = [language for language in all_languages() if language.tools]
FAIR = {
    "word_search": "word_search",
    "word_search_ii": "word_search_ii",
    "stream_of_characters": "stream_of_characters",
    "path_with_maximum_gold": "path_with_maximum_gold",
    "unique_paths_iii": "unique_paths_iii",
    "maze_paths": "maze_paths",
    "surrounded_regions": "surrounded_regions",
    "increasing_paths": "increasing_paths",
    "word_hunt": "word_hunt",
    "lesson_words": "word_search_ii",
    "lesson_stream": "stream_of_characters",
}
"""Each file's name, and its problem."""
SLOW = {
    "found_words_kept": "word_search_ii",
    "one_search_per_word": "word_search_ii",
    "forward_trie": "stream_of_characters",
    "every_word_tested": "stream_of_characters",
    "search_from_every_cell": "surrounded_regions",
    "not_memoised": "increasing_paths",
    "no_prefix_pruning": "word_hunt",
}


def solution(language: Language, name: str, bug: str | None = None) -> Source:
    """With only this bug switched on. Where TypeScript has no file, JavaScript's serves."""
    path = FOLDER / language.name / f"{name}{language.suffixes[0]}"
    borrowed = language.name == "typescript" and not path.exists()
    text = (FOLDER / "javascript" / f"{name}.js" if borrowed else path).read_text(encoding="utf-8")
    return Source(path, SWITCH.sub(lambda switch: str(switch[1] == bug).lower(), text))
