"""Each student's feedback, as a file of its own and in a zip that the course site takes."""

import io
import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from judge.classroom.people import Person
from judge.classroom.sites import moodles_reply
from judge.classroom.totals import EXCUSED, Total
from judge.classroom.wording import as_number
from judge.report.screen import printable
from judge.system.disk import save, save_text

_RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # By Windows.
_OPENING = "Feedback for "


def hand_back(out: Path, totals: Sequence[Total], level: str) -> list[str]:
    """Returns those whom a site's upload does not reach, or reaches with only a team's part."""
    (folder := out / "feedback").mkdir(exist_ok=True)
    taken, readers = set[str](), defaultdict[str, list[Total]](list)
    texts: dict[Total, str] = {}
    for total in totals:
        name = _file_name(total.person.label, taken)
        path = folder / _on_disk(name)
        if all(row.answer.score is not None for row in total.rows) and path.is_file():
            # The first release graded it, and its feedback is all that is left of that.
            texts[total] = path.read_text(encoding="utf-8", errors="replace")
        else:
            texts[total] = _letter(total.person.label, _reports(total, level), summing_up(total))
            save_text(path, texts[total])
        if total.person.handins or total.adjustments or any(r.score for r in total.rows):
            readers[_address_of(total.person) or name].append(total)
    for old in folder.glob("*.txt"):
        name = os.fsencode(old.name).decode(errors="replace")
        if name.casefold() not in taken and old.read_bytes().startswith(_OPENING.encode()):
            old.unlink()

    data, unreached = io.BytesIO(), []
    has_a_site = any(handin.site for total in totals for handin in total.person.handins)
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for address, own in readers.items():
            text = _shared(own, level) if len(own) > 1 or _is_shared(own[0]) else texts[own[0]]
            archive.writestr(address, text.encode(errors="replace"))
            for total in own:
                is_whole = text.partition("\n")[2] == texts[total].partition("\n")[2]
                if has_a_site and not (is_whole and _address_of(total.person)):
                    unreached.append(total.person.label)
    save(out / "feedback.zip", data.getvalue())
    return unreached


def _address_of(person: Person) -> str:
    """The name by which the site's upload finds them, or nothing."""
    attempts = [each for each in person.choices if each.reply_to]
    if attempts:
        return max(attempts, key=lambda each: (each.order, str(each.at), each.run)).reply_to
    member = person.member
    if member and member.is_a_participant and not member.group:
        return moodles_reply(member.name, member.id)
    return ""


def summing_up(total: Total) -> list[str]:
    lines = []
    for row in total.rows:
        score = "no score" if row.score is None else f"{as_number(row.score)} of 100"
        lines += [f"{row.problem}: {score}.", *(f"  {each}" for each in row.arithmetic())]
        if row in total.worth and row not in total.doubts and len(total.rows) > 1:
            earned, worth = as_number(total.earned(row)), as_number(total.worth[row])
            lines.append(f"  That is {earned} of its {worth} points.")
    if total.percent is None:
        return [*lines, "You are excused." if total.status == EXCUSED else "There is no total yet."]
    lines += map(str, total.adjustments)
    if total.arithmetic():
        lines.append(f"The sum is {total.arithmetic()}.")
    return [*lines, f"Total: {total.in_points} of {as_number(total.points)}."]


def _is_shared(total: Total) -> bool:
    """Without --groups, the rest of a Canvas team is not known, but would get the file."""
    return bool(total.person.team) and not (total.person.member and total.person.member.group)


def _shared(team: Sequence[Total], level: str) -> str:
    """The site gives one file to a whole team, so it leaves out what is one member's own."""
    first, *others = team
    reports = [r for r in _reports(first, level) if all(r in _reports(t, level) for t in others)]
    lines = summing_up(first)
    is_personal = first.adjustments or any(str(row.override) for row in first.rows)
    if any(summing_up(each) != lines for each in others) or (is_personal and not others):
        lines = ["Each member's total is in the gradebook."]
    return _letter(first.person.team or first.person.label, reports, lines)


def _reports(total: Total, level: str) -> list[str]:
    return [row.feedback(level) for row in total.rows]


def _letter(name: str, reports: Sequence[str], lines: Sequence[str]) -> str:
    closing = "".join(f"{printable(line)}\n" for line in lines)
    return "\n".join([f"{_OPENING}{printable(name)}\n", *reports, closing])


def _file_name(label: str, taken: set[str]) -> str:
    stem = re.sub(r"[^\w ()-]", "_", label).strip(" -").encode()[:150].decode(errors="ignore")
    while not stem or f"{stem}.txt".casefold() in taken or _RESERVED.fullmatch(stem):
        stem += "_"
    taken.add(f"{stem}.txt".casefold())
    return f"{stem}.txt"


def _on_disk(name: str) -> str:
    """In UTF-8, even where the locale knows only ASCII."""
    return os.fsdecode(name.encode())
