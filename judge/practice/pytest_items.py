"""A solution's hidden tests, run in pytest's own process so that a debugger can stop in them."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import pytest

from judge.catalog import find_problem
from judge.catalog.hidden_tests import hidden_test
from judge.judging import submit
from judge.judging.batches import failure_in
from judge.judging.limits import limit_of, pace_of
from judge.judging.one_input import with_symptom
from judge.judging.worker import left_in_place
from judge.languages import default_language, module_of
from judge.model.errors import CannotJudge
from judge.model.problem import Family, Problem
from judge.model.program import DoesNotBuild, Reply
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Options, Submission
from judge.practice import workspace
from judge.report.screen import as_text
from judge.report.terminal import symptom_lines
from judge.system.source import read_source

_SPARE = 2
"""A timeout counts the time on the clock, and the comparisons too, so it is longer than a limit."""
_MOST_FRAMES = 3
_LANGUAGE = default_language()
"""The one that pytest itself runs."""
_in_process = module_of(_LANGUAGE, "in_process")

Call = Callable[[Case], Reply]


class Timeout(BaseException):
    """It is no Exception, so that a solution does not catch it."""

    def __str__(self) -> str:
        return "it was still running when its time was up"


class KataPlugin:
    def __init__(self, config: pytest.Config) -> None:
        if not config.pluginmanager.hasplugin("timeout"):
            raise pytest.UsageError("--kata needs pytest-timeout; run pip install pytest-timeout")
        named = [Path(each.partition("::")[0]) for each in config.option.file_or_dir]
        if not named:
            raise pytest.UsageError("--kata needs a file, as in: pytest --kata solutions/NAME.py")
        self._problem: str | None = config.getoption("kata_problem")
        for path in filter(Path.is_file, named):
            if path.suffix not in _LANGUAGE.suffixes:
                title, suffix = _LANGUAGE.title, _LANGUAGE.suffixes[0]
                raise pytest.UsageError(
                    f"--kata runs only {title}, and {path} is not a {suffix} file"
                )
        try:
            for path in named:
                if self._problem or path.is_file():
                    self._problem_of(path)
        except CannotJudge as error:
            raise pytest.UsageError(str(error)) from None

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Any:
        """In a folder, files that are not named after a problem are passed over."""
        yield
        with suppress(CannotJudge):
            if file_path.suffix in _LANGUAGE.suffixes:
                problem = self._problem_of(file_path)
                return [Solution.from_parent(parent, path=file_path, problem=problem)]
        return []

    @pytest.hookimpl(optionalhook=True)
    def pytest_timeout_set_timer(self, item: pytest.Item, settings: Any) -> bool | None:
        """Where there is no SIGALRM, as on Windows, pytest-timeout would end the whole run."""
        if settings.method != "thread":
            return None
        main, is_debugging = (
            threading.current_thread(),
            import_module("pytest_timeout").is_debugging,
        )
        if is_debugging():
            return True

        def time_out() -> None:
            if not is_debugging():  # A breakpoint may have been met since.
                _in_process.raise_in(main, Timeout)

        timer = threading.Timer(settings.timeout, time_out)
        item.cancel_timeout = timer.cancel  # type: ignore[attr-defined]
        timer.start()
        return True

    def _problem_of(self, path: Path) -> Problem:
        if self._problem:
            return find_problem(self._problem)
        with suppress(CannotJudge):
            return find_problem(workspace.slug_of(path).partition("__")[0])
        raise CannotJudge(f"{path.name} is not named after a problem; add --kata-problem PROBLEM")


class Solution(pytest.File):
    def __init__(self, *, problem: Problem, **more: Any) -> None:
        super().__init__(**more)
        self._problem = problem

    def collect(self) -> Iterator[pytest.Item]:
        try:
            self.submission = submit(self._problem, read_source(self.path), Options())
        except CannotJudge as error:
            raise self.CollectError(str(error)) from None
        pace = pace_of(self.submission.options)
        for family in self._problem.tests():
            item = HiddenTest.from_parent(self, name=family.name, solution=self, family=family)
            if self.config.getoption("timeout") is None:
                limit = limit_of(family, self.submission.language, pace)
                seconds = _SPARE * family.leeway * limit.cpu_s
                item.add_marker(pytest.mark.timeout(seconds, func_only=True))
            yield item

    @cached_property
    def call(self) -> Call:
        """One module serves all the tests, as one process does in the judge."""
        try:
            call: Call = _in_process.loaded(self.submission)
            return call
        except DoesNotBuild as error:
            said = error.fault.message
            if error.fault.frames:
                said += f" ({self.path.name}, line {error.fault.frames[0].line})"
        pytest.fail(said, pytrace=False)


class HiddenTest(pytest.Function):
    def __init__(self, *, solution: Solution, family: Family, **more: Any) -> None:
        def hidden_test() -> None:
            for case, expected in self._cases:
                _check(solution.submission, solution.call, case, expected)

        super().__init__(callobj=hidden_test, **more)
        self._submission, self._family = solution.submission, family

    def setup(self) -> None:
        """Smallest first, so that a breakpoint is met on an input that can be read."""
        problem, _, _, options = self._submission
        batch = hidden_test(problem, self._family, options.seed)
        pairs = zip(batch.cases, batch.answers(), strict=True)
        self._cases = sorted(pairs, key=lambda pair: problem.signature.size(pair[0]))
        super().setup()

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException]) -> Any:  # type: ignore[override]
        """Only the last few of the submission's own frames. A timeout may strike between lines."""
        raw, own = excinfo.tb, []
        for entry in excinfo.traceback:
            if raw.tb_lineno and str(entry.path) == _in_process.file_name(self._submission):
                own.append(entry)
            raw = raw.tb_next or raw
        excinfo.traceback = type(excinfo.traceback)(own[-_MOST_FRAMES:] or excinfo.traceback[:1])
        return super().repr_failure(excinfo)


def _check(submission: Submission, call: Call, case: Case, expected: Any) -> None:
    problem = submission.problem
    reply = left_in_place(
        problem.signature, case, _in_process.with_room(problem.signature, call, case)
    )
    if failure := failure_in(problem, case, expected, reply):
        result = with_symptom(Result(submission, [], failure))
        pytest.fail("\n".join(map(as_text, symptom_lines(result, 80, 30))), pytrace=False)
