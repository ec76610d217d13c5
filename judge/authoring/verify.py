"""Proving a problem: its cases, its answers, its solutions and its time limits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from judge.authoring.credit import MOST_FOR_A_GUESS, lucky_guesses, too_little_credit
from judge.authoring.edited_references import EditedReferences
from judge.authoring.margins import tightest_test, with_triple_limits
from judge.catalog import all_problems, find_problem
from judge.catalog.files import read_text
from judge.catalog.guide import read_guide
from judge.catalog.hidden_tests import (
    controls_in,
    fingerprint,
    generate_in_parts,
    model_answer,
    reference_solver,
)
from judge.catalog.loading import load_problem
from judge.catalog.own import own_folder, own_problem_folders
from judge.catalog.solutions import trusted_solver
from judge.diagnosis import UNFINISHED, diagnose
from judge.judging import Progress, judge, submit
from judge.judging.failures import why_too_slow
from judge.judging.one_input import judge_case
from judge.judging.slowdowns import GROWS_TOO_FAST
from judge.languages import language_at, language_of
from judge.languages.toolchains import installed
from judge.model.errors import CannotJudge
from judge.model.problem import Family, Mistake, Problem, Span
from judge.model.program import Source
from judge.model.spelling import spell
from judge.model.submission import Options
from judge.model.verdict import Group, Verdict
from judge.system.source import read_source

_LEAST_FAIR, _LEAST_MISTAKES = 2, 3


@dataclass(frozen=True)
class Claim:
    text: str
    objections: Sequence[str]
    """Empty if the claim holds."""
    was_checked: bool = True
    warnings: Sequence[str] = ()
    """What the author should look at, though the claim does not fail for it."""


def problems_to_verify(names: Sequence[str]) -> list[Problem]:
    """Those that are named, or else the user's own, or else the shipped ones."""
    if names:
        return list(map(find_problem, names))
    if own_folder() is None:
        return all_problems()
    if not own_problem_folders():
        raise CannotJudge(f"{own_folder()} holds no problem; begin one with kata new")
    return list(map(load_problem, own_problem_folders()))


def verify(
    problem: Problem, seed: str, progress: Progress = lambda _: None, is_light: bool = False
) -> Iterator[Claim]:
    """`is_light` leaves out what only learners need, for a problem that is only graded."""
    verifier, is_reference_sound = _Verifier(problem, seed), True
    for text, check in verifier.checks(is_light):
        progress(f"checking that {text}")
        objections = list(check()) if check else []
        yield Claim(text, objections, was_checked=bool(check))
        if objections and check in (verifier.missing_parts, verifier.invalid_cases):
            return  # The other checks rely on these.
        if objections and check == verifier.disagreements:
            is_reference_sound = False
    if is_reference_sound:
        yield from _claims_on_edits(problem, seed, progress)


def _claims_on_edits(problem: Problem, seed: str, progress: Progress) -> Iterator[Claim]:
    edited = EditedReferences(problem, seed)
    text = "the tests reject each small edit of the reference that is found to be wrong"
    progress(f"checking that {text}")
    if edited.others:
        tried = f"{text}, on {len(edited.others)} other inputs"
        yield Claim(tried, list(edited.accepted_though_wrong()))
    else:
        untried = (
            "edits of the reference are not tried: no small input was found that the tests lack"
        )
        yield Claim(untried, [], was_checked=False)
    text = "no edit that was scored gets far more or fewer points than it should"
    progress(f"checking that {text}")
    yield Claim(text, [], warnings=list(edited.odd_scores()))


def _why_it_cannot_run(path: Path) -> str:
    try:
        installed(language_of(path))
    except CannotJudge as error:
        return str(error)
    return ""


class _Verifier:
    """Each check yields its objections."""

    def __init__(self, problem: Problem, seed: str) -> None:
        self.problem, self.seed = problem, seed
        made = {each.name: generate_in_parts(problem, each, seed) for each in problem.families}
        self.cases = {name: cases for name, (cases, _) in made.items()}
        self.controls = {name: controls_in(parts) for name, (_, parts) in made.items()}
        self.reference = problem.folder / "reference.py"
        self.others = sorted(problem.folder.glob("accepted/*.py"))

    def checks(self, is_light: bool) -> Iterator[tuple[str, Callable[[], Iterable[str]] | None]]:
        """A check that cannot be made on this machine is None."""
        total = sum(map(len, self.cases.values()))
        yield "the folder has what judging needs", self.missing_parts
        if not is_light:
            yield "it has what learners need", self.unwritten_parts
        yield f"all {total:,} cases are valid", self.invalid_cases
        yield "the statement gives each bound, and the cases reach it", self.unreached_bounds
        if self.problem.fingerprint or not is_light:
            yield "the default cases match their fingerprint", self.changed_cases
        yield "the reference agrees with the brute force", self.disagreements
        yield "the starter fails", self.passing_starters
        text = f"a constant or searchless answer scores {MOST_FOR_A_GUESS} at most"
        yield text, partial(lucky_guesses, self.problem, self.seed)
        references = filter(language_at, sorted(self.problem.folder.glob("reference.*")))
        correct = self.reference, model_answer(self.problem), *self.others, *references
        for path in dict.fromkeys(correct):
            if reason := _why_it_cannot_run(path):
                yield f"{path.name} is not checked: {reason}", None
            else:
                text = f"{self.name(path)} is accepted within a third of each limit"
                yield text, partial(self.wrongly_rejected, path)
        mistakes = [] if is_light else self.problem.mistakes
        for mistake in mistakes:
            margin = " at three times the limit" if mistake.verdict is Verdict.TLE else ""
            verdict = f"{mistake.verdict.name} on {mistake.test}{margin}"
            text = f"{self.name(mistake.path)} is {verdict}, and is named"
            yield text, partial(self.wrongly_judged, mistake)
        for family in self.problem.families:
            if family.defeats:
                text = f"accepted/{family.defeats}.py needs three times the limit of {family.name}"
                yield text, partial(self.too_easy_follow_up, family)

    def name(self, path: Path) -> str:
        return path.relative_to(self.problem.folder).as_posix()

    def missing_parts(self) -> Iterator[str]:
        for name in "README.md", "reference.py", "brute.py":
            if not (self.problem.folder / name).is_file():
                yield f"there is no {name}"
        for mistake in self.problem.mistakes:
            if (
                mistake.verdict is not Verdict.TLE
                and not mistake.witness
                and self.can_miss(mistake)
            ):
                yield f"{mistake.id} needs a Witness, so that no seed can miss it"
            if mistake.test not in self.cases:
                yield f"{mistake.id} declares the test {mistake.test}, which does not exist"
        groups = [family.group for family in self.problem.families]
        if groups != sorted(groups, key=list(Group).index) or len(groups) != len(self.cases):
            yield "the families must have different names and be in the order of their groups"

    def unwritten_parts(self) -> Iterator[str]:
        for name, has, least in (
            ("accepted/", len(self.others), _LEAST_FAIR),
            ("mistakes/", len(self.problem.mistakes), _LEAST_MISTAKES),
        ):
            if has < least:
                yield f"{name} needs at least {least} solutions, and has {has}"
        guide = read_guide(self.problem)
        for section in "hints", "approach", "complexity":
            if not getattr(guide, section):
                yield f"guide.md needs its section {section.title()}"
        for path in sorted(self.problem.folder.rglob("*")):
            if path.suffix in (".py", ".md") and "TODO" in read_text(path):
                yield f"{self.name(path)} still has a TODO"

    def can_miss(self, mistake: Mistake) -> bool:
        """A mistake too large to write a witness for will do if every case of its test shows it."""
        cases = self.cases.get(mistake.test, [])
        if not cases or not self.reference.is_file():
            return True
        expected = reference_solver(self.problem)(cases)
        got = trusted_solver(mistake.path, self.problem.signature, forgetful=True)(cases)
        return any(map(self.problem.is_right, cases, expected, got))

    def invalid_cases(self) -> Iterator[str]:
        for name, cases in self.cases.items():
            if not cases:
                yield f"{name} has no case"
            objections = filter(None, map(self.problem.objection, cases + self.controls[name]))
            yield from (f"a case of {name} is invalid: {text}" for text in sorted(set(objections)))

    def unreached_bounds(self) -> Iterator[str]:
        statement = read_text(self.problem.folder / "README.md") + "\n"
        cases = [case for family in self.problem.tests() for case in self.cases[family.name]]
        for bound in self.problem.bounds:
            if f"- {bound.text}\n" not in statement:
                yield f'README.md does not list "{bound.text}"'
            if isinstance(bound, Span):
                reached = {value for case in cases for value in bound.values(case)}
                for end in sorted({bound.low, bound.high} - reached):
                    yield f"no case has {bound.what} at {end:,}"

    def changed_cases(self) -> Iterator[str]:
        current = fingerprint(self.problem)
        if current != self.problem.fingerprint:
            yield f'once the cases are as you mean them, set fingerprint="{current}" in problem.py'

    def disagreements(self) -> Iterator[str]:
        signature = self.problem.signature
        reference = reference_solver(self.problem)
        brute = trusted_solver(self.problem.folder / "brute.py", signature)
        for family in self.problem.families:
            # A stretch test is too much for a brute force.
            cases = [] if family.group is Group.STRETCH else self.cases[family.name]
            for case, one, other in zip(cases, reference(cases), brute(cases), strict=True):
                if not self.problem.is_right(case, one, other):
                    given = spell(list(case.values()), 60)
                    yield f"{family.name}: {given} gives {spell(one, 30)} and {spell(other, 30)}"
                    break

    def passing_starters(self) -> Iterator[str]:
        text = language_of(self.reference).starter(self.problem.signature)
        verdict = judge(self.problem, Source(self.reference, text), Options(self.seed)).verdict
        if verdict not in (Verdict.WA, Verdict.RE):
            yield f"it is {verdict.name}"

    def wrongly_rejected(self, path: Path) -> Iterator[str]:
        source = read_source(path)
        # A reference must set the example: a clean input, and the follow-up answered.
        is_strict = path.parent == self.problem.folder
        stretches = path == model_answer(self.problem)
        result = judge(self.problem, source, Options(self.seed, is_strict, stretches))
        if result.failure:
            yield f"it is {result.verdict.name}: {result.message}"
            return
        if tight := tightest_test(result.submission):
            yield f"it fails {tight.family.name} with a third of each limit: {why_too_slow(tight)}"
        yield from (note.text for note in result.notes if note.id == GROWS_TOO_FAST)

    def wrongly_judged(self, mistake: Mistake) -> Iterator[str]:
        source, options = read_source(mistake.path), Options(self.seed)
        result = judge(self.problem, source, options)
        outcome = next(each for each in result.outcomes if each.family.name == mistake.test)
        if result.verdict is not mistake.verdict or outcome.verdict is not mistake.verdict:
            yield f"it is {result.verdict.name}, and {outcome.verdict.name} on that test"
            return
        yield from too_little_credit(result)
        if mistake.verdict is Verdict.TLE:
            yield from self.not_slow_enough(source, outcome.family)
        if (
            mistake.witness
            and not judge_case(self.problem, source, options, mistake.witness).failure
        ):
            yield "its witness does not expose it"
        diagnosed = diagnose(result)
        named = diagnosed.mistake
        if failures := [note.text for note in diagnosed.notes if note.id == UNFINISHED]:
            yield from failures
        elif named != mistake and mistake.verdict in (Verdict.WA, Verdict.TLE):
            yield f"the judge names it {named.id if named else 'nothing'}; see symptoms.py"

    def too_easy_follow_up(self, family: Family) -> Iterator[str]:
        path = self.problem.folder / "accepted" / f"{family.defeats}.py"
        return self.not_slow_enough(read_source(path), family)

    def not_slow_enough(self, source: Source, family: Family) -> Iterator[str]:
        submission = submit(self.problem, source, Options(self.seed))
        outcome = with_triple_limits(submission, family)
        if outcome.verdict is not Verdict.TLE:
            ratios = [f", at a ratio of {each.ratio:.1f}" for each in outcome.timings]
            took = f"in {outcome.cpu_s:.2f} s{''.join(ratios[-1:])}"
            yield f"it is {outcome.verdict.name} with three times each limit, {took}"
