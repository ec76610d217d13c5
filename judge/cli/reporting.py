"""What follows a verdict: finding its cause, and putting it in the history and on the screen."""

import json
import sys
from collections.abc import Sequence

from judge.catalog import all_problems
from judge.judging import Progress
from judge.judging.batches import BOARD_LEFT_DIRTY
from judge.judging.reference_time import beside_the_reference
from judge.languages import is_starter
from judge.model.diagnosis import Diagnosis
from judge.model.result import Result
from judge.model.submission import DEFAULT_SEED
from judge.practice import workspace
from judge.practice.attempts import (
    Timing,
    is_practice,
    is_unaided,
    may_be_shown_the_line,
    record_attempt,
)
from judge.practice.history import History
from judge.practice.next_step import next_step
from judge.practice.standing import standings
from judge.report import screen
from judge.report.as_json import as_json
from judge.report.terminal import closing_lines, opening_lines, report_lines
from judge.system.process.confinement import confinement


class Report:
    def __init__(
        self, result: Result, as_object: bool, is_watching: bool, progress: Progress
    ) -> None:
        self._as_object, self._is_watching, self._progress = as_object, is_watching, progress
        self._is_recorded = False
        self._timing: Timing | None = None
        self._history, self._lines_shown = History(), 0
        self._is_sandboxed = confinement().is_for_untrusted_code
        self._is_unaided = bool(result.failure) and is_unaided(self._history, result)

    def with_its_cause(self, result: Result) -> Result:
        if result.one_call:
            return result
        if result.failure is None:
            return beside_the_reference(result)
        from judge.diagnosis import diagnose, diagnose_as_usual

        if not may_be_shown_the_line(self._history, result):
            return diagnose(result, self._progress)
        try:
            # In watch nobody waits for the search, since a save or a key ends it.
            return diagnose_as_usual(result, self._progress, self._begin, self._is_watching)
        except KeyboardInterrupt:
            if not self._lines_shown:
                raise
            return self._so_far  # Only the search is given up: the verdict has been seen.

    def as_shown(self, result: Result) -> Result:
        return result._replace(diagnosis=Diagnosis()) if self._is_unaided else result

    def _begin(self, result: Result) -> None:
        """On a terminal, the verdict and the input do not wait for the search."""
        if self._is_watching or (sys.stdout.isatty() and not self._as_object):
            self._progress("")
            self.record(result)  # A key may end the search to ask for a hint about this attempt.
            if self._is_watching:
                screen.clear()
            lines = opening_lines(result, *screen.size())
            self._so_far, self._lines_shown = result, len(lines)
            screen.show(lines)

    def record(self, result: Result) -> None:
        if is_practice(result) and not self._is_recorded:
            self._timing = record_attempt(self._history, result, self._is_sandboxed)
        self._is_recorded = True

    def finish(
        self, result: Result, last_lines: Sequence[str] | None = None, has_keys: bool = False
    ) -> None:
        """`last_lines` take the place of the next step. With keys, no commands are offered."""
        self.record(result)
        result, timing = self.as_shown(result), self._timing
        if self._as_object:
            print(json.dumps({**as_json(result), "timer": timing and vars(timing)}), flush=True)
        else:
            footer = [timing.in_words(is_solved=not result.failure)] if timing else []
            if self._is_unaided and not result.one_call:
                asking = workspace.command("hint", result.problem.slug)
                footer.append(f"For a hint about this failure: {asking}")
            if last_lines is not None:
                footer += last_lines
            elif _is_followed_by_a_step(result):
                footer.append(next_step(all_problems(), standings(self._history.events())))
            self._finish(result, [[(line, "bold")] for line in footer], has_keys)
        if self._history.trouble:
            screen.complain(self._history.trouble)

    def _finish(self, result: Result, footer: list[screen.Line], has_keys: bool) -> None:
        width, height = screen.size()
        # Drawn again as a whole, it can be made to fit.
        if self._is_watching and (sys.stdout.isatty() or not self._lines_shown):
            screen.clear()
            self._lines_shown = 0
        draw = closing_lines if self._lines_shown else report_lines
        commands = (
            _commands_for(result, self._is_sandboxed)
            if result.failure and not _is_untouched(result)
            else {}
        )
        if not result.problem.reveals("repair"):
            commands.pop("fix", None)
        if self._is_unaided:
            commands = {name: each for name, each in commands.items() if name == "debug"}
        room = height - len(footer) - self._lines_shown
        screen.show([*draw(result, width, room, None if has_keys else commands), *footer])


def _is_followed_by_a_step(result: Result) -> bool:
    """A script that judges a file is spared the loading of every problem."""
    is_learners = sys.stdout.isatty() or result.source.path.parent == workspace.folder()
    return is_learners and not (result.failure or result.one_call or result.problem.handout)


def _is_untouched(result: Result) -> bool:
    return is_starter(result.source, result.problem.signature)


def _commands_for(result: Result, is_sandboxed: bool) -> dict[str, str]:
    options = result.submission.options
    words = workspace.arguments_for(result.problem.slug, result.source.path)
    if options.seed != DEFAULT_SEED:
        words += "--seed", options.seed
    if is_sandboxed:
        words.append("--sandbox")
    commands = {"fix": workspace.command("fix", *words, *["--strict"] * options.strict)}
    if result.failure and result.failure.kind != BOARD_LEFT_DIRTY:  # They would find no failure.
        commands["trace"] = workspace.command("trace", *words)
        commands |= {} if is_sandboxed else {"debug": workspace.command("debug", *words)}
    return commands
