"""Grading a class, step by step."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from judge import __version__
from judge.catalog import problem_folders
from judge.catalog.loading import is_shipped
from judge.catalog.own import own_folder
from judge.classroom.changes import as_grades, changes
from judge.classroom.choosing import as_submitted
from judge.classroom.copies import similar_pairs
from judge.classroom.files import open_source
from judge.classroom.handins import all_handins
from judge.classroom.jobs import Job, judge_digest, problem_digest
from judge.classroom.marking import Marker
from judge.classroom.outputs import write_feedback
from judge.classroom.overrides import read_overrides
from judge.classroom.page import write_page
from judge.classroom.people import people_of, read_teams
from judge.classroom.posting import LEFT, UNMATCHED, WRITTEN, post
from judge.classroom.roster import Roster, as_number
from judge.classroom.rows import Row, grades_csv, rows_of
from judge.classroom.store import Record, Store, open_store
from judge.classroom.students import students_of
from judge.classroom.terms import Terms
from judge.classroom.totals import NEEDS_A_LOOK, NOTHING, Total, totals_csv, totals_of, untimed
from judge.judging.limits import SPEED_RULE, limit_of
from judge.languages import all_languages
from judge.model.errors import CannotJudge
from judge.model.points import BY_ANSWERS, BY_TESTS
from judge.model.program import MEMORY_BYTES
from judge.model.submission import DEFAULT_SEED, Options
from judge.report.junit import write_junit
from judge.report.screen import printable
from judge.system.cache import cache_folder
from judge.system.disk import save, save_text
from judge.system.pace import usual_pace
from judge.system.process import sandbox


@dataclass(frozen=True, kw_only=True)
class Request:
    """What `kata grade` was told, beyond the terms of the assignment."""

    source: Path
    out: Path
    sandboxed: bool = True
    roster: Path | None = None
    column: str | None = None
    encoding: str | None = None
    groups: Path | None = None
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


def grade(terms: Terms, request: Request) -> list[str]:
    """Returns what to tell the instructor. All that can be refused is refused before judging."""
    if request.out.resolve() == request.source.resolve():
        raise CannotJudge(
            "--out is the folder of submissions; choose another, which may be inside it"
        )
    roster = None
    if request.roster:
        roster = Roster(request.roster, request.column, terms.points, request.encoding)
    teams = read_teams(request.groups, request.encoding) if request.groups else {}
    members, slugs = roster.members if roster else [], [each.slug for each in terms.problems]
    hidden, warnings = _what_to_hide(request), list[str]()
    with ExitStack() as stack:
        items = stack.enter_context(open_source(request.source, skipping=request.files[1:]))
        names, ids = [each.name for each in problem_folders()], {each.id for each in members}
        if not (students := students_of(items, names, request.source.is_file(), ids)):
            raise CannotJudge(f"{request.source} holds no submission; check the path")
        store = stack.enter_context(open_store(request.out))
        handins = all_handins(students, terms, store, request.received)
        people = people_of(handins, members, teams)
        overrides = read_overrides(request.out / "overrides.csv", people, slugs, warnings)
        rows = rows_of(people, slugs, overrides)

        options = _options(terms, store, is_local=not request.scheduler)
        run = _describe_run(terms, request, options, roster)
        store.update_ledger(handins=list(map(asdict, handins)))
        store.save_run(run)
        blank = as_submitted("", "")
        blanks = {
            p.slug: Job(
                p.slug if is_shipped(p) else p.folder, blank, options, hidden, terms.wants_the_line
            )
            for p in terms.problems
        }
        marker = Marker(blanks, run["digests"], store)
        marker.mark(rows, request.jobs, request.scheduler)
        said = _publish(rows, terms, request, roster, store, run, warnings)
    counts = Counter(row.verdict for row in rows).most_common()
    tally = ", ".join(f"{count} {verdict}" for verdict, count in counts)
    return [f"{len(rows)} rows, {marker.judged} of them judged in this run: {tally}.", *said]


def _publish(
    rows: Sequence[Row],
    terms: Terms,
    request: Request,
    roster: Roster | None,
    store: Store,
    run: Mapping[str, Any],
    warnings: list[str],
) -> list[str]:
    out, points, ledger = request.out, run["points"], store.ledger
    totals, posted = totals_of(rows, terms), ledger.get("posted", {})
    if roster:
        post(totals, roster, posted, request.overwrites)
        store.update_ledger(posted=posted)
        save(out / "gradebook.csv", roster.as_bytes())
    grades = as_grades(totals, points)
    runs = ledger.get("run") or {**run, "judge": ""}, run
    changed = list(changes(totals, ledger.get("grades", {}), grades, runs))
    attention = _attention(totals, [*warnings, *_cautions(rows, terms, roster)], changed)
    pairs = similar_pairs(rows, terms.problems, store)
    # Excel takes a file for UTF-8 only if it has the mark.
    save_text(out / "grades.csv", grades_csv(rows), "utf-8-sig")
    save_text(out / "totals.csv", totals_csv(totals, points), "utf-8-sig")
    write_feedback(out / "feedback", totals, terms, points, store)
    write_page(out / "report.html", totals, terms.problems, pairs, attention, store, run)
    if request.junit:
        reports = ((f"{row.person.label}: {row.problem}", _report(row, store)) for row in rows)
        write_junit(request.junit, reports)
    if changed:
        with (out / "changes.txt").open("a", encoding="utf-8", errors="replace") as log:
            log.writelines(
                f"{datetime.now():%Y-%m-%d %H:%M}  {printable(each)}\n" for each in changed
            )
    store.update_ledger(grades=grades, run={k: v for k, v in run.items() if k != "limits_s"})

    said = [line for title, lines in attention.items() for line in _listing(title, lines)]
    if flagged := sum(bool(row.same_as) for row in rows):
        said.append(f"{flagged} files are much like another; the report has them side by side.")
    said.append(f"See {out / 'report.html'}, {out / 'totals.csv'} and {out / 'feedback'}.")
    if roster:
        scale = f"{roster.title}, out of {as_number(roster.points)}"
        said.append(f"Import {out / 'gradebook.csv'}. The grades are in its column {scale}.")
    return said


def _attention(
    totals: Sequence[Total], warnings: Sequence[str], changed: Sequence[str]
) -> dict[str, Sequence[str]]:
    kept = (t for t in totals if t.posted not in ("", WRITTEN, UNMATCHED, LEFT))
    return {
        "These have no grade, and need a look": [
            f"{t.person.label}: {t.why}" for t in totals if t.status == NEEDS_A_LOOK
        ],
        "Not matched to one person on the roster, so enter these by hand": [
            t.person.label for t in totals if t.posted == UNMATCHED
        ],
        "Not written to the gradebook; --overwrite replaces a grade that is not ours": [
            f"{t.person.label}: {t.posted}" for t in kept
        ],
        "Take care": warnings,
        "Grades that changed in this run": changed,
        "Handed in nothing, and left as they were in the gradebook": [
            t.person.label for t in totals if t.status == NOTHING and t.person.member
        ],
    }


def _cautions(rows: Sequence[Row], terms: Terms, roster: Roster | None) -> Iterator[str]:
    yield from (f"{row.person.label}: {row.answer.caution}" for row in rows if row.answer.caution)
    if terms.late_percent_per_day and (count := untimed(rows)):
        yield f"{count} answers carry no time, and count as on time; --received gives a folder one."
    if roster and roster.may_be_misread:
        yield "The roster was read as Windows-1252. If names look wrong, name its --encoding."
    if roster and roster.lacks_its_points:
        yield "The roster does not say what its column is out of. Unless that is 100, set points."
    if roster and terms.points and terms.points != roster.points:
        most, ours = as_number(roster.points), as_number(terms.points)
        yield f"The gradebook is scaled to its own {most} points, not to the assignment's {ours}."


def _what_to_hide(request: Request) -> tuple[Path, ...] | None:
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


def _options(terms: Terms, store: Store, is_local: bool) -> Options:
    """A later run keeps the first one's seed, scoring rule and limits, whatever the pace."""
    last = store.last_run
    seed = last.get("seed", DEFAULT_SEED) if terms.seed is None else terms.seed
    pace = (last.get("pace") or usual_pace()) if is_local else None
    return terms.options(seed, pace, last.get("scoring", BY_TESTS) if last else BY_ANSWERS)


def _describe_run(
    terms: Terms, request: Request, options: Options, roster: Roster | None
) -> dict[str, Any]:
    return {
        "version": __version__,
        "judge": judge_digest(),
        "seed": options.seed,
        "strict": options.strict,
        "stretch": options.stretch,
        "scoring": options.scoring,
        "speed_rule": SPEED_RULE,
        "groups": terms.as_table()["groups"],
        "points": terms.points or (roster.points if roster else 100),
        "sandboxed": request.sandboxed,
        "pace": options.pace,
        "memory_bytes": MEMORY_BYTES,
        "fingerprints": {problem.slug: problem.fingerprint for problem in terms.problems},
        "digests": {p.slug: problem_digest(p, options, request.files) for p in terms.problems},
        "limits_s": {
            f"{problem.slug}/{language.name}": {
                family.name: limit_of(family, language, options.pace or 1.0).cpu_s
                for family in problem.families
            }
            for problem in terms.problems
            for language in all_languages()
        },
    }


def _report(row: Row, store: Store) -> Record:
    unjudged = {"verdict": row.verdict, "message": row.message, "tests": []}
    return (row.key and store.get(row.key)) or unjudged


def _listing(title: str, lines: Sequence[str]) -> list[str]:
    return [f"{title}:", *(f"  {line}" for line in lines)] if lines else []
