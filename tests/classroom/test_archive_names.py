"""An archive is read or refused, whatever its files are called."""

import io
import zipfile
from collections import Counter
from contextlib import suppress

from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from judge.classroom.choosing import choose
from judge.classroom.downloads import Known, read_download
from judge.classroom.files import Item, Listing, Unreadable, inside
from tests.support import problem_of

fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))


def made_of(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=14).map("".join)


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
