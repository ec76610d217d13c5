"""report.html, opened from disk in headless Chromium."""

import re

import pytest
from playwright.sync_api import expect

from judge.system.disk import write
from tests.classroom.courses import PENALTY, RIGHT, WRONG
from tests.support import kata, shipped

pytestmark = pytest.mark.slow

RUDE = "def uniquePathsIII(grid):\n    raise OSError('</template></pre><img src=x>')\n"
ENDLESS = "def uniquePathsIII(grid):\n    while True:\n        pass\n"
EXIST = shipped("word_search").read_text()
LONG_LINE = f"# {'word ' * 60}end of the line\n"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """300 students share three files, so that grading them is quick."""
    folder = tmp_path_factory.mktemp("course")
    texts = [RIGHT, WRONG, RUDE]
    files = {f"student{n}/mine.py": texts[n % 3] for n in range(300)}
    files |= {"García/a.py": LONG_LINE + WRONG, "García/b.py": f"{EXIST}\nmine = 1\n"}
    files |= {"copier/b.py": re.sub(r"\bcolumn\b", "x", EXIST) + "\nprint(sorted({1: 2}), 3)\n"}
    files |= {"torn/a.py": RIGHT, "torn/b.py": WRONG, "torn/c.pdf": "", "slow/a.py": ENDLESS}
    write(folder / "class", files)
    overrides = "student,problem,score,received\nGarcía,79,,2026-10-07\nstudent1,980,80,\n"
    write(folder, {"a.toml": f"{PENALTY}[problems.79]\n", "out/overrides.csv": overrides})
    words = "grade", "--assignment", "a.toml", "class", "--out", "out", "--no-sandbox"
    done = kata(*words, "--received", "2026-10-05", cwd=folder, GRIDKATA_SEARCH_S="20")
    assert done.returncode == 0
    return (folder / "out" / "report.html").as_uri()


@pytest.fixture
def page(browser, report):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(report) or faults.append(request))
    page.goto(report)
    yield page
    assert (page.locator("img").count(), faults) == (0, [])
    page.close()


def view(page):
    return page.locator("main > section:visible")


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=isinstance(name, str)).first.click()


def test_back_forward_and_reload_keep_the_view_and_its_filter(page):
    follow(page, re.compile("A cell stays marked"), "student4")
    expect(view(page).locator("mark")).to_contain_text("= WALL")
    expect(view(page).locator("h2")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("link", name="student4", exact=True)).to_be_focused()
    page.go_back()
    expect(view(page).locator("h2")).to_have_text("Overview")
    for step in page.go_forward, page.reload:
        step()
        expect(page.get_by_role("status")).to_have_text("101 of 608 rows")
        expect(page.get_by_label("Mistake")).to_have_value("cell_not_given_back")
    page.get_by_role("button", name="Show all").click()
    expect(page.get_by_role("status")).to_have_text("608 of 608 rows")


def test_one_row_for_each_student_can_be_sorted_and_searched(page):
    follow(page, "Students")
    expect(page.get_by_role("status")).to_have_text("304 of 304 rows")
    first = view(page).locator("tbody tr:visible").first
    for wanted in "torn", "García":
        page.get_by_role("button", name="Total").click()
        expect(first.get_by_role("link")).to_have_text(wanted)
    page.get_by_role("searchbox").fill("garcia")
    page.reload()
    expect(page.get_by_role("status")).to_have_text("1 of 304 rows")
    expect(first).to_contain_text("2 days late, -20%")


def test_what_needs_a_look_has_each_reason_its_files_and_the_row_to_add(page):
    looks = page.locator("#overview .urgent li")
    expect(looks).to_have_count(2)
    expect(looks.first).to_contain_text("Files: torn/a.py, torn/b.py")
    expect(looks.last.locator("pre")).to_have_text("torn,word_search,SCORE,")
    follow(page, "torn")
    expect(view(page).locator(".code")).to_have_count(2)


def test_identical_files_are_one_group_and_a_pair_shows_what_matches(page):
    follow(page, "Similar work")
    expect(page.get_by_role("link", name="100 identical files")).to_have_count(2)
    assert view(page).get_by_role("link").count() < 15
    follow(page, "Students", "copier", re.compile("alike: (copier; and García|García; and copier)"))
    marked = view(page).locator("mark")
    expect(marked.filter(has_text="board[row][x]").first).to_be_visible()
    expect(marked.filter(has_text="sorted")).to_have_count(0)


def test_a_timeout_has_no_red_line_and_an_override_shows_both_scores(page):
    follow(page, "Students", "slow")
    expect(view(page).locator(".code")).to_contain_text("while True")
    expect(view(page).locator("mark")).to_have_count(0)
    follow(page, "Students", "student1")
    expect(view(page)).to_contain_text(
        re.compile(r"judge's score was \d+\.\s+The score was set to 80")
    )
    follow(page, "Students", "student2")
    expect(view(page).locator(".code")).to_contain_text("</template></pre><img src=x>")


def test_a_print_of_one_student_is_whole_and_names_no_classmate(page):
    follow(page, "Students", "García")
    expect(view(page)).to_contain_text("copier", use_inner_text=True)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 600, "height": 800})
    printed = page.locator("body").inner_text()
    assert "end of the line" in printed
    assert not re.search(r"copier|student\d|torn", printed)
    is_cut = "e => e.scrollWidth > e.clientWidth + 1 && e.clientWidth > 0"
    assert not page.evaluate(f"[...document.querySelectorAll('*')].some({is_cut})")
