"""A mistake's header and a typed input are read or refused, whatever they hold."""

from contextlib import suppress

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from judge.catalog.loading import read_mistake
from judge.catalog.typed_input import read_case
from judge.model.errors import CannotJudge
from tests.support import problem_of

fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


WHOLE_HEADER = '"""A title.\nLooks right: a\nHint: b\nVerdict: WA\nTest: c\n'


@fuzz
@example(start=WHOLE_HEADER, text="Verdict: AC")
@example(start=WHOLE_HEADER, text="Witness: [1]")
@given(
    st.sampled_from(["", WHOLE_HEADER]),
    made_of(
        '"""', "\nHint:", "\nVerdict: ", "AC", "SKIP", "\nWitness: ", "\nTest:", "[", "1", "{}"
    ),
)
def test_a_mistakes_header(tmp_path, start, text):
    (tmp_path / "mistake.py").write_bytes((start + text).encode())
    with suppress(CannotJudge):
        mistake = read_mistake(tmp_path / "mistake.py")
        assert mistake.witness is None or isinstance(mistake.witness, dict)
        assert mistake.verdict.name not in ("AC", "SKIP")


@fuzz
@given(
    made_of(
        "board=", "word=", "'ab/cd'", "'a'", "[", "]", "{", "}", ":", ",", "\n", "examples", "**"
    )
)
def test_an_input_given_to_case(typed):
    with suppress(CannotJudge):
        assert problem_of("79").objection(read_case(problem_of("79"), typed, "")) is None
