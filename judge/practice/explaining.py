"""A problem explained, as Markdown: the approach, the reference, and each mistake against it."""

import difflib
from collections.abc import Iterator

from judge.catalog.files import code_of, read_text
from judge.catalog.guide import read_guide
from judge.catalog.hidden_tests import hidden_test
from judge.judging.one_input import judge_case
from judge.languages import default_language
from judge.model.errors import CannotJudge
from judge.model.problem import Mistake, Problem
from judge.model.program import Language
from judge.model.submission import DEFAULT_SEED, Options
from judge.model.verdict import Verdict
from judge.report.drawing import draw_case
from judge.report.screen import as_text
from judge.system.source import read_source


def explanation(problem: Problem, language: Language, width: int) -> Iterator[str]:
    guide = read_guide(problem)
    yield f"# {problem.title}"
    for title, text in ("Approach", guide.approach), ("Complexity", guide.complexity):
        if text:
            yield f"## {title}\n\n{text}"
    yield "## The reference"
    ours, reference = default_language(), problem.folder / f"reference{language.suffixes[0]}"
    if not reference.is_file():
        yield f"It is in {ours.title}, since this problem has none in {language.name}."
        language, reference = ours, problem.folder / "reference.py"
    yield _block(language.name, read_text(reference))
    if (follow_up := problem.folder / "follow_up.py").is_file():
        yield f"## The follow-up\n\n{_block(ours.name, read_text(follow_up))}"
    if problem.mistakes:
        yield f"Each mistake below is shown as a change to the {ours.title} reference."
    for mistake in problem.mistakes:
        yield from mistake_explained(problem, mistake, width)


def mistake_named(problem: Problem, typed: str) -> Mistake:
    mistakes = {mistake.id: mistake for mistake in problem.mistakes}
    if typed not in mistakes:
        raise CannotJudge(f"there is no mistake {typed!r}; choose from {', '.join(mistakes)}")
    return mistakes[typed]


def mistake_explained(problem: Problem, mistake: Mistake, width: int) -> Iterator[str]:
    yield f"## Mistake: `{mistake.id}` ({mistake.verdict.name})"
    yield f"{mistake.title}. Why it looks right: {mistake.looks_right}"
    right, wrong = (
        [line for line in code_of(path).splitlines() if not line.lstrip().startswith("#")]
        for path in (problem.folder / "reference.py", mistake.path)
    )
    diff = difflib.unified_diff(right, wrong, "reference", mistake.id, n=2, lineterm="")
    yield _block("diff", "\n".join(diff))
    yield from _failing_input(problem, mistake, width - 2)


def _failing_input(problem: Problem, mistake: Mistake, width: int) -> Iterator[str]:
    """The mistake is run, so what is shown is what it really gives."""
    family = next((each for each in problem.families if each.name == mistake.test), None)
    case = mistake.witness or (family and hidden_test(problem, family, DEFAULT_SEED).cases[0])
    if not case:
        return
    answers, trace = {}, None
    if family and mistake.verdict in (Verdict.TLE, Verdict.MLE):
        yield f"It fails the test `{family.name}`, whose input is {family.about}:"
    else:
        result = judge_case(problem, read_source(mistake.path), Options(), case)
        yield f"It goes wrong on this input. {result.message}"
        if result.failure:
            answers = {"expected": result.failure.expected, "got": result.failure.got}
            trace = result.trace
    lines = draw_case(problem, case, answers, width, trace)
    yield _block("text", "\n".join(map(as_text, lines)))


def _block(language: str, code: str) -> str:
    return f"```{language}\n{code.rstrip()}\n```"
