"""Any bytes are decoded, and UTF-8 is always read as UTF-8."""

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from judge.system.text import decode

fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))


@fuzz
@given(st.sampled_from([b"", b"\xff\xfe", b"# coding: hex\n", b"# coding: idna\n"]), st.binary())
def test_a_file_in_any_encoding(start, data):
    assert "\r" not in decode(start + data)


@fuzz
@given(st.text(st.characters(exclude_categories=["C"]), min_size=1, max_size=3))
@example("\N{MINUS SIGN}")
def test_utf_8_is_never_read_as_something_else(rare):
    text = f"student,problem,score,due,reason,received,adjust\n101.0,,8E+01,,,,{rare}0.50"
    assert decode(text.encode()) == text
