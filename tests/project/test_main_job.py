"""The judge's main job, from end to end. None of these tests may be marked slow."""

import re

import pytest

from judge.catalog import all_problems
from judge.model.verdict import Verdict
from tests.samples import solution
from tests.support import ROOT, diagnose, judge_file, kata_json, shipped

PROBLEMS = all_problems()
BACKTRACKING = {
    "word_search",
    "word_search_ii",
    "word_hunt",
    "path_with_maximum_gold",
    "unique_paths_iii",
}
LESSON_MISTAKES = {
    "cell_not_given_back": (Verdict.WA, {*BACKTRACKING, "maze_paths", "increasing_paths"}),
    "cell_reused": (Verdict.WA, BACKTRACKING),
    "mark_not_cleared": (Verdict.WA, {"word_search_ii", "word_hunt"}),
    "found_words_kept": (Verdict.TLE, {"word_search_ii"}),
    "one_search_per_word": (Verdict.TLE, {"word_search_ii"}),
    "forward_trie": (Verdict.TLE, {"stream_of_characters"}),
    "every_word_tested": (Verdict.TLE, {"stream_of_characters"}),
}
"""Each one's verdict, and the problems that have it."""


@pytest.mark.parametrize("slug", [problem.slug for problem in PROBLEMS])
def test_the_reference_is_accepted(slug):
    result = judge_file(slug, shipped(slug))
    assert (result.verdict, result.score) == (Verdict.AC, 100), result.message


def test_the_table_has_each_mistake_of_the_lesson_with_all_its_problems():
    having = {}
    for problem in PROBLEMS:
        for mistake in problem.mistakes:
            having.setdefault((mistake.id, mistake.verdict), set()).add(problem.slug)
    for name, (verdict, slugs) in LESSON_MISTAKES.items():
        assert having[name, verdict] == slugs
    quoted = re.findall(r"`(\w+)`", (ROOT / "docs" / "lesson.md").read_text(encoding="utf-8"))
    taught = {name for name, _ in having if name in quoted}
    assert taught
    assert taught <= LESSON_MISTAKES.keys()


@pytest.mark.parametrize(
    ("slug", "name", "verdict"),
    [
        (slug, name, verdict)
        for name, (verdict, slugs) in LESSON_MISTAKES.items()
        for slug in sorted(slugs)
    ],
)
def test_a_mistake_of_the_lesson_is_rejected_and_named(slug, name, verdict):
    result = diagnose(slug, shipped(slug, f"mistakes/{name}"))
    assert result.verdict is verdict
    assert result.mistake and result.mistake.id == name


def test_a_trie_that_never_cuts_is_too_slow_on_the_all_a_board_alone():
    result = judge_file("word_search_ii", shipped("word_search_ii", "mistakes/found_words_kept"))
    failed = [each.family.name for each in result.outcomes if each.verdict is not Verdict.AC]
    assert (result.verdict, failed) == (Verdict.TLE, ["all_a_board"])
    assert result.failure.case["board"] == [["a"] * 12] * 12
    assert "Every answer it gave was right" in result.message
    assert "12x12 board of one letter" in result.message


def test_a_wrong_answer_is_shrunk_and_named_from_a_file_as_people_save_it(language, tmp_path):
    path = tmp_path / f"my answer (2){language.suffixes[0].upper()}"
    text = solution(language, "word_search_ii", "cell_not_given_back").text
    path.write_bytes(
        f"// café\n{text}".replace("\n", "\r\n").replace("    ", "\xa0" * 4).encode("utf-16")
    )
    report = kata_json("word_search_ii", path.name, cwd=tmp_path)
    assert (report["language"], report["verdict"]) == (language.name, "WA")
    assert report["mistake"]["id"] == "cell_not_given_back"
    assert sum(map(len, report["counterexample"]["input"]["board"])) == 2
    assert list(tmp_path.iterdir()) == [path]
