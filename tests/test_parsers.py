"""Whatever our own parsers are given, they answer or refuse, and never fail in another way."""

import io
import json
import zipfile
from collections import Counter
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from support import problem_of

from judge.catalog.loading import read_mistake
from judge.catalog.typed_input import read_case
from judge.classroom.choosing import choose
from judge.classroom.downloads import Known, read_download
from judge.classroom.files import Item, Listing, Unreadable, inside
from judge.judging.worker.replies import left_in_place, parse_reply
from judge.model.differences import describe
from judge.model.errors import CannotJudge
from judge.model.program import NoAnswer, Reply
from judge.model.spelling import spell
from judge.practice.history import Event
from judge.practice.standing import standings
from judge.system.text import decode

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


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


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


@pytest.mark.parametrize(
    ("slug", "case", "expected"),
    [
        ("word_search_ii", {"board": [["a"]], "words": ["a"]}, ["a"]),
        ("stream_of_characters", {"words": ["a"], "stream": "aba"}, [True, False, True]),
        (
            "implement_trie",
            {"operations": ["Trie", "search"], "arguments": [[], ["a"]]},
            [None, False],
        ),
        ("surrounded_regions", {"board": [["X", "X", "X", "O"]]}, [["X", "X", "X", "O"]]),
        (
            "word_hunt",
            {"board": [["a", "b", "c", "d"]], "words": ["abcd"]},
            [[[0, c] for c in range(4)]],
        ),
    ],
)
@fuzz
@example(got=False)
@given(DATA | st.lists(st.lists(st.lists(st.integers(-1, 2), min_size=2, max_size=2), max_size=3)))
def test_any_wrong_answer_is_described(slug, case, expected, got):
    if got != expected:
        assert not problem_of(slug).is_right(case, expected, got)
        assert describe(problem_of(slug), case, expected, got).message
        assert spell(got, 40)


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
@example(["__attempt_2026-01-02-03-04-05"])
@given(
    st.lists(
        made_of(
            *(
                "/",
                "..",
                "\\",
                "C:",
                "_",
                "12_",
                "LATE_",
                "a.py",
                ".zip",
                "__MACOSX",
                "word_search",
            ),
            *("_7_assignsubmission_file", "_attempt_2026-01-02-03-04-05"),
        ).filter(lambda name: name.split("\0")[0]),
        unique_by=lambda name: name.split("\0")[0],
        max_size=5,
    )
)
def test_the_names_in_an_archive(names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(zipfile.ZipInfo(name), "def exist(board, word): ...")
    with suppress(Unreadable):
        items = inside(Item((), lambda _: data.getvalue()))
        assert not [item for item in items if ".." in item.parts]
        download = read_download(Listing(items, Counter(), is_zip=True), Known())
        assert bool(download.attempts or download.clutter) == bool(items)
        for attempt in download.attempts:
            assert attempt.name
            assert len(choose(attempt.files, [problem_of("word_search")]).answers) == 1


@fuzz
@given(
    made_of(
        "board=", "word=", "'ab/cd'", "'a'", "[", "]", "{", "}", ":", ",", "\n", "examples", "**"
    )
)
def test_an_input_given_to_case(typed):
    with suppress(CannotJudge):
        assert problem_of("79").objection(read_case(problem_of("79"), typed, "")) is None


@fuzz
@given(st.sampled_from([b"", b"\xff\xfe", b"# coding: hex\n", b"# coding: idna\n"]), st.binary())
def test_a_file_in_any_encoding(start, data):
    assert "\r" not in decode(start + data)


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


@fuzz
@given(st.text(st.characters(exclude_categories=["C"]), min_size=1, max_size=3))
@example("\N{MINUS SIGN}")
def test_utf_8_is_never_read_as_something_else(rare):
    text = f"student,problem,score,due,reason,received,adjust\n101.0,,8E+01,,,,{rare}0.50"
    assert decode(text.encode()) == text
