"""Grading a class, step by step."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge import __version__
from judge.catalog import problem_folders
from judge.catalog.own import own_folder
from judge.classroom.choosing import ERROR, MISSING
from judge.classroom.files import open_source
from judge.classroom.jobs import Record, problem_digest
from judge.classroom.likeness import flag_copies
from judge.classroom.marking import Marker
from judge.classroom.outputs import write_outputs
from judge.classroom.roster import Roster
from judge.classroom.rows import Row
from judge.classroom.store import Store
from judge.classroom.students import Student, students_of
from judge.judging.limits import limit_of
from judge.languages import all_languages
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import MEMORY_BYTES
from judge.model.submission import DEFAULT_SEED, Options
from judge.report.junit import write_junit
from judge.system.cache import cache_folder
from judge.system.disk import save_text
from judge.system.pace import usual_pace
from judge.system.process import sandbox


@dataclass(frozen=True, kw_only=True)
class Assignment:
    problems: Sequence[Problem]
    source: Path
    out: Path
    seed: str | None
    strict: bool
    stretch: bool
    sandboxed: bool
    roster: Path | None
    column: str | None
    junit: Path | None


def grade(assignment: Assignment, jobs: int | None, scheduler: str | None) -> list[str]:
    """Returns what to tell the instructor. All that can be refused is refused before any work."""
    problems, out = assignment.problems, assignment.out
    if out.resolve() == assignment.source.resolve():
        raise CannotJudge(
            "--out is the folder of submissions; choose another, which may be inside it"
        )
    roster = Roster(assignment.roster, assignment.column) if assignment.roster else None
    hidden = _what_to_hide(assignment, is_local=not scheduler)
    store = Store(out)
    with open_source(assignment.source, skipping=out) as items:
        students = students_of(
            items, [each.name for each in problem_folders()], assignment.source.is_file()
        )
        if not students:
            raise CannotJudge(f"{assignment.source} holds no submission; check the path")
        options = _options(assignment, store, is_local=not scheduler)
        apart = list(filter(None, [assignment.source, out, assignment.roster, assignment.junit]))
        digests = {problem: problem_digest(problem, options, apart) for problem in problems}
        run = _describe_run(assignment, options)
        store.save_run(run)
        marker = Marker(digests, options, hidden, store)
        rows = marker.mark(students, jobs, scheduler)
    flag_copies(rows, problems)
    said = _fill_in(roster, rows, problems, out) if roster else []
    write_outputs(out, rows, problems, store, run)
    if assignment.junit:
        reports = ((f"{row.label}: {row.problem}", _report(row, store)) for row in rows)
        write_junit(assignment.junit, reports)
    return [*_summary(rows, marker.judged, out), *said]


def _what_to_hide(assignment: Assignment, is_local: bool) -> tuple[Path, ...] | None:
    if not assignment.sandboxed:
        return None
    private = assignment.source, assignment.out, assignment.roster, Path.cwd(), cache_folder()
    hidden = tuple(path.absolute() for path in (*private, own_folder()) if path)
    try:
        if is_local:
            sandbox(hidden)
    except CannotJudge as error:
        raise CannotJudge(
            f"{error}; or add --no-sandbox, and submissions run with your rights"
        ) from None
    return hidden


def _options(assignment: Assignment, store: Store, is_local: bool) -> Options:
    """A later run keeps the first one's limits, whatever the machine's pace is by then."""
    seed = store.last_run.get("seed", DEFAULT_SEED) if assignment.seed is None else assignment.seed
    pace = (store.last_run.get("pace") or usual_pace()) if is_local else None
    return Options(seed, assignment.strict, assignment.stretch, pace)


def _describe_run(assignment: Assignment, options: Options) -> dict[str, Any]:
    return {
        "version": __version__,
        "seed": options.seed,
        "strict": options.strict,
        "stretch": options.stretch,
        "sandboxed": assignment.sandboxed,
        "pace": options.pace,
        "memory_bytes": MEMORY_BYTES,
        "fingerprints": {problem.slug: problem.fingerprint for problem in assignment.problems},
        "limits_s": {
            f"{problem.slug}/{language.name}": {
                family.name: limit_of(family, language, options.pace or 1.0).cpu_s
                for family in problem.families
            }
            for problem in assignment.problems
            for language in all_languages()
        },
    }


def _report(row: Row, store: Store) -> Record:
    return (row.key and store.get(row.key)) or {
        "verdict": row.verdict,
        "message": row.message,
        "tests": [],
    }


def _fill_in(roster: Roster, rows: list[Row], problems: Sequence[Problem], out: Path) -> list[str]:
    """Write the roster with its grades, and add rows for those who handed nothing in."""
    by_student: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        by_student[id(row.student)].append(row)
    groups = list(by_student.values())
    places = roster.match([group[0].student for group in groups])
    for number, place in places.items():
        verdicts = {row.verdict for row in groups[number]}
        if ERROR not in verdicts and verdicts != {MISSING}:
            percent = sum(row.score or 0 for row in groups[number]) / len(problems)
            roster.set_grade(roster.members[place], percent)
    save_text(out / "gradebook.csv", roster.as_csv(), "utf-8-sig")
    matched = set(places.values())
    absent = [member for place, member in enumerate(roster.members) if place not in matched]
    for member in absent:
        student, cause = (
            Student(member.name, member.id),
            "On the roster, but no submission is clearly theirs.",
        )
        rows += [Row(student, member.name, problem.slug, MISSING, cause) for problem in problems]
    strays = [group[0].label for number, group in enumerate(groups) if number not in places]
    return [
        f"Import {out / 'gradebook.csv'}. The grades are in its column {roster.scale}.",
        *_listing("Missing, and left as they were in it", [member.name for member in absent]),
        *_listing("Not matched to one person on the roster, so enter these by hand", strays),
    ]


def _summary(rows: Sequence[Row], judged: int, out: Path) -> list[str]:
    counts = Counter(row.verdict for row in rows).most_common()
    tally = ", ".join(f"{count} {verdict}" for verdict, count in counts)
    errors = [f"{row.label}: {row.message}" for row in rows if row.verdict == ERROR]
    flagged = sum(bool(row.same_as) for row in rows)
    return [
        f"{len(rows)} rows, {judged} of them judged in this run: {tally}.",
        *_listing("These have no score, and need a look", errors),
        *([f"{flagged} files are the same as another; see the column same_as."] if flagged else []),
        f"See {out / 'report.html'}, {out / 'grades.csv'} and {out / 'feedback'}.",
    ]


def _listing(title: str, lines: Sequence[str]) -> list[str]:
    return [f"{title}:", *(f"  {line}" for line in lines)] if lines else []
