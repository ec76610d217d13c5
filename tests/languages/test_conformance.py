"""What every language must do."""

import re

import pytest

from judge.catalog import all_problems, find_problem
from judge.catalog.starters import starter_text
from judge.judging import judge, submit
from judge.judging.one_input import judge_case
from judge.judging.worker import open_worker
from judge.model.program import Limit, Source
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.process.confinement import confined
from tests.samples import AROUND_A_SNIPPET, FAIR, LANGUAGES, SLOW, solution
from tests.support import diagnose

pytestmark = pytest.mark.slow


def misbehave(language, word):
    case = {"board": [["a"]], "word": word}
    return judge_case(find_problem("word_search"), solution(language, "faults"), Options(), case)


def line_of(source, words):
    return next(n for n, line in enumerate(source.text.split("\n"), 1) if words in line)


@pytest.mark.parametrize("name", FAIR)
def test_a_fair_solution_is_accepted(language, name):
    result = judge(find_problem(FAIR[name]), solution(language, name), Options(strict=True))
    assert result.verdict is Verdict.AC, result.message


@pytest.mark.parametrize(("slug", "mistake"), SLOW)
def test_a_slow_mistake_is_too_slow_and_is_named(language, slug, mistake):
    result = diagnose(slug, solution(language, slug, mistake))
    assert result.verdict is Verdict.TLE
    assert result.mistake and result.mistake.id == mistake


@pytest.mark.parametrize("mistake", [path.stem for path in sorted(LANGUAGES.glob("go/*_trie/*"))])
def test_a_mistake_in_a_class_is_named_and_shown_in_a_few_calls(language, mistake):
    result = diagnose("implement_trie", solution(language, f"implement_trie/{mistake}"))
    assert (result.verdict, result.mistake and result.mistake.id) == (Verdict.WA, mistake)
    assert len(result.failure.case["operations"]) <= 4


@pytest.mark.parametrize("slug", [problem.slug for problem in all_problems()])
def test_the_starter_builds_and_fails(language, slug):
    problem = find_problem(slug)
    source = solution(language, slug)._replace(text=starter_text(problem, language))
    assert judge(problem, source, Options(score=False)).verdict is Verdict.RE


@pytest.mark.parametrize(
    ("word", "verdict", "words"),
    [
        ("loop", Verdict.TLE, "CPU time"),
        ("hog", Verdict.MLE, "512 MB"),
        ("deep", Verdict.RE, "Stack overflow"),
        ("exit", Verdict.RE, "3"),
    ],
)
def test_a_runaway_is_described_in_plain_words(language, word, verdict, words):
    result = misbehave(language, word)
    assert result.verdict is verdict
    assert words in result.message


def test_a_crash_has_its_line_and_its_prints(language):
    result = misbehave(language, "crash")
    assert result.verdict is Verdict.RE
    assert result.failure.frames[-1].line == line_of(result.source, '"crash"')
    assert result.printed.split() == ["out", "crash", "err"]


def test_text_with_escapes_arrives_as_it_is(language):
    word = 'a\t"\\\x01z'
    assert f"out {word}" in misbehave(language, word).printed


def test_a_dirty_board_is_noted(language):
    result = misbehave(language, "dirty")
    assert (result.verdict, [note.id for note in result.notes]) == (
        Verdict.AC,
        ["board_left_dirty"],
    )


def test_a_compile_error_has_the_learners_line(language):
    source = solution(language, "faults")
    broken = source._replace(text=source.text.replace('"dirty"', '"dirty" 1'))
    result = judge(find_problem("word_search"), broken, Options())
    assert result.verdict is Verdict.CE
    assert [frame.line for frame in result.failure.frames] == [line_of(source, '"dirty"')]


@pytest.mark.parametrize("slug", ["word_search_ii", "stream_of_characters", "implement_trie"])
def test_a_file_for_another_problem_is_shown_the_signature(language, slug):
    problem = find_problem(slug)
    result = judge(problem, solution(language, "faults"), Options())
    assert result.verdict is Verdict.CE
    assert language.starter(problem.signature).strip() in result.message


def test_an_empty_file_is_a_compile_error(language):
    empty = Source(solution(language, "faults").path, " \n")
    assert judge(find_problem("word_search"), empty, Options()).verdict is Verdict.CE


@pytest.mark.parametrize(
    ("slug", "case"),
    [
        ("word_search_ii", {"board": [["a", "b"]], "words": ["ab", "c"]}),
        (
            "implement_trie",
            {"operations": ["Trie", "insert", "search"], "arguments": [[], ["a"], ["a"]]},
        ),
        ("stream_of_characters", {"words": ["ab"], "stream": "ab"}),
    ],
)
def test_the_snippet_is_code_in_the_language(language, slug, case):
    problem, source = find_problem(slug), solution(language, slug)
    with open_worker(submit(problem, source, Options())) as worker:
        expected = worker.run([case], Limit(5.0)).replies[0].value
    snippet = language.snippet(problem.signature, worker.form, [case, case], expected)
    pasted = source._replace(text=f"{source.text}\n{AROUND_A_SNIPPET[language.name] % snippet}\n")
    assert judge_case(problem, pasted, Options(), case).verdict is Verdict.AC


@pytest.mark.only("cpp")
@pytest.mark.parametrize(("word", "words"), [("null", "null pointer"), ("throw", "out_of_range")])
def test_the_sanitizer_finds_the_line_in_a_member_function(language, word, words):
    result = misbehave(language, word)
    assert words in result.message
    assert result.failure.frames[-1].line == line_of(result.source, f'"{word}"')


def test_it_builds_and_runs_in_the_sandbox(language, bubblewrap, tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDKATA_CACHE", str(tmp_path))
    with confined(bubblewrap):
        assert judge(find_problem("79"), solution(language, "word_search"), Options()).score == 100
        assert "Stack overflow" in misbehave(language, "deep").message


@pytest.mark.only("cpp")
def test_the_compiler_is_in_the_sandbox_too(language, bubblewrap, tmp_path):
    secret = tmp_path / "secret.h"
    secret.write_text("the_seed_is_swordfish")
    source = solution(language, "faults")._replace(text=f'#include "{secret}"\n')
    with confined(bubblewrap):
        result = judge(find_problem("79"), source, Options())
    assert result.verdict is Verdict.CE
    assert re.search("No such file|file not found", result.message)
