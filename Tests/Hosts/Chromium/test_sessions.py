import time

from driving import PATIENCE
from playwright.sync_api import expect


def test_each_tab_has_its_own_state_even_past_the_browsers_six_connections(start, visit):
    program = start("SearchableBrowserFixture")
    tabs = [visit(program, size=(700, 500)) for _ in range(8)]
    for index in (0, 7):
        tabs[index].search(f"tab {index}")
    for index, text in [(0, "[tab 0]"), (3, "[]"), (7, "[tab 7]")]:
        expect(tabs[index].rows).to_have_text([text])


def test_a_stalled_tab_holds_up_no_other_and_resumes_after_its_connection_drops(start, tunnel, visit):
    program = start("SearchableBrowserFixture")
    line = tunnel(program)
    stalled, other = visit(line), visit(program)
    stalled.search("fi")
    line.answers_flow.clear()
    stalled.page.keyboard.type("g tr")
    other.search("plum")
    expect(other.rows).to_have_text(["[plum]"])
    line.cut()
    expect(stalled.notice).to_contain_text("the connection to it is lost")
    stalled.page.keyboard.type("ee")
    line.is_broken = False
    expect(stalled.rows).to_have_text(["[fig tree]"])
    expect(stalled.field).to_have_value("fig tree")
    expect(stalled.notice).to_be_empty()


def test_a_tab_that_goes_to_another_page_is_freed_and_back_starts_afresh(start, visit):
    program = start("SearchableBrowserFixture")
    tab = visit(program)
    with tab.page.expect_request("**/events") as sent:
        tab.search("fig")
    # No tab has a frame 0, so asking for it changes nothing.
    frame = sent.value.url.replace("/events", "/frames/0")
    assert tab.page.request.get(frame).status == 409
    tab.page.goto("about:blank")
    deadline = time.monotonic() + PATIENCE / 1000
    while tab.page.request.get(frame).status != 404:
        assert time.monotonic() < deadline
    tab.page.go_back()
    expect(tab.rows).to_have_text(["[]"])


def test_the_page_says_when_the_process_has_gone(start, visit):
    program = start("SearchableBrowserFixture")
    tab = visit(program)
    assert program.interrupt() == 0
    expect(tab.notice).to_contain_text("The program has ended")
