"""Any line from a worker is read as a reply or refused."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge.judging.worker.replies import left_in_place, parse_reply
from judge.model.program import NoAnswer, Reply
from tests.support import problem_of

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


FRAMES = st.lists(st.lists(st.integers() | DATA, min_size=3, max_size=3), max_size=2)
REPLIES = objects(
    *("value", "changed", "form", "error", "kind", "message", "frames"),
    values=DATA | FRAMES | st.sampled_from(["runtime", "compile", "memory", {"board": [1]}]),
)


@fuzz
@given(st.binary() | (REPLIES | DATA).map(lambda message: json.dumps(message).encode()))
def test_a_workers_line(line):
    message = parse_reply(line)
    assert message is None or isinstance(message, Reply | NoAnswer | dict)
    if isinstance(message, Reply):
        left = left_in_place(problem_of("130").signature, {"board": [["X"]]}, message)
        assert "board" not in left.changed
