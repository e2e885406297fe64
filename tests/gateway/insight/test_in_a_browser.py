from playwright.sync_api import expect

from tests.gateway.insight.courses import Course
from tests.gateway.insight.test_overview import ARGUMENT, PROOF
from tests.support.browser import assert_accessible, chromium, tool
from tests.support.people import PROBLEM, SIGN_SLIP, UNREADABLE


def test_a_teacher_reads_the_class_on_a_phone_and_gives_an_extension(stepmark, moodle, tmp_path):
    course = Course(stepmark, moodle, [PROBLEM, PROOF], due_at="2020-01-01T00:00Z", late_penalty=20)
    course.hand_in("Ann", SIGN_SLIP)
    course.hand_in("Ben", UNREADABLE)
    proof = course.hand_in("Ann", ARGUMENT, 1)
    stepmark.mark()
    course.decide(proof, points_c1="1")
    phone = {"viewport": {"width": 352, "height": 740}, "timezone_id": "Asia/Tokyo"}
    with chromium(tmp_path / "profile", **phone) as page:
        desk = tool(page)

        def shows(words):
            expect(desk.get_by_text(words).first).to_be_visible()
            assert page.frame("tool").evaluate("document.documentElement.scrollWidth <= innerWidth")
            assert_accessible(page)

        page.goto(f"{moodle.lms.url}/as/teacher/activities/{course.activity}")
        shows("Demo Student 2")
        desk.get_by_role("button", name="Demo Student 2").click()
        desk.get_by_label("Extended to").fill("2999-01-01T09:00")
        desk.get_by_role("button", name="Save").click()
        shows("Saved.")
        expect(desk.get_by_label("Extended to")).to_have_attribute("data-moment", "2999-01-01T00:00:00+00:00")

        desk.get_by_role("link", name="Students").click()
        shows("3 students")
        with page.expect_download() as download:
            desk.get_by_role("button", name="Every attempt").click()
        assert "2x = 2" in download.value.path().read_text()

        desk.get_by_role("link", name="Review", exact=True).click()
        shows("Start reviewing")
        desk.get_by_role("link", name="History").click()
        shows("changed this student's extension")
