"""Writing the results into the output folder."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from judge.classroom.changes import as_grades, changes
from judge.classroom.copies import similar_work
from judge.classroom.handing_back import hand_back
from judge.classroom.notices import about_the_roster, cautions, looks, notices
from judge.classroom.page import write_page
from judge.classroom.posting import post
from judge.classroom.results import Results
from judge.classroom.roster import Roster
from judge.classroom.rows import Row
from judge.classroom.settings import Request
from judge.classroom.sheets import write_sheets
from judge.classroom.store import Record, Store
from judge.classroom.wording import as_number
from judge.report.junit import write_junit
from judge.report.screen import printable
from judge.system.disk import save


def publish(results: Results, request: Request, roster: Roster | None, store: Store) -> list[str]:
    """Returns what to tell the instructor."""
    out, totals, rows, run = request.out, results.totals, results.rows, results.run
    warnings, gradebook = [*results.warnings, *cautions(totals)], out / "gradebook.csv"
    if roster:
        posted = store.book.get("posted", {})
        post(totals, roster, posted, request.overwrites)
        store.update_book(posted=posted)
        save(gradebook, roster.as_bytes())
        warnings += about_the_roster(roster, results.assignment)
    elif gradebook.exists():
        warnings.append(f"{gradebook} is from an earlier run; give --roster to renew it.")
    grades = as_grades(totals)
    runs = store.book.get("run") or {**run, "judge": ""}, run
    changed = list(changes(totals, store.book.get("grades", {}), grades, runs))
    unreached = hand_back(out, totals, results.assignment.feedback)
    to_note = notices(totals, unreached, warnings, changed)

    similar = similar_work(rows, results.assignment.problems)
    write_sheets(out, totals, results.fates)
    write_page(out / "report.html", results, similar, to_note)
    if request.junit:
        reports = ((f"{row.person.label}: {row.problem}", _report(row)) for row in rows)
        write_junit(request.junit, reports)
    _log(out / "changes.txt", changed)
    store.update_book(grades=grades, run={k: v for k, v in run.items() if k != "limits_s"})

    said = []
    for title, lines in {"These have no grade, and need a look": looks(totals), **to_note}.items():
        if lines:
            said += [f"{title}:", *(f"  {line}" for line in lines)]
    if flagged := sum(bool(row.same_as) for row in rows):
        said.append(f"The report shows similar work for {flagged} of the answers.")
    said.append(f"See {out / 'report.html'} and {out / 'totals.csv'}.")
    if roster:
        scale = f"{roster.title}, out of {as_number(roster.points)}"
        said.append(f"Import {gradebook}. The grades are in its column {scale}.")
    return [*said, f"Hand back {out / 'feedback.zip'}."]


def _report(row: Row) -> Record:
    return {"tests": [], **row.record, "verdict": row.verdict, "message": row.message}


def _log(path: Path, changed: Sequence[str]) -> None:
    if changed:
        now = f"{datetime.now():%Y-%m-%d %H:%M}"
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines(f"{now}  {printable(each)}\n" for each in changed)
