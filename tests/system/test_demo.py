"""`stepmark demo`, in Chromium."""

import os
import signal
import subprocess

import psutil
import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, chromium, tool, type_lines
from tests.support.commands import STEPMARK, Demo
from tests.support.people import RIGHT, UNREADABLE
from tests.support.processes import eventually, free_port, listening
from tests.system import journey


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    started = {}

    def lms_url(habits="canvas"):
        if habits not in started:
            started[habits] = Demo(tmp_path_factory.mktemp(habits), "--lms", habits)
            started[habits].start()
        return f"{started[habits].url}/lms"

    yield lms_url
    for demo in started.values():
        demo.kill()


def open_activity(page, lms_url, person, title):
    page.goto(f"{lms_url}/as/{person}/")
    link = page.locator("details a", has_text=title).first
    if not link.is_visible():
        page.locator("details", has_text=title).first.locator("summary").click()
    link.click()


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_main_job_survives_ctrl_c_and_a_restart_on_another_port(page, tmp_path):
    demo = Demo(tmp_path, "--samples")
    try:
        demo.start()
        journey.teacher_adds_a_problem(page, demo.url)
        journey.student_opens_it(page, demo.url)
        journey.student_slips_on_a_sign(page)
        second = subprocess.run(
            [STEPMARK, "demo", "--port", str(free_port()), "--data", tmp_path / "data"], capture_output=True
        )
        assert (second.returncode, b"Another demo is using" in second.stderr) == (1, True)

        children = psutil.Process(demo.running.pid).children(recursive=True)
        os.killpg(demo.running.pid, signal.SIGINT)
        assert demo.running.wait(30) == 0
        eventually(lambda: all(map(is_gone, children)), what="every process to end")
        assert not listening(demo.port)
        assert "Traceback" not in demo.log.read_text()

        demo = Demo(tmp_path, "--samples")
        demo.start()
        journey.gradebook_shows_the_score(page, f"{demo.url}/lms")
        journey.student_opens_it(page, demo.url)
        expect(tool(page).locator(".score")).to_have_text("75 / 100")

        page.goto(f"{demo.url}/lms/as/teacher/")
        assert_accessible(page)
        page.get_by_role("link", name="Practice sheet").click()
        expect(tool(page).get_by_role("button", name="Sample student 28")).to_be_visible()
        tool(page).get_by_role("link", name="Students", exact=True).click()
        expect(tool(page).get_by_role("link", name="Sample student 01")).to_be_visible()
    finally:
        demo.kill()


def test_the_editor_takes_keys_symbols_and_pasted_lines(page, demos):
    open_activity(page, demos(), "student-2", "A linear equation")
    type_lines(page, "3x - 6 = x + 8\n")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('2x = 14\\r\\nx = ')")
    page.keyboard.press("Control+V")
    tool(page).get_by_role("button", name="root").click()
    page.keyboard.type(")")
    expect(tool(page).locator(".reading.unread")).to_have_count(1)
    page.keyboard.press("Backspace")
    page.keyboard.type("49")
    expect(tool(page).locator(".reading msqrt")).to_have_count(1)

    tool(page).get_by_role("button", name="Edit as plain text").click()
    expect(tool(page).get_by_label("Your working")).to_have_value("3x - 6 = x + 8\n2x = 14\nx =√49")


def test_a_draft_outlasts_a_reload_where_the_browser_allows_storage(page, demos):
    open_activity(page, demos(), "student-2", "An inequality")
    page.evaluate("document.forms[0].target = '_self'; document.forms[0].submit()")
    page.get_by_label("Line 1").fill("7 ≤ 6x + 25")
    page.reload()
    expect(page.get_by_label("Line 1")).to_have_value("7 ≤ 6x + 25")


def test_a_refusal_or_a_lost_connection_leaves_the_work_on_the_page(page, demos):
    open_activity(page, demos(), "student-3", "A linear equation")
    submit, error = tool(page).get_by_role("button", name="Submit"), tool(page).get_by_role("alert")
    submit.click()
    expect(error).to_contain_text("The answer is empty")
    type_lines(page, RIGHT)
    page.route("**/submissions", lambda route: (route.fetch(), route.abort()), times=1)
    submit.click()
    expect(error).to_contain_text("Your work is still on this page")
    submit.click()
    expect(tool(page).locator(".score")).to_have_text("100 / 100")
    expect(tool(page).get_by_role("heading", name="Attempt 1")).to_be_visible()


def test_a_proof_on_a_phone(page, demos):
    page.set_viewport_size({"width": 360, "height": 740})
    open_activity(page, demos(), "student-1", "The median of an isosceles triangle")
    type_lines(page, "AC = BC\nAB = CD\n△ACD ≅ △BCD\n∠ACD = ∠BCD", first="Statement 1")
    tool(page).get_by_label("Reason 3").fill("SSS")
    expect(tool(page).locator("#task-figure .selected")).to_have_attribute("data-line", "3")
    assert tool(page).locator("#reasons option").count() > 50
    tool(page).get_by_role("button", name="Hint").click()
    expect(tool(page).locator("#hint")).to_contain_text("line 2")

    tool(page).get_by_role("button", name="Submit").click()
    expect(tool(page).locator(".lines .invalid .finding .figure")).to_be_visible()
    expect(tool(page).locator(".graph .gap").first).to_contain_text("Missing")
    tool(page).locator(".lines li").first.focus()
    expect(tool(page).locator(".marked > .figure .selected")).to_have_attribute("data-line", "1")
    assert page.frame("tool").evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_a_teacher_settles_doubtful_work_and_sets_a_deadline_in_local_time(tmp_path, demos):
    lms_url = demos("moodle")
    with chromium(tmp_path / "profile", timezone_id="Asia/Tokyo") as page:
        open_activity(page, lms_url, "student-1", "A linear equation")
        type_lines(page, UNREADABLE)
        tool(page).get_by_role("button", name="Submit").click()
        expect(tool(page).locator("#result")).to_contain_text("Waiting for your teacher")

        open_activity(page, lms_url, "teacher", "A linear equation")
        expect(tool(page).get_by_text("Demo Student 2")).to_be_visible()
        assert_accessible(page)
        tool(page).get_by_role("link", name="waiting for you").click()
        tool(page).get_by_role("link", name="Start reviewing").click()
        tool(page).locator("[name=score]").fill("900")
        tool(page).get_by_role("button", name="Save and go on").click()
        expect(tool(page).get_by_role("alert")).to_contain_text("from 0 to 100")
        assert_accessible(page)
        tool(page).locator("[name=score]").fill("90")
        tool(page).get_by_role("button", name="Save and go on").click()
        expect(tool(page).get_by_text("Nothing is waiting for you.")).to_be_visible()
        tool(page).get_by_role("link", name="Policy").click()
        tool(page).get_by_label("Due").fill("2999-01-01T09:00")
        tool(page).get_by_role("button", name="Save").click()
        expect(tool(page).get_by_text("Saved.")).to_be_visible()
        expect(tool(page).get_by_label("Due")).to_have_attribute("data-moment", "2999-01-01T00:00:00+00:00")

        gradebook = f"{lms_url}/as/student-1/gradebook"
        eventually(lambda: "<strong>90</strong>" in page.request.get(gradebook).text())


def test_with_all_cookies_and_storage_blocked_canvas_keeps_the_secret(tmp_path, demos):
    lms_url = demos("canvas")
    with chromium(tmp_path / "profile", block_site_data_of="localhost") as page:
        open_activity(page, lms_url, "student-1", "A linear equation")
        journey.student_slips_on_a_sign(page)
        assert page.context.cookies() == []


def test_with_all_cookies_and_storage_blocked_moodle_offers_a_new_window(tmp_path, demos):
    lms_url = demos("moodle")
    with chromium(tmp_path / "profile", block_site_data_of="localhost") as page:
        open_activity(page, lms_url, "student-2", "A linear equation")
        with page.context.expect_page() as opened:
            tool(page).get_by_role("button", name="Open in a new window").click()
        expect(opened.value.get_by_label("Line 1")).to_be_visible()
