"""Any entry that the history calls sound gives a problem's standing."""

from datetime import date

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from judge.practice.history import Event
from judge.practice.standing import standings

fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))

DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "X", "O", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab", max_size=1), inner),
    max_leaves=8,
)


def objects(*keys, values=DATA):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(keys, values))


@fuzz
@example("attempt", {"verdict": "AC"}, 1.7e9)
@example("attempt", {"verdict": "AC"}, 2**33)
@example("attempt", {"verdict": "WA"}, 1.7e9)
@example("hint", {"step": 2}, 1.7e9)
@given(
    st.sampled_from(["attempt", "start", "debug", "hint", "of a later release"]),
    objects(
        "verdict",
        "score",
        "digest",
        "mistake",
        "cpu_s",
        "timer_s",
        "step",
        values=DATA | st.just("AC"),
    ),
    st.floats() | st.just(1.7e9),
)
def test_an_entry_in_the_history(kind, details, at):
    event = Event("p", kind, details, at)
    if event.is_sound:
        standing = standings([event, event])["p"]
        if kind != "attempt":
            assert standing.status == ("started" if kind == "start" else "new")
        elif details.get("verdict") == "AC":
            assert standing.status == ("due" if date.fromtimestamp(at) < date.today() else "solved")
        else:
            assert (standing.status, standing.attempts) == ("tried", 2)
        assert standing.hints == ((details.get("step") or 0) if kind == "hint" else 0)
