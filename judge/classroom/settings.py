"""What one run was told, beyond the assignment, and the conditions under which it judges."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from judge import __version__
from judge.catalog.own import own_folder
from judge.classroom.assignment import Assignment
from judge.classroom.jobs import judge_digest, problem_digest
from judge.classroom.store import Store
from judge.judging.limits import SPEED_RULE, limit_of
from judge.languages import all_languages
from judge.model.errors import CannotJudge
from judge.model.program import MEMORY_BYTES
from judge.model.submission import DEFAULT_SEED, Options
from judge.model.verdict import BY_ANSWERS, BY_TESTS
from judge.system.cache import cache_folder
from judge.system.pace import usual_pace
from judge.system.process import sandbox


@dataclass(frozen=True, kw_only=True)
class Request:
    source: Path
    out: Path
    sandboxed: bool = True
    site: str | None = None
    roster: Path | None = None
    column: str | None = None
    encoding: str | None = None
    groups: Path | None = None
    forgets: bool = False
    overwrites: bool = False
    received: datetime | None = None
    junit: Path | None = None
    assignment: Path | None = None
    jobs: int | None = None
    scheduler: str | None = None

    @property
    def files(self) -> list[Path]:
        named = self.source, self.out, self.roster, self.groups, self.assignment, self.junit
        return [path.absolute() for path in named if path]


def what_to_hide(request: Request) -> tuple[Path, ...] | None:
    if not request.sandboxed:
        return None
    private = *request.files, Path.cwd(), cache_folder(), own_folder()
    hidden = tuple(path.absolute() for path in private if path)
    try:
        if not request.scheduler:
            sandbox(hidden)
    except CannotJudge as error:
        raise CannotJudge(
            f"{error}; or add --no-sandbox, and submissions run with your rights"
        ) from None
    return hidden


def options_of(assignment: Assignment, store: Store, is_local: bool) -> Options:
    """A later run keeps the first one's seed, scoring rule and limits, whatever the pace."""
    last = store.last_run
    seed = last.get("seed", DEFAULT_SEED) if assignment.seed is None else assignment.seed
    pace = (last.get("pace") or usual_pace()) if is_local else None
    return assignment.options(seed, pace, last.get("scoring", BY_TESTS) if last else BY_ANSWERS)


def describe_run(
    assignment: Assignment, request: Request, options: Options, points: float
) -> dict[str, Any]:
    return {
        "version": __version__,
        "judge": judge_digest(),
        "seed": options.seed,
        "strict": options.strict,
        "stretch": options.stretch,
        "scoring": options.scoring,
        "speed_rule": SPEED_RULE,
        "groups": assignment.as_table()["groups"],
        "points": points,
        "sandboxed": request.sandboxed,
        "pace": options.pace,
        "memory_bytes": MEMORY_BYTES,
        "fingerprints": {problem.slug: problem.fingerprint for problem in assignment.problems},
        "digests": {p.slug: problem_digest(p, options, request.files) for p in assignment.problems},
        "limits_s": {
            f"{problem.slug}/{language.name}": {
                family.name: limit_of(family, language, options.pace or 1.0).cpu_s
                for family in problem.families
            }
            for problem in assignment.problems
            for language in all_languages()
        },
    }
