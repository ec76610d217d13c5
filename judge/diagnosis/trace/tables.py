"""Following a table of numbers that has the shape of the board, as dynamic programming fills it."""

from collections.abc import Iterator, Sequence

from judge.model.replay import Cell, Event, Finding


def early_reads(events: Sequence[Event]) -> Iterator[Finding]:
    """A cell that goes into another one, and changes afterwards without that one being mended."""
    # By the cell that is read and the cell that is written: the last moment of that read.
    used: dict[tuple[Cell, Cell], int] = {}
    last_change: dict[Cell, int] = {}
    held: dict[Cell, str | None] = {}
    reads: list[int] = []
    for moment, event in enumerate(events):
        if event.kind == "fetch" and event.cell:
            reads.append(moment)
            held.setdefault(event.cell, event.value)
        elif event.kind == "store" and event.cell:
            for read in (each for each in reads if events[each].line == event.line):
                used[events[read].cell or event.cell, event.cell] = read
            if held.get(event.cell) != event.value:
                held[event.cell], last_change[event.cell] = event.value, moment
            reads = []
    for (source, target), read in sorted(used.items(), key=lambda each: each[1]):
        if source != target and last_change.get(source, 0) > read:
            text = (
                f"It reads cell {list(source)} of the table while that holds {events[read].value}, "
                f"to work out cell {list(target)}. But cell {list(source)} is not final yet: it "
                f"later becomes {held[source]}."
            )
            yield Finding(read, "read_too_early", text)
