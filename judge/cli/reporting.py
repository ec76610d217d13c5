"""What follows a verdict: finding its cause, and putting it in the history and on the screen."""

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
from judge.model.verdict import Verdict
from judge.practice import attempts, workspace
from judge.practice.history import History
from judge.practice.next_step import next_step
from judge.practice.standing import Timing, standings
from judge.report import screen
from judge.report.as_json import as_json
from judge.report.terminal import closing_lines, opening_lines, report_lines
from judge.system.process.confinement import confinement


class Report:
    """Making one finds the cause of the verdict. On a terminal, that may show its first half."""

    def __init__(
        self, result: Result, progress: Progress, as_json: bool = False, is_watching: bool = False
    ) -> None:
        self._progress, self._as_json, self._is_watching = progress, as_json, is_watching
        self._history = History()
        self._is_sandboxed = confinement().is_for_untrusted_code
        self._is_unaided = bool(result.failure) and attempts.is_unaided(self._history, result)
        self._is_recorded = False
        self._timing: Timing | None = None
        self._lines_shown = 0
        try:
            self.result = self._with_its_cause(result)
        except KeyboardInterrupt:
            if not self._lines_shown:  # Once the verdict is seen, only the search is given up.
                raise

    @property
    def as_shown(self) -> Result:
        return self.result._replace(diagnosis=Diagnosis()) if self._is_unaided else self.result

    def record(self) -> None:
        if attempts.is_practice(self.result) and not self._is_recorded:
            self._timing = attempts.record_attempt(self._history, self.result, self._is_sandboxed)
        self._is_recorded = True

    def finish(self, last_lines: Sequence[str] | None = None, has_keys: bool = False) -> None:
        """`last_lines` take the place of the next step. With keys, no commands are offered."""
        self.record()
        if self._as_json:
            timer = self._timing and self._timing._asdict()
            screen.show_json({**as_json(self.as_shown), "timer": timer})
        else:
            self._show(self._footer(last_lines), None if has_keys else self._commands())
        screen.complain(self._history.trouble)

    def _with_its_cause(self, result: Result) -> Result:
        if result.one_call:
            return result
        if not result.failure:
            return beside_the_reference(result)
        from judge.diagnosis import diagnose, diagnose_as_usual

        if not attempts.may_be_shown_the_line(self._history, result):
            return diagnose(result, self._progress)
        # In watch nobody waits for the search, since a save or a key ends it.
        return diagnose_as_usual(result, self._progress, self._show_opening, self._is_watching)

    def _show_opening(self, result: Result) -> None:
        """On a terminal, the verdict and the input do not wait for the search."""
        if self._is_watching or (sys.stdout.isatty() and not self._as_json):
            self.result = result
            self._progress("")
            self.record()  # A key may end the search to ask for a hint about this attempt.
            if self._is_watching:
                screen.clear()
            lines = opening_lines(result, *screen.size())
            self._lines_shown = len(lines)
            screen.show(lines)

    def _show(self, footer: list[str], commands: dict[str, str] | None) -> None:
        width, height = screen.size()
        # Drawn again as a whole, it can be made to fit.
        if self._is_watching and (sys.stdout.isatty() or not self._lines_shown):
            screen.clear()
            self._lines_shown = 0
        draw = closing_lines if self._lines_shown else report_lines
        screen.show(draw(self.as_shown, width, height - len(footer) - self._lines_shown, commands))
        screen.say(*footer, style="bold")

    def _footer(self, last_lines: Sequence[str] | None) -> list[str]:
        result, footer = self.result, []
        if self._timing:
            label = "Time so far" if result.failure else "Time taken"
            footer.append(f"{label}: {self._timing.in_words}.")
        if self._is_unaided and not result.one_call:
            asking = workspace.command("hint", result.problem.slug)
            footer.append(f"For a hint about this failure: {asking}")
        if last_lines is not None:
            return [*footer, *last_lines]
        # A script that judges a file is spared the loading of every problem.
        is_learners = sys.stdout.isatty() or result.source.path.parent == workspace.folder()
        if is_learners and not (result.failure or result.one_call or result.problem.handout):
            footer.append(next_step(all_problems(), standings(self._history.events())))
        return footer

    def _commands(self) -> dict[str, str]:
        """Those that would help with this failure, by name."""
        result, commands = self.as_shown, dict[str, str]()
        problem, source, language, options = result.submission
        if not result.failure or is_starter(source, problem.signature):
            return commands
        words = workspace.arguments_for(problem.slug, source.path)
        if options.seed != DEFAULT_SEED:
            words += "--seed", options.seed
        if self._is_sandboxed:
            words.append("--sandbox")
        if result.may_have_a_repair and problem.reveals("repair") and not self._is_unaided:
            strict = ["--strict"] if options.strict else []
            commands["fix"] = workspace.command("fix", *words, *strict)
        if result.failure.kind == BOARD_LEFT_DIRTY:  # The other two would find no failure.
            return commands
        if language.can_trace and not self._is_unaided:
            if result.may_have_a_repair or result.verdict is Verdict.TLE:
                commands["trace"] = workspace.command("trace", *words)
        elif result.may_have_a_repair and not self._is_sandboxed:
            commands["debug"] = workspace.command("debug", *words)
        return commands
