"""The page, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support import kata, lacking, shipped

from judge.system.disk import write

pytestmark = pytest.mark.slow

CLASS = "reference", "mistakes/cell_not_given_back"
RUDE = "def uniquePathsIII(grid):\n    raise OSError('</pre><img src=x>')\n"


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not found:
        lacking("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-quic"])


@pytest.fixture
def page(browser, server):
    """On a phone. It must raise no error, and ask no other host for anything."""
    page, faults = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(server) or faults.append(request))
    page.goto(server)
    expect(page.locator("#solve-total")).to_contain_text("291 words")
    yield page
    page.close()
    assert faults == []


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_solving_by_keyboard(page):
    press(page, *["Tab"] * 4, "ControlOrMeta+A")
    page.keyboard.type("cats/....\n")
    expect(page.locator("#solve-moves")).to_have_text("cats: from [0, 0] R R R")
    press(page, "Tab", "Tab", "Tab", "ArrowDown")
    expect(page.locator("#solve-moves")).to_have_text("cat: from [0, 0] R R")
    expect(page.locator("#solve-drawing polyline")).to_have_attribute(
        "points", "50,50 150,50 250,50"
    )


def test_stepping_by_keyboard(page):
    press(page, "Tab", "Tab", "Enter")
    expect(page.locator("#walk-count")).to_have_text("0 of 5")
    page.focus("#walk-step")
    press(page, "Enter")
    expect(page.locator("#walk-caption")).to_contain_text("Step on S at [1, 0] and mark it")
    expect(page.locator("#walk-drawing .marked")).to_have_count(1)
    press(page, "Tab", "Tab", "End")
    expect(page.locator("#walk-caption")).to_have_text("Done. It returns True.")


def test_the_switch_takes_4856_steps_to_8_and_play_runs_them(page):
    page.get_by_role("link", name="Walk the board").click()
    page.select_option("#walk-problem", label="Word Search II")
    page.select_option("#walk-scene", index=1)
    page.get_by_label("Cut spent branches").uncheck()
    expect(page.locator("#walk-count")).to_have_text("0 of 4,856")
    page.get_by_label("Cut spent branches").check()
    expect(page.locator("#walk-count")).to_have_text("0 of 8")
    page.click("#walk-play")
    expect(page.locator("#walk-found")).to_contain_text("a, aa")
    page.click("#walk-end")
    expect(page.locator("#walk-trie .cut circle")).to_have_count(8)


def test_a_users_text_stays_text(page):
    page.get_by_role("link", name="Walk the board").click()
    expect(page.locator("#walk-result")).to_be_visible()
    page.fill("#walk-words", "<b>bold</b>")
    press(page, "Enter")
    expect(page.locator("#walk-error")).to_contain_text("'<b>bold</b>' will not do")
    expect(page.locator("#walk-result")).to_be_hidden()


def test_each_question_has_one_right_answer_and_explains_all(page):
    page.get_by_role("link", name="Quiz").click()
    questions = page.locator("#quiz-questions form")
    expect(questions).to_have_count(6)
    for question in questions.all():
        said = []
        for choice in question.get_by_role("radio").all():
            choice.check()
            choice.press("Enter")
            said.append(question.get_by_role("status").inner_text())
        assert sum(text.startswith("Right.") for text in said) == 1
        assert min(map(len, said)) > 40
    expect(page.locator("#quiz-score")).to_have_text("2 of 6 right at the first try.")


def test_it_fits_a_phone_in_light_and_dark(page):
    for link, shown in (
        ("Walk the board", "#walk-result"),
        ("Quiz", "#quiz-questions"),
        ("Solve", "#solve-result"),
    ):
        page.get_by_role("link", name=link).click()
        expect(page.locator(shown)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    papers = set()
    for scheme in "light", "dark":
        page.emulate_media(color_scheme=scheme)
        papers.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(papers) == 2


def test_the_report_of_a_class_of_300(browser, tmp_path):
    """They share three files, so that grading them is quick."""
    texts = [shipped("unique_paths_iii", name).read_text() for name in CLASS] + [RUDE]
    for number in range(300):
        write(tmp_path / "class", {f"student{number}/mine.py": texts[number % 3]})
    words = "grade", "980", "class", "--out", "out", "--no-sandbox", "--feedback", "line"
    assert kata(*words, cwd=tmp_path, GRIDKATA_SEARCH_S="50").returncode == 0
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.goto((tmp_path / "out" / "report.html").as_uri())
    shown, first = page.locator("#shown"), page.locator("#students tbody:visible").first
    expect(shown).to_have_text("300 of 300 rows")
    for wanted in "RE", "AC":
        page.get_by_role("button", name="Score").click()
        expect(first.locator(".verdict")).to_have_text(wanted)
    page.locator("[data-show=cell_not_given_back]").click()
    expect(shown).to_have_text("100 of 300 rows")
    first.get_by_role("button").click()
    expect(first.locator("mark")).to_be_visible()
    page.get_by_role("button", name="Show all").click()
    page.get_by_role("searchbox").fill("student299")
    expect(shown).to_have_text("1 of 300 rows")
    first.get_by_role("button").click()
    expect(first.locator(".code")).to_contain_text("</pre><img src=x>")
    page.locator(".similar summary").first.click()
    expect(page.locator(".similar[open] .code")).to_have_count(2)
    assert (page.locator("img").count(), faults) == (0, [])
