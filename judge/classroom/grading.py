"""Grading a class: record what was handed in, and work every grade out afresh from the ledger."""

from collections import Counter
from pathlib import Path

from judge.catalog.loading import is_shipped
from judge.classroom.assignment import Assignment
from judge.classroom.choosing import as_submitted
from judge.classroom.downloads import Download, read_download
from judge.classroom.earlier_releases import open_ledger
from judge.classroom.fates import fates_of, summed_up
from judge.classroom.files import Listing, open_source
from judge.classroom.grader import Grader
from judge.classroom.handins import handins_of
from judge.classroom.jobs import Job
from judge.classroom.ledger import Ledger
from judge.classroom.ledger_format import save_ledger
from judge.classroom.notices import about_received
from judge.classroom.overrides import read_overrides
from judge.classroom.people import people_of, read_teams
from judge.classroom.publishing import publish
from judge.classroom.results import Results
from judge.classroom.roster import Roster
from judge.classroom.rows import Row, rows_of
from judge.classroom.settings import Request, describe_run, options_of, what_to_hide
from judge.classroom.store import Store, open_store
from judge.classroom.timeline import note_worksheet_times
from judge.classroom.totals import totals_of
from judge.classroom.wording import listed
from judge.model.errors import CannotJudge
from judge.model.spelling import counted


def grade(assignment: Assignment, request: Request) -> list[str]:
    """Returns what to tell the instructor. All that can be refused is refused before judging."""
    if request.out.resolve() == request.source.resolve():
        raise CannotJudge(
            "--out is the folder of submissions; choose another, which may be inside it"
        )
    roster = None
    if request.roster:
        roster = Roster(request.roster, request.column, assignment.points, request.encoding)
    teams = read_teams(request.groups, request.encoding) if request.groups else None
    hidden = what_to_hide(request)
    with open_source(request.source, request.files[1:]) as listing:
        if not listing.items:
            raise _no_submission(request)
        with open_store(request.out) as store:
            ledger = open_ledger(store)
            if roster:
                ledger.enrol(roster)
            if teams is not None:
                ledger.teams = teams
            download = _record(listing, ledger, request)
            return [
                _about(download, request),
                *_grade(ledger, download, assignment, request, roster, store, hidden),
            ]


def _record(listing: Listing, ledger: Ledger, request: Request) -> Download:
    download = read_download(listing, ledger.known(), request.site)
    if not download.attempts:
        raise _no_submission(request)
    ledger.record(download, request.source, request.received)
    gone = ledger.gone_from(request.source, download)
    if names := listed(sorted({each.name for each in gone})):
        if request.forgets:
            ledger.attempts = [each for each in ledger.attempts if each not in gone]
        fate = "has been forgotten" if request.forgets else "still counts; --forget drops it"
        download.warnings.append(
            f"The work of {names} is no longer in {request.source}. It {fate}."
        )
    return download


def _grade(
    ledger: Ledger,
    download: Download,
    assignment: Assignment,
    request: Request,
    roster: Roster | None,
    store: Store,
    hidden: tuple[Path, ...] | None,
) -> list[str]:
    people = people_of(handins_of(ledger.attempts, assignment, store), ledger.members, ledger.teams)
    warnings = list(download.warnings)
    if roster:
        warnings += note_worksheet_times(people)
    decisions = read_overrides(request.out / "overrides.csv", people, assignment)
    rows = rows_of(people, assignment, decisions.overrides)

    options = options_of(assignment, store, is_local=not request.scheduler)
    run = describe_run(
        assignment, request, options, assignment.points or ledger.roster_points or 100
    )
    save_ledger(ledger, store)
    store.save_run(run)
    blank = as_submitted("", "")
    blanks = {
        p.slug: Job(
            p.slug if is_shipped(p) else p.folder, blank, options, hidden, assignment.wants_the_line
        )
        for p in assignment.problems
    }
    grader = Grader(blanks, run["digests"], store)
    grader.judge_rows(rows, request.jobs, request.scheduler)

    totals = totals_of(rows, assignment, run["points"], decisions.adjustments)
    fates = fates_of(totals, ledger.clutter)
    warnings += decisions.warnings
    if request.received:
        warnings += about_received(rows, download.attempts, assignment.in_zone(request.received))
    results = Results(assignment, run, totals, fates, decisions, warnings)
    return [
        _tally(rows, grader.judged),
        *publish(results, request, roster, store),
        summed_up(fates),
    ]


def _about(download: Download, request: Request) -> str:
    files = counted(download.file_count, "file")
    kind = f"a download from {download.site}" if download.site else "a folder from no course site"
    cure = "as --site said" if download.was_site_given else "which --site can overrule"
    return f"{request.source} has {files}. It was read as {kind}, {cure}."


def _tally(rows: list[Row], judged: int) -> str:
    counts = Counter(row.verdict for row in rows).most_common()
    tally = ", ".join(f"{count} {verdict}" for verdict, count in counts)
    return f"{counted(len(rows), 'row')}, {judged} of them judged in this run: {tally}."


def _no_submission(request: Request) -> CannotJudge:
    return CannotJudge(f"{request.source} holds no submission; check the path")
