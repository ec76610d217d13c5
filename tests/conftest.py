import os
import re
import shutil
import subprocess

import pytest

from judge.model.errors import CannotJudge
from judge.system.process import sandbox
from tests.samples import COMPILED
from tests.support import KATA, environment, lacking, needing


@pytest.fixture(scope="session", autouse=True)
def builds_apart_from_the_users(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRIDKATA_CACHE", str(shared / "cache"))
        # Or each of hundreds of commands would compile the judge again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(autouse=True)
def history_apart_from_the_users(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GRIDKATA_DATA", str(tmp_path_factory.mktemp("data")))
    # The tests of the search give it time enough, so that none depends on the clock.
    monkeypatch.setenv("GRIDKATA_SEARCH_S", "0")
    for name in "GRIDKATA_PROBLEMS", "GRIDKATA_COMMAND":
        monkeypatch.delenv(name, raising=False)


def pytest_generate_tests(metafunc):
    """A test that takes `language` runs for each, unless it is marked `only("cpp")`, say."""
    if "language" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only")
        chosen = [each for each in COMPILED if not only or each.name in only.args]
        metafunc.parametrize("language", chosen, indirect=True, ids=lambda each: each.name)


@pytest.fixture
def language(request):
    """Each language but Python."""
    return needing(request.param)


@pytest.fixture(scope="session")
def bubblewrap():
    try:
        return sandbox()
    except CannotJudge as error:
        lacking(str(error))


@pytest.fixture(scope="session")
def server():
    """The address of a `kata serve`."""
    command = [*KATA, "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.fixture
def course(tmp_path):
    from tests.classroom.courses import Course

    return Course(tmp_path)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not found:
        lacking("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-quic"])
