"""Any bytes are decoded, and UTF-8 is always read as UTF-8."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from judge.system.source import as_saved, read_source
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


@pytest.mark.parametrize(
    ("saved", "mended"),
    [
        ("a\r\nb\nc\rd", "a\r\nB\nnew\nc\rd"),
        ("a\nb\r\nc\nd\n", "a\nB\r\nnew\r\nc\nd\n"),
        ("a\rb\rc\r", "a\rB\rnew\rc\r"),
        ("\ufeffa\r\nb\r\n\x1a", "\ufeffa\r\nB\r\nnew\r\n\x1a"),
    ],
)
def test_an_edit_leaves_each_line_its_own_ending(tmp_path, saved, mended):
    (tmp_path / "a.py").write_bytes(saved.encode())
    source = read_source(tmp_path / "a.py")
    assert as_saved(source, source.text.replace("b\n", "B\nnew\n")) == (saved, mended)
