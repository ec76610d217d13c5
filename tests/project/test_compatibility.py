"""What the released version stored still opens, and what it offered is still there."""

import csv
import inspect
import json
import shutil
from importlib import import_module
from urllib.request import ProxyHandler, build_opener

import pytest

from judge.model.repair import Concern
from tests.support import ROOT, kata, kata_json

RELEASED = ROOT / "tests" / "released"
LATER = RELEASED / "fb99135"
SURFACES = [json.loads((each / "surface.json").read_text()) for each in (RELEASED, LATER)]
SURFACE = SURFACES[0]


def offered(part):
    """What each release listed, by its name."""
    return [
        pytest.param(name, listed, id=name)
        for surface in SURFACES
        for name, listed in surface[part].items()
    ]


def fields(value, path=""):
    """Every field at any depth, such as "tests.name"."""
    if isinstance(value, list):
        return {field for item in value for field in fields(item, path)}
    if not isinstance(value, dict):
        return set()
    named = {f"{path}.{name}".lstrip("."): inner for name, inner in value.items()}
    return set(named).union(*(fields(inner, name) for name, inner in named.items()))


@pytest.mark.parametrize(("command", "flags"), offered("commands"))
def test_each_command_has_its_flags(command, flags):
    done = kata(*command.split(), "--help")
    assert done.stdout.startswith(f"usage: kata {command}")
    usage = done.stdout.partition("\n\n")[0].replace("[", " ").replace("]", " ").split()
    assert set(flags) <= set(usage)


@pytest.mark.parametrize(("command", "names"), offered("json"))
@pytest.mark.slow
def test_each_json_report_has_its_fields(command, names):
    assert set(names) <= fields(kata_json(*command.split(), GRIDKATA_SEARCH_S="50"))


@pytest.mark.parametrize("route", SURFACE["routes"])
@pytest.mark.slow
def test_each_route_answers_with_its_fields(route, server):
    answer = json.load(build_opener(ProxyHandler({})).open(server + route[1:]))
    assert set(SURFACE["routes"][route]) <= fields(answer)


@pytest.mark.parametrize(("module", "names"), offered("kit"))
def test_the_kit_has_its_names_and_their_parameters(module, names):
    for name, listed in names.items():
        value, released = getattr(import_module(module), name), listed.split()
        if released:
            parameters = inspect.signature(value).parameters
            in_order = [each for each in released if parameters[each].kind.name != "KEYWORD_ONLY"]
            assert list(parameters)[: len(in_order)] == in_order, name
            added = [each for each in parameters.values() if each.name not in released]
            assert all(each.default is not each.empty for each in added), name


def test_a_mistake_may_name_each_kind_of_repair():
    assert set(SURFACES[1]["repairs"]) <= {each.value for each in Concern}


def test_a_ledger_keeps_its_totals_its_late_penalty_and_its_override(tmp_path):
    out, terms = shutil.copytree(LATER / "grades", tmp_path / "grades"), LATER / "kata.toml"
    done = kata("grade", "--assignment", terms, RELEASED / "class", "--out", out, "--no-sandbox")
    assert done.returncode == 0
    with (out / "totals.csv").open(encoding="utf-8-sig", newline="") as file:
        totals = {row["student"]: row["total"] for row in csv.DictReader(file)}
    assert totals == {"s01": "9", "s02": "8", "s03": "0"}
    assert (out / "overrides.csv").read_bytes() == (LATER / "grades/overrides.csv").read_bytes()


def totals_in(folder):
    with (folder / "totals.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: (row["total"], row["status"]) for row in csv.DictReader(file)}


def regraded(tmp_path, source, *more):
    out, sites = tmp_path / "grades", LATER / "sites"
    if not out.exists():
        shutil.copytree(sites / "grades", out)
    words = "grade", "--assignment", "kata.toml", source, "--out", out, "--no-sandbox"
    assert kata(*words, *more, cwd=sites).returncode == 0
    return totals_in(out)


@pytest.mark.parametrize("source", ["canvas", "folder", "moodle"])
@pytest.mark.slow
def test_a_ledger_of_several_sites_opens_whole(tmp_path, source):
    totals = regraded(tmp_path, source, "--roster", "worksheet.csv")
    assert totals == totals_in(LATER / "sites" / "grades")


def test_a_released_ledger_keeps_a_penalty_without_its_worksheet_and_takes_corrections(tmp_path):
    released = totals_in(LATER / "sites" / "grades")
    assert regraded(tmp_path, "moodle") == released
    corrected = regraded(tmp_path, "canvas", "--received", "2026-10-06T09:00")
    assert corrected == released | {"ben": ("9", "graded")}
    assert json.loads((tmp_path / "grades" / "class.json").read_text())["format"] == 2


def test_work_that_a_release_had_replaced_does_not_come_back(tmp_path):
    """The ledger is changed as a late folder with another student's right answer would have."""
    out = shutil.copytree(LATER / "grades", tmp_path / "grades")
    book = json.loads((out / "class.json").read_text())
    right, _, wrong = book["handins"]
    wrong["answers"] = {slug: each | {"run": 2} for slug, each in right["answers"].items()}
    (out / "class.json").write_text(json.dumps(book))
    terms = "--assignment", LATER / "kata.toml"
    assert kata("grade", *terms, RELEASED / "class", "--out", out, "--no-sandbox").returncode == 0
    assert totals_in(out)["s03"] == ("9", "graded")


def test_students_whom_a_release_misread_are_not_there_twice(tmp_path):
    totals = regraded(tmp_path, "canvas", "--site", "folder")
    assert ("ann_101_9001_a" in totals, "ann" in totals, len(totals)) == (True, False, 7)


def test_a_practice_history_opens_whole_and_can_be_added_to(tmp_path):
    data = str(shutil.copytree(RELEASED / "history", tmp_path / "data"))

    def progress(report):
        """Status and due date are left out, since they depend on today and on the time zone."""
        return {
            entry["slug"]: {k: v for k, v in entry.items() if k not in ("status", "due")}
            for entry in report["problems"]
        }

    released = progress(json.loads((RELEASED / "history" / "progress.json").read_text()))
    now = progress(kata_json("progress", GRIDKATA_DATA=data))
    assert all(now[slug].items() >= entry.items() for slug, entry in released.items())
    assert "Hint 3 of" in kata("hint", "980", GRIDKATA_DATA=data).stdout
    assert kata("980", RELEASED / "class" / "s01.py", GRIDKATA_DATA=data).stderr == ""
    after = progress(kata_json("progress", GRIDKATA_DATA=data))
    assert after["unique_paths_iii"]["attempts"] == 3


def test_a_grading_folder_keeps_its_seed_its_results_and_its_grades(tmp_path):
    def grades(folder):
        with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return [*rows[0]], [(row["student"], row["verdict"], row["score"]) for row in rows]

    out = shutil.copytree(RELEASED / "grades", tmp_path / "grades")
    done = kata("grade", "980", RELEASED / "class", "--out", out, "--no-sandbox")
    assert (done.returncode, done.stderr) == (0, "")
    (columns, graded), (released_columns, released) = grades(out), grades(RELEASED / "grades")
    assert (columns[: len(released_columns)], graded) == (released_columns, released)
    assert (
        json.loads((out / "run.json").read_text()).items()
        >= {"seed": "autumn", "scoring": 1}.items()
    )
    for result in (RELEASED / "grades" / "results").iterdir():
        assert (out / "results" / result.name).read_bytes() == result.read_bytes()


@pytest.mark.parametrize(
    ("slug", "mistake"),
    [
        ("count_islands", "diagonals_connected"),
        ("copied_word_search", "cell_not_given_back"),
        ("copied_stream", "match_uses_up_letters"),
    ],
)
@pytest.mark.slow
def test_an_own_problem_is_judged_and_its_mistake_is_named(slug, mistake):
    folder, where = RELEASED / "problems" / slug, ("--problems", RELEASED / "problems")
    assert kata_json(slug, folder / "reference.py", *where)["verdict"] == "AC"
    wrong = kata_json(slug, folder / "mistakes" / f"{mistake}.py", *where)
    assert (wrong["verdict"], wrong["mistake"]["id"]) == ("WA", mistake)


def test_a_copied_problem_keeps_its_lesson():
    done = kata("lesson", "copied_word_search", "--problems", RELEASED / "problems")
    assert "ABCB" in done.stdout


def test_late_work_is_added_to_a_released_grading_folder(tmp_path):
    out = shutil.copytree(RELEASED / "grades", tmp_path / "grades")
    (tmp_path / "late").mkdir()
    shutil.copy(RELEASED / "class" / "s01.py", tmp_path / "late" / "s04.py")
    assert kata("grade", "980", tmp_path / "late", "--out", out, "--no-sandbox").returncode == 0
    then, now = (
        [line.split(",")[:5] for line in (each / "grades.csv").read_text("utf-8-sig").splitlines()]
        for each in (RELEASED / "grades", out)
    )
    assert (now[:-1], now[-1][1]) == (then, "s04")
    feedback = "feedback/s02.txt"
    assert (out / feedback).read_bytes() == (RELEASED / "grades" / feedback).read_bytes()
