"""From a folder or a download to one file for each student and problem."""

import io
import json
import os
import stat
import zipfile

import pytest

from judge.catalog import find_problem
from judge.classroom import files
from judge.classroom.assignment import Assignment
from judge.classroom.downloads import Known, read_download
from judge.classroom.handins import handins_of
from judge.classroom.people import people_of
from judge.classroom.rows import rows_of
from judge.languages.python.starter import starter
from judge.model.errors import CannotJudge

PROBLEMS = {slug: find_problem(slug) for slug in ("word_search", "word_search_ii")}
OLD, NEW = "def exist(board, word): return 0", "def exist(board, word): return 1"


def zipped(contents):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def collect(source, slugs=("word_search",)):
    """For each student: the text chosen for each problem, or why there is none."""
    with files.open_source(source, skipping=[source / "out"]) as listing:
        attempts = read_download(listing, Known()).attempts
    terms, found = Assignment(weights={PROBLEMS[slug]: 1 for slug in slugs}), {}
    for row in rows_of(people_of(handins_of(attempts, terms, None), [], {}), terms, {}):
        said = row.answer.source.text if row.answer.source else f"{row.verdict}: {row.message}"
        found.setdefault(row.person.label + "*" * row.lateness.is_late, []).append(said)
    return found


@pytest.fixture(params=["zip", "zip of a folder", "folder"])
def given(request, tmp_path):
    def save(contents):
        if request.param == "folder":
            zipfile.ZipFile(io.BytesIO(zipped(contents))).extractall(tmp_path)
            return tmp_path
        around = "week 3/" if "folder" in request.param else ""
        (tmp_path / "all.zip").write_bytes(zipped({around + n: c for n, c in contents.items()}))
        return tmp_path / "all.zip"

    return save


def test_a_canvas_download(given):
    found = collect(
        given(
            {
                "leesam_101_9001_mine.py": OLD,
                "leesam_101_9007_mine-1.py": NEW,
                "leesam_LATE_102_9002_word_search_2_0_a.PY": NEW,
                "núñezjosé_103_9003_work.zip": zipped(
                    {"work/a.py": NEW, "__MACOSX/work/._a.py": "x"}
                ),
                "student_104_9004_essay.pdf": "%PDF",
                "typist_105_text.html": "<p>",
                "LATE_anon_Ab3dE_9005_mine.py": NEW,
                "__MACOSX/._x": "",
            }
        )
    )
    assert found == {
        "leesam (101)": [NEW],
        "leesam (102)*": [NEW],
        "núñezjosé": [NEW],
        "student": ["ERROR: There is no source file, only essay.pdf."],
        "typist": ["ERROR: There is no source file, only text.html."],
        "anon_Ab3dE*": [NEW],
    }


def test_two_students_whose_files_share_a_number_stay_two(given):
    assert collect(given({"ada_2026_1_hw.py": OLD, "bo_2026_1_hw.py": NEW})) == {
        "ada_2026_1_hw": [OLD],
        "bo_2026_1_hw": [NEW],
    }


def test_a_moodle_download(given):
    contents = {
        "Sam Lee_11_assignsubmission_file_/mine.py": NEW,
        "Sam Lee_11_assignsubmission_onlinetext_/onlinetext.html": "Sorry",
        "Sam Lee_12_assignsubmission_file/src/mine.py": OLD,
        "Zoe\u0308 Roy_13_assignsubmission_file_mine.py": NEW,
    }
    assert collect(given(contents)) == {
        "Sam Lee (11)": [NEW],
        "Sam Lee (12)": [OLD],
        "Zoë Roy": [NEW],
    }


def test_a_blackboard_download_takes_the_last_attempt(given):
    contents = {
        "HW_3_s_lee_attempt_2026-03-01-10-00-00_first.py": OLD,
        "HW_3_s_lee_attempt_2026-03-02-09-00-00_second.py": NEW,
        "HW_3_s_lee_attempt_2026-03-02-09-00-00.txt": "Name: ...",
        "HW_3_zroy_attempt_2026-03-01-11-00-00.txt": "Name: ...",
    }
    assert collect(given(contents)) == {
        "s_lee": [NEW],
        "zroy": ["ERROR: There is no source file, only receipt.txt."],
    }


def test_files_and_repositories_for_several_problems(given):
    words = "def findWords(board, words): return []"
    contents = {
        "ada_word_search.py": NEW,
        "ada_word_search_ii.py": words,
        "student-1.py": OLD,
        "student-2.py": NEW,
        "repo/.git/hooks/exist.py": OLD,
        "repo/solutions/word_search.py": starter(PROBLEMS["word_search"].signature),
        "repo/solutions/word_search.js": "function exist() {}",
        "repo/tests/test_it.py": "assert exist([], '')",
        "torn/a.py": OLD,
        "torn/b.py": NEW,
        "torn/c.py": words,
    }
    missing = "MISSING: No file was handed in for this problem."
    assert collect(given(contents), tuple(PROBLEMS)) == {
        "ada": [NEW, words],
        "student-1": [OLD, missing],
        "student-2": [NEW, missing],
        "repo": ["function exist() {}", missing],
        "torn": ["ERROR: It is not clear which file to grade: a.py, b.py.", words],
    }


def test_what_cannot_be_read_costs_only_its_owner_and_says_why(given):
    found = collect(
        given(
            {
                "big.py": "#" * (2**20 + 1),
                "broken.zip": "not a zip",
                "escaping.zip": zipped({"../../mine.py": NEW}),
                "empty/": "",
                "fine.py": NEW,
            }
        )
    )
    assert found["fine"] == [NEW]
    for name, words in {
        "big": "1 MB",
        "broken": "not a zip",
        "escaping": "leads out",
        "empty": "MISSING",
    }.items():
        assert words in found[name][0]


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_in_a_folder_is_not_followed(tmp_path):
    (tmp_path / "class" / "sly").mkdir(parents=True)
    (tmp_path / "secret.py").write_text(NEW)
    (tmp_path / "class" / "sly" / "mine.py").symlink_to(tmp_path / "secret.py")
    assert "it is a link" in collect(tmp_path / "class")["sly"][0]


def test_a_name_in_unmarked_utf_8_is_read_as_that(tmp_path):
    (tmp_path / "all.zip").write_bytes(zipped({"ZoXX.py": NEW}).replace(b"XX", "ë".encode()))
    assert collect(tmp_path / "all.zip") == {"Zoë": [NEW]}


def link():
    entry = zipfile.ZipInfo("mine.py")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("../mine.py", NEW, "leads out"),
        ("a\\..\\..\\mine.py", NEW, "leads out"),
        ("/mine.py", NEW, "leads out"),
        ("mine.py", "0" * 2**21, "holds over"),
    ],
    ids=["dots", "backslashes", "absolute", "size"],
)
def test_an_unsafe_download_is_refused_whole(name, content, words, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 2**20)
    (tmp_path / "all.zip").write_bytes(zipped({name: content}))
    with pytest.raises(CannotJudge, match=words):
        collect(tmp_path / "all.zip")


WORDS = "def findWords(board, words): return []"


def test_a_link_or_a_virtual_environment_in_a_download_costs_nobody_else(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_ENTRIES", 50)
    environment = {f"ada/py3/lib/m{n}.py": OLD for n in range(300)} | {"ada/py3/pyvenv.cfg": ""}
    (tmp_path / "all.zip").write_bytes(
        zipped({"ada/a.py": NEW, link(): "elsewhere", **environment})
    )
    found = collect(tmp_path / "all.zip")
    assert found["ada"] == [NEW]
    assert "it is a link" in found["mine"][0]


def test_a_clone_is_graded_by_its_solutions(given):
    ours = {f"ada/judge/m{n}.py": "" for n in range(250)} | {
        "ada/judge/__init__.py": "",
        "ada/noxfile.py": "",
        "ada/README.md": "",
        "ada/problems/word_search/reference.py": OLD,
        "ada/problems/word_search_ii/reference.py": WORDS,
        "ada/solutions/maze_paths.py": "",
    }
    found = collect(
        given({**ours, "ada/solutions/word_search.py": NEW, "bo.py": NEW}), (*PROBLEMS,)
    )
    assert found["ada"] == [NEW, "MISSING: No file was handed in for this problem."]


def test_notebooks_and_text_files(given):
    cells = [["%pip install x"], ["ls"], ["not python at all"], [NEW]]
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": each} for each in cells]})
    found = collect(given({"a.ipynb": notebook, "b.py.txt": NEW, "c.txt": NEW, "d.ipynb": "{"}))
    assert found["a"][0].endswith(f"\n# not python at all\n\n{NEW}\n")
    assert found["b"] == found["c"] == [NEW]
    assert "not a Jupyter notebook" in found["d"][0]


@pytest.mark.parametrize("stray", ["hw3b.py", "part2.pdf"])
def test_nothing_is_missing_while_a_file_is_unaccounted_for(given, stray):
    contents = {"ada/word_search.py": NEW, f"ada/{stray}": "def other(): ...", "bo.py": NEW}
    _, second = collect(given(contents), (*PROBLEMS,))["ada"]
    assert second.startswith("ERROR")
    assert stray in second


@pytest.mark.parametrize("numbers", [(79, 212), (1, 2)])
def test_numbered_files_are_not_taken_for_versions(given, numbers):
    names = [f"ada_101_{9001 + place}_kata-{number}.py" for place, number in enumerate(numbers)]
    assert collect(given(dict(zip(names, [NEW, WORDS], strict=True))), (*PROBLEMS,)) == {
        "ada": [NEW, WORDS]
    }


@pytest.mark.parametrize("between", ["/", " - "])
def test_a_brightspace_download_takes_the_last_answer_to_each_problem(given, between):
    contents = {
        f"111-900 - Ann Alpha - Oct 5, 2026 115 PM{between}a.py": NEW,
        f"111-900 - Ann Alpha - Oct 5, 2026 1102 AM{between}a.py": OLD,
        f"111-900 - Ann Alpha - Sep 30, 2026 926 PM{between}b.py": WORDS,
        "index.html": "",
    }
    assert collect(given(contents), (*PROBLEMS,)) == {"Ann Alpha": [NEW, WORDS]}


@pytest.mark.parametrize(
    "names",
    [
        ["ada_101_9001_word_search.py", "ada_101_9009_final.py"],
        ["ada/word_search.py", "ada/word_search_fixed.py"],
        ["ada/old/word_search.py", "ada/solution.py"],
    ],
)
def test_a_files_name_does_not_win_over_what_looks_like_its_successor(given, names):
    found = collect(given({**dict(zip(names, [OLD, NEW], strict=True)), "bo.py": NEW}))
    assert found["ada"][0].startswith("ERROR: It is not clear")


def test_names_as_people_type_them(given):
    contents = {
        "Ada-Word-Search.py": NEW,
        "ada_WordSearchII.py": WORDS,
        "bo_101_9004_kata-3.py": OLD,
        "bo_101_9014_kata-3-1.py": NEW,
    }
    found = collect(given(contents), (*PROBLEMS,))
    assert (len(found), found["Ada"], found["bo"][0]) == (2, [NEW, WORDS], NEW)
