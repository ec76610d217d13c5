"""Matching what was handed in to the roster. A team's work goes to each of its members."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from judge.classroom.attempts import Attempt
from judge.classroom.choosing import Choice
from judge.classroom.handins import Handin
from judge.classroom.roster import Member, plain
from judge.classroom.sites import BRIGHTSPACE, CANVAS, MOODLE
from judge.classroom.table import as_title, readings
from judge.model.errors import CannotJudge


@dataclass(eq=False)
class Person:
    label: str
    id: str
    member: Member | None = None
    handins: list[Handin] = field(default_factory=list)
    team: str = ""
    doubt: str = ""
    """For one with no work: why some of the work may yet be theirs."""

    @property
    def key(self) -> str:
        return self.id or self.label

    @property
    def choices(self) -> dict[Attempt, Choice]:
        return {attempt: each for h in self.handins for attempt, each in h.choices.items()}


def people_of(
    handins: Sequence[Handin], members: Sequence[Member], teams: Mapping[str, str]
) -> list[Person]:
    """Those who handed something in come first. `teams` gives a Canvas user's team, by id."""
    matcher = _Matcher(members, teams, handins)
    claims = defaultdict[Member, list[Handin]](list)
    matches = {handin: matcher.match(handin) for handin in handins}
    for handin, (fitting, _) in matches.items():
        for member in fitting:
            claims[member].append(handin)
    # Two from one run may be two people. One from a later run is late work under another name.
    disputed = {member for member, theirs in claims.items() if _overlap(theirs)}
    people: dict[object, Person] = {}
    # A person keeps the name that they first came under.
    for handin in handins:
        fitting, team = matches[handin]
        own = [member for member in fitting if member not in disputed]
        for member in own:
            is_nameless = handin.name == "Participant" or (handin.site == MOODLE and not handin.id)
            label = member.name if team or is_nameless else handin.name
            number = member.id or (member.key if len(fitting) > 1 else handin.id)
            people.setdefault(member, Person(label, number, member, team=team)).handins += [handin]
        if not own:
            people[handin] = Person(handin.name, handin.id, None, [handin], team)
    people = dict(sorted(people.items(), key=lambda each: (each[1].label.casefold(), each[1].id)))
    unnamed = [
        h.name for h, (_, team) in matches.items() if team and h.site == CANVAS and not teams
    ]
    strays = {name for each in handins if each in people for name in _names_in(each.name)}
    for member in (each for each in members if each not in people):
        person = people[member] = Person(member.name, member.id, member)
        if member in disputed:
            person.doubt = f"Several fit them: {', '.join(each.name for each in claims[member])}."
        elif not strays.isdisjoint([*member.aliases, member.id]):
            person.doubt = "Work under their name could not be matched to them alone."
        elif member.has_handed_in:
            person.doubt = "The worksheet says that they handed in, but no work is clearly theirs."
        elif unnamed:
            person.doubt = f"They may be in a team, such as {unnamed[0]}; give --groups to tell."
    counts = Counter(person.label for person in people.values())
    for person in people.values():
        if counts[person.label] > 1 and (person.id or person.member):
            person.label += f" ({person.id or (person.member and person.member.key)})"
    return list(people.values())


def read_teams(path: Path, encoding: str | None) -> dict[str, str]:
    """From Canvas's export of a group set."""
    for table in readings(path, encoding):
        titles = list(map(as_title, table.lines[0].cells))
        if {"canvas user id", "group name"} <= set(titles):
            rows = [dict(zip(titles, line.cells, strict=False)) for line in table.lines[1:]]
            return {r["canvas user id"]: r["group name"] for r in rows if r.get("group name")}
    raise CannotJudge(
        f"{path} lacks canvas_user_id or group_name; export the group set from Canvas"
    )


def _names_in(name: str) -> set[str]:
    """It may be a name with a number before it, or hold a login or a number among other words."""
    whole = re.sub(r"^\w*\d\w* ", "", name)
    return {plain(each) for each in [whole, *re.split(r"[-_ ]", name)]} - {""}


def _overlap(handins: Sequence[Handin]) -> bool:
    """Whether two of them answer one problem in one run."""
    answered = set[tuple[str, int]]()
    for handin in handins:
        own = {
            (slug, attempt.run)
            for attempt, choice in handin.choices.items()
            for slug, answer in choice.answers.items()
            if answer.path
        }
        if own & answered:
            return True
        answered |= own
    return False


class _Matcher:
    def __init__(
        self, members: Sequence[Member], teams: Mapping[str, str], handins: Sequence[Handin]
    ) -> None:
        self._teams, self._by_id = teams, {member.id: member for member in members if member.id}
        self._by_alias = defaultdict[str, list[Member]](list)
        self._by_group = defaultdict[str, list[Member]](list)
        for member in members:
            for alias in member.aliases:
                self._by_alias[alias].append(member)
            self._by_group[plain(member.group or teams.get(member.id, ""))].append(member)
        self._by_group.pop("", None)
        prefixed = (each.name for each in handins if each.site == MOODLE and "-" in each.name)
        self._prefixes = Counter(name.partition("-")[0] for name in prefixed)

    def match(self, handin: Handin) -> tuple[Sequence[Member], str]:
        """Whose it is, and the team's name if it is a team's."""
        if handin.site == MOODLE:
            return self._from_moodle(handin)
        if handin.id and self._by_id and handin.site != BRIGHTSPACE:
            member = self._by_id.get(handin.id)
            if member is None or handin.site != CANVAS:
                return [member] if member else [], ""
            # Canvas gives a team's files its name, and one member's id.
            team = self._teams.get(member.id, "")
            if team and _letters(team) == _letters(handin.name):
                return self._by_group[plain(team)], team
            is_their_own = handin.name == handin.id or _is_named(member, handin.name)
            return [member], "" if is_their_own else handin.name
        # Some sites put a student number before the name.
        numbered = handin.site == BRIGHTSPACE and re.match(r"(\w*\d\w*)[ _-]+(.*)", handin.name)
        names = numbered.groups() if numbered else [handin.name]
        if found := next(filter(None, map(self._only_one, names)), None):
            return found, ""
        if plain(handin.name) in self._by_alias or plain(handin.name) not in self._by_group:
            return [], ""
        members = self._by_group[plain(handin.name)]
        return members, members[0].group or self._teams[members[0].id]

    def _from_moodle(self, handin: Handin) -> tuple[Sequence[Member], str]:
        """Its number is a participant's or a group's, so it counts only where the name agrees."""
        name, member = handin.name, self._by_id.get(handin.id)
        if member and (name == "Participant" or plain(name) in member.aliases):
            return [member], ""
        group = self._by_group.get(plain(name), [])
        if not handin.id:  # Those in no group share this one folder, whoever filled it.
            return group if len(group) == 1 else [], ""
        if group:
            return group, name
        if not self._by_id and (found := self._only_one(name)):
            return found, ""
        for dash in (place for place, letter in enumerate(name) if letter == "-"):
            team, rest = name[:dash], name[dash + 1 :]
            if member and (rest == "Participant" or plain(rest) in member.aliases):
                return [member], team
            if not self._by_id and (found := self._only_one(rest)):
                return found, team
        if member and _letters(name) == _letters(member.name):
            return [member], ""
        prefix = name.partition("-")[0]
        return [], prefix if self._prefixes[prefix] > 1 and re.search(r"[ \d]", prefix) else ""

    def _only_one(self, name: str) -> list[Member]:
        fitting = self._by_alias.get(plain(name), [])
        return fitting if len(fitting) == 1 else []


def _is_named(member: Member, name: str) -> bool:
    """In any order. A name that was read in the wrong encoding cannot be compared."""
    return _letters(name) == _letters(member.name) or not (member.name + name).isascii()


def _letters(name: str) -> list[str]:
    return sorted(plain(name))
