"""The page, in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import kata, shipped, slipped

pytestmark = pytest.mark.slow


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


def walking(page, state=""):
    page.goto(f"{page.url.partition('#')[0]}#walk?{state}")
    expect(page.locator("#walk-result")).to_be_visible()
    expect(page.locator("#status")).to_be_empty()


def test_the_arrow_keys_step_from_anywhere_and_a_reload_keeps_the_place(page):
    walking(page)
    assert page.locator("#walk-drawing").bounding_box()["y"] < 300
    press(page, "Shift+ArrowRight", "ArrowRight", "ArrowRight")
    caption = 'Write "#" at [1, 0]. That marks the cell.'
    expect(page.locator("#walk-caption")).to_contain_text(caption)
    expect(page.locator("#walk-code .current")).to_contain_text('= "#"')
    expect(page).to_have_url(re.compile(r"at=[1-9]"))
    place = page.locator("#walk-place").input_value()
    expect(page).to_have_url(re.compile(f"at={place}$"))
    page.reload()
    expect(page.locator("#walk-caption")).to_contain_text(caption)
    expect(page.locator("#walk-drawing rect.marked")).to_have_count(1)
    press(page, "End")
    expect(page.locator("#walk-caption")).to_contain_text("The result is True.")


def test_step_loads_a_word_that_was_only_typed(page):
    walking(page)
    page.fill("#walk-word", "ABCB")
    page.click("#walk-step")
    expect(page.locator("#walk-caption")).to_contain_text('Call exist(<board>, "ABCB")')


def test_a_mistake_comes_with_an_input_that_breaks_it_and_play_stops_there(page):
    walking(page)
    page.select_option("#walk-solution", "cell_reused")
    expect(page.locator("#walk-verdict")).to_contain_text("The answer is wrong")
    page.select_option("#walk-speed", label="Very fast")
    page.click("#walk-play")
    expect(page.locator("#walk-caption")).to_contain_text("a second time in the same path")
    expect(page.locator("#walk-play")).to_have_text("Play")


def test_only_code_that_has_a_trie_is_drawn_with_one(page):
    walking(page, "problem=word_search_ii&board=ab&words=ab ba")
    press(page, "End")
    expect(page.locator("#walk-trie .cut circle")).to_have_count(4)
    walking(page, "problem=word_search_ii&solution=one_search_per_word&board=ab&words=ab ba")
    expect(page.locator("#walk-comparison")).to_contain_text("and the reference runs")
    expect(page.locator("#walk-trie")).to_be_hidden()


def test_walking_by_hand_with_the_trie_following(page):
    walking(page, "problem=word_search_ii&solution=by_hand")
    page.focus("#hand-drawing")
    press(page, "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter")
    expect(page.locator("#hand-caption")).to_have_text('The path spells "cat". That is a word.')
    expect(page.locator("#hand-trie g.here")).to_have_text("t")
    page.click('#hand-drawing [data-cell="1,2"]')
    expect(page.locator("#hand-caption")).to_contain_text('No word begins with "cate"')
    page.reload()
    expect(page.locator("#hand-found")).to_contain_text("You have found: cat.")


def test_a_server_that_is_down_is_said_to_be(page):
    page.route(re.compile("/searches"), lambda route: route.abort())
    page.get_by_role("link", name="Walk the board").click()
    expect(page.locator("#walk-error")).to_contain_text("Is kata serve still running?")
    page.unroute(re.compile("/searches"))
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#walk-count")).to_contain_text("0 of")


def test_the_file_of_a_trace_needs_nothing_else_and_keeps_text_as_text(browser, tmp_path):
    rude = "</script><img src=x onerror=alert(1)>"
    mine = slipped(
        shipped("word_search", "mistakes/cell_reused"),
        "class Solution:",
        f"note = {rude!r}\nclass Solution:",
    )
    (tmp_path / "<b>.py").write_text(
        mine.text.replace("rows, columns =", "_, rows, columns = note,")
    )
    assert kata("trace", "79", "<b>.py", "--html", "out.html", cwd=tmp_path).returncode == 0
    page, faults = browser.new_page(), []
    page.goto((tmp_path / "out.html").as_uri())
    for event in "pageerror", "console", "request":
        page.on(event, lambda what: faults.append(what))
    page.click("#walk-jump")
    expect(page.locator("#walk-caption")).to_contain_text("a second time")
    expect(page.locator("#walk-code")).to_contain_text(rude)
    expect(page.locator("h1")).to_have_text("Word Search: <b>.py")
    assert (page.locator("img").count(), faults) == (0, [])


def test_a_changed_answer_loses_its_verdict(page):
    page.get_by_role("link", name="Quiz").click()
    question = page.locator("#quiz-questions form").nth(2)
    question.get_by_role("radio").first.check()
    press(page, "Enter")
    expect(question.get_by_role("status")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(question.get_by_role("status")).to_contain_text("Right.")
    question.get_by_role("radio").last.check()
    expect(question.get_by_role("status")).to_be_empty()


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


def spell(page, *cells):
    page.click("#hand-clear")
    for cell in cells:
        page.click(f'#hand-drawing [data-cell="{cell}"]')


def test_finding_every_word_by_hand_has_an_ending_that_a_reload_keeps(page):
    walking(page, "problem=word_search_ii&solution=by_hand&board=ab/cd&words=ab cd ad")
    spell(page, "0,0", "0,1")
    page.click("#hand-clear")
    page.reload()
    expect(page.locator("#hand-found")).to_contain_text("You have found: ab.")
    spell(page, "1,0", "1,1")
    expect(page.locator("#hand-caption")).to_contain_text("you have found them all")
    page.reload()
    expect(page.locator("#hand-found")).to_contain_text("every word that can be found: ab, cd.")
    page.click("#hand-clear")
    expect(page.locator("#hand-found")).not_to_contain_text("found")


def test_word_hunt_by_hand_does_not_take_a_word_of_two_letters(page):
    walking(page, "problem=word_hunt&solution=by_hand&board=cat/ors&words=at cat")
    spell(page, "0,1", "0,2")
    expect(page.locator("#hand-caption")).to_contain_text("do not count that word")
    expect(page.locator("#walk-about")).to_contain_text("three letters or more")
    spell(page, "0,0", "0,1", "0,2")
    expect(page.locator("#hand-found")).to_contain_text("every word that can be found: cat.")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1280, 720)])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_chosen_example_stays_and_the_two_counts_are_in_view(page, width, height, reloads):
    page.set_viewport_size({"width": width, "height": height})
    walking(page, "problem=word_search_ii")
    page.select_option("#walk-example", label="All a's, where pruning matters")
    if reloads:
        page.reload()
        expect(page.locator("#walk-result")).to_be_visible()
    page.locator("#walk-solution").scroll_into_view_if_needed()
    page.select_option("#walk-solution", "found_words_kept")
    expect(page.locator("#walk-board")).to_have_value("aaaa/aaaa/aaaa/aaaa")
    counts = page.get_by_text("4,856 times, and the reference calls visit 8 times")
    expect(counts).to_be_in_viewport(ratio=1, timeout=30_000)


def test_a_long_search_by_the_reference_is_not_called_wrong(page):
    walking(page)
    page.fill("#walk-word", "aaaaaaaab")
    page.fill("#walk-board", "aaaaaa/" * 6)
    expect(page.locator("#walk-verdict")).to_contain_text("too long to replay", timeout=30_000)
    expect(page.locator("#walk-verdict")).not_to_contain_text("wrong")
    expect(page.locator("#walk-jump")).to_be_hidden()


def test_the_field_stays_in_view_while_a_board_is_typed_on_a_phone(page):
    walking(page)
    field = page.locator("#walk-board")
    field.click()
    for typed, cells in ("cat/o", 0), ("cat ore", 6), ("cat ore den tea", 12), ("ab", 2):
        field.fill(typed)
        expect(page.locator("#walk-drawing [data-cell]:visible")).to_have_count(cells)
        expect(field).to_be_in_viewport(ratio=0.99)
