"""A replay in the terminal: a tree of calls, with small boards beside it."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from judge.model.replay import CAUSE, Cell, Event, Finding, Replay
from judge.model.spelling import counted
from judge.report.causes import gutter, the_line
from judge.report.drawing import draw_case
from judge.report.layout import GAP, INDENT, beside, cut, paragraph, restyled
from judge.report.replay_json import comparison
from judge.report.screen import Line, as_text, length, printable

_MOST_ROWS, _LARGEST_SIDE, _DEEPEST = 44, 6, 14
_LEGEND = (
    "In a small board, a2 or 7:2 means that the cell is step 2 of the path. A # means that it is "
    "marked as visited, but is not on the path."
)
_FEW, _OF_THE_TRIE = 4, "changes to the trie"
_CAUSE, _SYMPTOM = "bold red", "bold yellow"
_SHOWN = "write", "store", "mark", "unmark", "take", "choice"
_OPENING, _CLOSING = ("call", "resume"), ("return", "yield", "raise")


@dataclass
class _Row:
    moment: int
    depth: int
    text: str
    style: str = ""
    is_a_step: bool = False
    is_wanted: bool = False
    """Whether it is a finding, or a call that leads to one."""

    @property
    def is_a_finding(self) -> bool:
        return self.style in (_CAUSE, _SYMPTOM)


@dataclass
class _Call:
    start: int
    depth: int
    end: int | None = None
    inside: list["_Call | int"] = field(default_factory=list)
    """Its own calls, and the moments of its other events."""


def replay_lines(replay: Replay, about: str, width: int) -> list[Line]:
    answers = {"expected": replay.expected}
    if replay.got is not None:
        answers["got"] = replay.got
    lines = paragraph("", width, replay.preface) if replay.preface else []
    lines += paragraph("", width, about)
    lines += [*draw_case(replay.problem, replay.case, answers, width, replay.path), []]
    lines += _Tree(replay, width).lines()
    lines += [[], *paragraph(f"{replay.outcome} {comparison(replay)}".strip(), width)]
    symptom, reason = _symptom(replay), replay.diagnosis.reason
    if symptom and not (reason and reason.id == symptom.id):
        label = f"The symptom shows on line {replay.events[symptom.event].line}. "
        lines += paragraph(symptom.text, width, replay.source.with_cells(label))
    if cause := the_line(replay.diagnosis, replay.blames or replay.source, width):
        heading = paragraph("", width, "In your own file:") if replay.blames else []
        lines += [[], *heading, *cause]
    elif not replay.is_right:
        lines += paragraph("The judge blames no particular line.", width)
    return lines + [line for note in replay.notes for line in paragraph(note, width, "Note: ")]


def _symptom(replay: Replay) -> Finding | None:
    return next((each for each in replay.findings if each.id not in (CAUSE, "wrong_answer")), None)


class _Tree:
    def __init__(self, replay: Replay, width: int) -> None:
        self._replay, self._events, self._width = replay, replay.events, width
        self._heading = "cell:line" if replay.source.places else "line"
        self._findings: dict[int, list[Finding]] = {}
        for each in replay.findings:
            if each.id == CAUSE or each == _symptom(replay):
                self._findings.setdefault(each.event, []).append(each)
        board, self._has_drawn_a_board = replay.board, False
        self._has_boards = bool(board) and max(len(board), len(board[0])) <= _LARGEST_SIDE
        self._room = width - len(GAP) - 4 * len(board[0]) if self._has_boards else width

    def lines(self) -> list[Line]:
        """Calls that lead to no finding are folded, the deepest first, until it fits."""
        top = _nested(self._events, self._findings)
        for open_depth in range(_DEEPEST, -1, -1):
            rows = list(self._rows_in(top, open_depth))
            if len(rows) <= _MOST_ROWS:
                break
        if len(rows) < _MOST_ROWS // 3 and open_depth < _DEEPEST:  # That would show too little.
            rows = list(self._rows_in(top, _DEEPEST))
        lines = [[(self._heading, "dim")], *self._drawn(_shortened(rows))]
        if self._has_drawn_a_board:
            lines += restyled(paragraph(_LEGEND, self._width), "dim")
        return lines

    def _rows_in(self, call: _Call, open_depth: int) -> Iterator[_Row]:
        shown = (each for each in call.inside if not self._is_empty_call(each))
        for noun, parts in groupby(shown, self._summary_noun):
            group = list(parts)
            if noun and len(group) > (_FEW if noun == _OF_THE_TRIE else 1):
                first = group[0] if isinstance(group[0], int) else group[0].start
                yield _Row(first, call.depth + 1, f"({len(group)} {noun})", "dim")
                continue
            for part in group:
                if isinstance(part, int):
                    yield from self._rows_of_an_event(part, call.depth + 1)
                else:
                    yield from self._rows_of_a_call(part, open_depth)

    def _is_empty_call(self, part: _Call | int) -> bool:
        """Such as a call that only makes a node."""
        if isinstance(part, int) or not part.end or part.inside or not part.depth:
            return False
        return not self._events[part.end].value and self._events[part.start].cell is None

    def _summary_noun(self, part: _Call | int) -> str:
        """What to call a run of such parts, which is shown as one line. Empty for any other."""
        if isinstance(part, _Call):
            is_quiet = not self._events[part.start].is_step and not part.inside and part.depth > 0
            if is_quiet and not self._holds_a_finding(part):
                return "calls that return at once"
        elif part not in self._findings:
            if self._events[part].is_step is False:
                return "cells that it rejects"
            if self._events[part].trie:
                return _OF_THE_TRIE
        return ""

    def _holds_a_finding(self, call: _Call) -> bool:
        return any(call.start <= each <= (call.end or len(self._events)) for each in self._findings)

    def _rows_of_a_call(self, call: _Call, open_depth: int) -> Iterator[_Row]:
        start, end = self._events[call.start], call.end and self._events[call.end]
        is_wanted, ending = self._holds_a_finding(call), _ending(end) if end else "is cut off"
        row = _Row(call.start, call.depth, start.call or "", "bold" if start.is_step else "")
        row.is_a_step, row.is_wanted = bool(start.is_step), is_wanted
        is_open = call.depth < open_depth or is_wanted
        inner = list(self._rows_in(call, open_depth)) if is_open else []
        if not inner and not is_wanted:
            row.text += f" {ending}"
            if count := _calls_in(call):
                row.text += f" after {counted(count, 'call')}"
        yield row
        yield from self._finding_at(call.start, call.depth + 1)
        yield from inner
        if call.end and (inner or is_wanted) and (ending != "returns" or is_wanted):
            yield _Row(call.end, call.depth + 1, ending, is_wanted=call.end in self._findings)
            yield from self._finding_at(call.end, call.depth + 1)

    def _rows_of_an_event(self, moment: int, depth: int) -> Iterator[_Row]:
        event, is_wanted = self._events[moment], moment in self._findings
        text = event.text[:1].lower() + event.text[1:].removesuffix(".")
        if event.kind == "take":
            depth += max(len(self._state(moment, "path")) - 1, 0)
            yield _Row(moment, depth, text, "bold", bool(event.is_step), is_wanted)
        else:
            yield _Row(moment, depth, text, "dim", is_wanted=is_wanted)
        yield from self._finding_at(moment, depth)

    def _finding_at(self, moment: int, depth: int) -> Iterator[_Row]:
        for each in self._findings.get(moment, ()):
            text = self._replay.source.with_cells(each.text)
            label, style = ("^", _CAUSE) if each.id == CAUSE else ("^ Symptom:", _SYMPTOM)
            yield _Row(moment, depth, f"{label} {text}", style, is_a_step=True, is_wanted=True)

    def _drawn(self, rows: Sequence[_Row]) -> Iterator[Line]:
        """A step has a board beside it if the last one has ended. A finding always has."""
        texts: list[Line] = []
        board: list[Line] = []
        for row in rows:
            has_room = len(texts) > len(board) or not board
            if self._has_boards and row.is_a_step and (row.is_a_finding or has_room):
                yield from self._block(texts, board)
                texts, board, self._has_drawn_a_board = [], self._board_at(row.moment), True
            texts += self._text_of(row)
        yield from self._block(texts, board)

    def _block(self, texts: list[Line], board: list[Line]) -> list[Line]:
        if not board:
            return texts
        padded = [[*line, (" " * (self._room - length(line)), "")] for line in texts]
        if len(texts) == len(board):  # A gap, so that it does not run into the next board.
            padded.append([])
        return beside(padded, board)

    def _text_of(self, row: _Row) -> list[Line]:
        indent = INDENT * min(row.depth, _DEEPEST)
        is_numbered = not row.is_a_finding and not row.text.startswith("(")
        line = gutter(self._replay.source, self._events[row.moment].line) if is_numbered else ""
        number = f"{line:>{len(self._heading)}}  "
        room = self._room - len(number) - len(indent)
        if row.is_a_finding:
            texts = list(map(as_text, paragraph(row.text, max(room, 20))))
        else:
            texts = [cut(row.text, room)]
        return [[(number, "dim"), (indent + text, row.style)] for text in texts]

    def _state(self, moment: int, name: str) -> Sequence[Any]:
        held = (getattr(self._events[each], name) for each in range(moment, -1, -1))
        return next((each for each in held if each is not None), [])

    def _board_at(self, moment: int) -> list[Line]:
        places = {cell: place for place, cell in enumerate(self._state(moment, "path"), 1)}
        marks = set(self._state(moment, "marks"))
        written = {(r, c): v for r, c, v in self._state(moment, "board") if (r, c) not in marks}

        def tile(cell: Cell, value: object) -> tuple[str, str]:
            text = printable(str(written.get(cell, value)) or "?")
            if cell in places:
                separator = ":" if text[-1].isdigit() else ""
                return f"{text}{separator}{places[cell]}", "bold green"
            return (f"{text}#", "yellow") if cell in marks else (text, "dim")

        rows = [
            [tile((r, c), v) for c, v in enumerate(row)] for r, row in enumerate(self._replay.board)
        ]
        wide = max(3, *(len(text) + 1 for row in rows for text, _ in row))
        return [[(text.ljust(wide), style) for text, style in row] for row in rows]


def _nested(events: Sequence[Event], wanted: Container[int]) -> _Call:
    """Without the reads and the like, which the player shows."""
    stack = [_Call(0, -1)]
    for moment, event in enumerate(events):
        if event.kind in _OPENING:
            stack.append(_Call(moment, event.depth))
            stack[-2].inside.append(stack[-1])
        elif event.kind in _CLOSING:
            stack.pop().end = moment
        elif event.kind in _SHOWN or event.trie or moment in wanted:
            stack[-1].inside.append(moment)
    return stack[0]


def _calls_in(call: _Call) -> int:
    return sum(1 + _calls_in(each) for each in call.inside if isinstance(each, _Call))


def _ending(event: Event) -> str:
    return f"{event.kind}s {event.value}".rstrip()


def _shortened(rows: list[_Row]) -> list[_Row]:
    """What is kept is the findings, the calls that lead to them, and the rows before them."""
    wanted = [place for place, row in enumerate(rows) if row.is_wanted][-_MOST_ROWS // 2 :]
    aim = next((place for place, row in enumerate(rows) if row.is_a_finding), 0)
    nearest = sorted(
        range(len(rows)), key=lambda place: (place not in wanted, abs(place - aim + 4))
    )
    kept, shown = set(nearest[:_MOST_ROWS]), list[_Row]()
    for is_kept, places in groupby(range(len(rows)), kept.__contains__):
        some = [rows[place] for place in places]
        gap = _Row(some[0].moment, some[0].depth, f"({len(some):,} lines are left out)", "dim")
        shown += some if is_kept or len(some) == 1 else [gap]
    return shown
