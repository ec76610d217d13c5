"""A solution's hidden tests, run in pytest's own process so that a debugger can stop in them."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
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
from judge.languages.python.harness.depth import allow_depth
from judge.languages.python.harness.errors import DoesNotCompile, WrongShape
from judge.languages.python.in_process import Call, file_name, loaded
from judge.model.errors import CannotJudge
from judge.model.problem import Family, Problem
from judge.model.program import Reply
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Options, Submission
from judge.practice import workspace
from judge.report.screen import as_text
from judge.report.terminal import symptom_lines
from judge.system.process.confinement import deep_stack_bytes
from judge.system.source import read_source

_SPARE = 2
"""A timeout counts the time on the clock, and the comparisons too, so it is longer than a limit."""
_MOST_FRAMES = 3
_DEEPEST_HERE, _LARGE = 2_500, 500


class Timeout(BaseException):
    """It is no Exception, so that a solution does not catch it."""

    def __str__(self) -> str:
        return "it was still running when its time was up"


class Katas:
    def __init__(self, config: pytest.Config) -> None:
        if not config.pluginmanager.hasplugin("timeout"):
            raise pytest.UsageError("--kata needs pytest-timeout; run pip install pytest-timeout")
        named = [Path(each.partition("::")[0]) for each in config.option.file_or_dir]
        if not named:
            raise pytest.UsageError("--kata needs a file, as in: pytest --kata solutions/NAME.py")
        self._problem: str | None = config.getoption("kata_problem")
        for path in filter(Path.is_file, named):
            if path.suffix != ".py":
                raise pytest.UsageError(f"--kata runs only Python, and {path} is not a .py file")
        try:
            for path in named if self._problem else filter(Path.is_file, named):
                self._problem_of(path)
        except CannotJudge as error:
            raise pytest.UsageError(str(error)) from None

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Any:
        """In a folder, files that are not named after a problem are passed over."""
        yield
        with suppress(CannotJudge):
            if file_path.suffix == ".py":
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
                _raise_in(main, Timeout)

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
            return loaded(self.submission)
        except DoesNotCompile as error:
            said = f"{error} ({self.path.name}, line {error.line})"
        except WrongShape as error:
            said = str(error)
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
            own += [entry] * (
                str(entry.path) == file_name(self._submission) and bool(raw.tb_lineno)
            )
            raw = raw.tb_next or raw
        excinfo.traceback = type(excinfo.traceback)(own[-_MOST_FRAMES:] or excinfo.traceback[:1])
        return super().repr_failure(excinfo)


def _check(submission: Submission, call: Call, case: Case, expected: Any) -> None:
    problem = submission.problem
    reply = left_in_place(problem.signature, case, _with_room(problem, partial(call, case), case))
    if failure := failure_in(problem, case, expected, reply):
        result = with_symptom(Result(submission, [], failure))
        pytest.fail("\n".join(map(as_text, symptom_lines(result, 80, 30))), pytrace=False)


def _with_room(problem: Problem, call: Callable[[], Reply], case: Case) -> Reply:
    """A large input may need a deeper stack than the main thread has."""
    limit, set_limit = sys.getrecursionlimit(), sys.setrecursionlimit
    outcome: list[Reply | BaseException] = []

    def call_deeply() -> None:
        allow_depth(problem.signature.deepest)
        try:
            outcome.append(call())
        except BaseException as error:
            outcome.append(error)

    try:
        if problem.signature.size(case) <= _LARGE:
            set_limit(max(limit, _DEEPEST_HERE))
            return call()
        stack_bytes = threading.stack_size(deep_stack_bytes())
        thread = threading.Thread(target=call_deeply, daemon=True)
        thread.start()
        threading.stack_size(stack_bytes)
        try:
            while thread.is_alive():
                thread.join(0.05)  # A Timeout cannot be raised during a wait.
        finally:
            if not outcome:  # It would otherwise run on, and slow down every later test.
                _raise_in(thread, SystemExit)
                thread.join(1)
    finally:
        sys.setrecursionlimit = set_limit
        set_limit(limit)
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]


def _raise_in(thread: threading.Thread, error: type[BaseException]) -> None:
    import ctypes

    ident = ctypes.c_ulong(thread.ident or 0)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, ctypes.py_object(error))
