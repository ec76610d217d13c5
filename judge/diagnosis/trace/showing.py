"""Leaving out the events that say nothing, and keeping what they changed."""

from collections.abc import Sequence

from judge.model.replay import Event, Finding

_OPENING, _CLOSING = ("call", "resume"), ("return", "yield", "raise")


def without_silence(
    events: Sequence[Event], findings: Sequence[Finding]
) -> tuple[list[Event], list[Finding]]:
    """The variables that a silent event changes are shown by the next event of its call."""
    kept, places, waiting = list[Event](), dict[int, int](), dict[str, str]()
    wanted = {each.event for each in findings}
    for moment, (event, following) in enumerate(zip(events, [*events[1:], None], strict=False)):
        waiting |= event.variables or {}
        if not (event.text or moment in wanted or _changes_the_drawing(event)):
            if not (waiting and following and following.kind in _OPENING):
                continue
            # The call that follows would take them for its own.
            if kept[-1].depth == event.depth and kept[-1].kind not in _CLOSING:
                kept[-1].variables, waiting = {**(kept[-1].variables or {}), **waiting}, {}
                continue
        if not event.text:
            said = ", ".join(f"{name} is {text}" for name, text in list(waiting.items())[-3:])
            event.kind, event.text = "line", f"Now {said}." if said else "It runs this line."
        event.variables, waiting, places[moment] = waiting or None, {}, len(kept)
        kept.append(event)
    return kept, [each._replace(event=places[each.event]) for each in findings]


def _changes_the_drawing(event: Event) -> bool:
    changes = event.path, event.marks, event.board, event.trie, event.node
    return any(each is not None for each in changes)
