"""One course on a real Moodle, in Chromium with third-party cookies blocked. The tests run in order."""

import os
import subprocess
import time

import pytest
from playwright.sync_api import expect

from lti_gateway.native.moodle.service import FUNCTIONS
from stepmark_cli.serving.names import SERVICES
from tests.moodle.site import NON_EDITING_TEACHER_ROLE, STUDENT_ROLE, TEACHER_ROLE, Site
from tests.support.browser import chromium
from tests.support.commands import STEPMARK
from tests.support.people import PROBLEM, RIGHT, SIGN_SLIP
from tests.support.processes import Process, eventually, free_port, listening

ACTIVITY = "A linear equation with a bracket"
ASSIGNMENT = "Handed in on Moodle's page"


class Stepmark:
    """`stepmark serve` at localhost, which a browser takes for another site than Moodle's."""

    def __init__(self, folder):
        self.folder, port = folder, free_port()
        self.url = f"http://localhost:{port}"
        addresses = {f"STEPMARK_{role.name}_ADDRESS": f"127.0.0.1:{free_port()}" for role in SERVICES}
        settings = {"STEPMARK_DATA_DIR": str(folder), "STEPMARK_PORT": str(port), **addresses}
        self._environment = os.environ | settings
        self.server = Process(
            [STEPMARK, "serve"], folder / "serve.log", lambda: listening(port), env=self._environment
        )

    def run(self, *arguments, typed="", status=0):
        command = [STEPMARK, *map(str, arguments)]
        ran = subprocess.run(
            command, input=typed, capture_output=True, text=True, env=self._environment, check=False
        )
        assert ran.returncode == status, ran.stdout + ran.stderr
        return (ran.stderr if status else ran.stdout).strip()


@pytest.fixture(scope="module")
def stepmark(tmp_path_factory):
    installation = Stepmark(tmp_path_factory.mktemp("stepmark"))
    try:
        installation.server.start()
        yield installation
    finally:
        installation.server.kill()


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("browser"), viewport={"width": 1280, "height": 1100}) as tab:
        yield tab


@pytest.fixture(scope="module")
def moodle(page):
    site = Site(page, *(os.environ[f"MOODLE_{name}"] for name in ("URL", "ADMIN", "ADMIN_PASSWORD")))
    for student in ("student", "classmate"):
        site.enrol(student, STUDENT_ROLE)
    site.enrol("teacher", TEACHER_ROLE)
    site.enrol("connector", NON_EDITING_TEACHER_ROLE)
    return site


@pytest.fixture(autouse=True)
def screenshot(page, request, tmp_path_factory):
    yield
    page.screenshot(path=tmp_path_factory.getbasetemp() / f"{request.node.name}.png", full_page=True)


def launch(moodle, who):
    moodle.sign_in(who)
    moodle.open(f"/mod/lti/view.php?id={moodle.ids[ACTIVITY]}")
    return moodle.page.frame_locator("#contentframe")


def hand_in(ours, answer, outcome):
    ours.get_by_role("button", name="Edit as plain text").click()
    ours.locator("#answer").fill(answer)
    ours.get_by_role("button", name="Submit").click()
    expect(ours.get_by_text(outcome)).to_be_visible()


def wait_for_grade(moodle, who, item, points):
    eventually(lambda: moodle.gradebook(who, item)[0] == points, 120, f"{points} in the gradebook")
    return moodle.gradebook(who, item)[1]


def test_an_administrator_registers_from_an_invitation(moodle, stepmark, page):
    invitation = stepmark.run("platform", "invite", "Trial Moodle", "--allow-private")
    moodle.open("/mod/lti/toolconfigure.php")
    page.fill("#tool-url", invitation)
    page.get_by_role("button", name="Add LTI Advantage").click()
    ours = page.frame_locator("#external-registration-template-container iframe")
    ours.get_by_role("button", name="Connect").click()
    ours.get_by_role("button", name="Finish").click()
    card = page.locator(".tool-card", has=page.get_by_role("link", name="Activate"))
    moodle.ids["tool"] = card.get_attribute("data-type-id")
    card.get_by_role("link", name="Activate").click()
    expect(card).to_have_count(0)
    edit = f"action=update&id={moodle.ids['tool']}&sesskey={page.evaluate('M.cfg.sesskey')}"
    moodle.open(f"/mod/lti/typessettings.php?{edit}")
    page.select_option("#id_lti_coursevisible", label="Show in activity chooser and as a preconfigured tool")
    moodle.submit({})
    assert "It grants a token for sending grades." in stepmark.run("doctor")


def add_problem(moodle):
    page = moodle.page
    moodle.open(f"/course/modedit.php?add=lti&typeid={moodle.ids['tool']}&course={moodle.course}&section=0")
    page.get_by_role("button", name="Select content").click()
    page.frame_locator(".modal iframe").get_by_role("button", name=f"Add {ACTIVITY}").click()
    expect(page.locator("#id_name")).to_have_value(ACTIVITY)
    expect(page.locator(".modal.show")).to_have_count(0)
    moodle.submit({})
    moodle.ids[ACTIVITY] = moodle.id_in_address()
    return page.frame_locator("#contentframe")


def open_tab(ours, name):
    ours.get_by_role("link", name=name, exact=True).click()
    expect(ours.locator(".tabs [aria-current]")).to_have_text(name)


def give_mark(ours, score):
    ours.locator("[name=score]").fill(score)
    ours.get_by_role("button", name="Save").click()
    expect(ours.get_by_text("Saved.")).to_be_visible()


def test_a_teacher_adds_a_problem_by_deep_linking(moodle):
    moodle.sign_in("teacher")
    expect(add_problem(moodle).get_by_text("Nobody has submitted yet.")).to_be_visible()


def test_a_student_submits_with_cookies_blocked_and_the_grade_arrives(moodle):
    ours = launch(moodle, "student")
    keeps = "document.cookie = 'probe=1; SameSite=None; Secure', document.cookie.includes('probe')"
    assert not ours.locator("#answer-form").evaluate(f"() => ({keeps})")
    hand_in(ours, SIGN_SLIP, "Your grade is in the gradebook.")
    assert "attempt 1: 75 out of 100" in wait_for_grade(moodle, "student", ACTIVITY, 75)


def test_a_teachers_new_mark_replaces_the_grade(moodle, page):
    ours = launch(moodle, "teacher")
    expect(ours.locator("[data-load]")).to_contain_text("Trial Classmate")
    expect(ours.locator("[data-load]")).not_to_contain_text("Trial Student")
    open_tab(ours, "Students")
    ours.get_by_role("link", name="75", exact=True).click()
    give_mark(ours, "90")
    wait_for_grade(moodle, "student", ACTIVITY, 90)
    moodle.open(f"/grade/report/grader/index.php?id={moodle.course}")
    expect(page.locator("tr", has_text="Trial Student")).to_contain_text("90.00")


def test_an_override_in_the_gradebook_stands(moodle):
    moodle.sign_in("teacher")
    student = moodle.ids["student"]
    moodle.open(f"/grade/report/singleview/index.php?id={moodle.course}&item=user&itemid={student}")
    moodle.page.get_by_label("Edit mode").check()
    moodle.page.get_by_label(f"Override for {ACTIVITY}").check()
    moodle.page.get_by_label(f"Grade for {ACTIVITY}").fill("95")
    moodle.page.get_by_role("button", name="Save", exact=True).click()
    wait_for_grade(moodle, "student", ACTIVITY, 95)
    hand_in(launch(moodle, "student"), RIGHT, "Your teacher has set your grade in the gradebook.")
    assert moodle.gradebook("student", ACTIVITY)[0] == 95


def type_in(moodle, who, answer):
    page = moodle.page
    moodle.sign_in(who)
    moodle.open(f"/mod/assign/view.php?id={moodle.ids[ASSIGNMENT]}&action=editsubmission")
    page.frame_locator("#id_onlinetext_editor_ifr").locator("body").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.press("Delete")
    page.keyboard.type(answer)
    moodle.submit({})


def upload(moodle, who, name, content):
    page = moodle.page
    moodle.sign_in(who)
    moodle.open(f"/mod/assign/view.php?id={moodle.ids[ASSIGNMENT]}&action=editsubmission")
    page.locator(".fp-btn-add a").click()
    page.locator(".fp-repo", has_text="Upload a file").click()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("[name=repo_upload_file]").set_input_files(file)
    page.get_by_role("button", name="Upload this file").click()
    expect(page.locator(".filemanager .fp-content")).to_contain_text(name)
    moodle.submit({})


def test_text_typed_into_an_assignment_is_marked(moodle, stepmark, page):
    moodle.sign_in("admin")
    stepmark.run("moodle", "connect", 1, typed=moodle.token_for(moodle.ids["connector"], FUNCTIONS))
    moodle.sign_in("teacher")
    attempts = {"maxattempts": -1, "attemptreopenmethod": "manual"}
    moodle.ids[ASSIGNMENT] = moodle.add_assignment(ASSIGNMENT, **{"grade[modgrade_point]": 20}, **attempts)
    problem = stepmark.folder / "problem.yaml"
    problem.write_text(PROBLEM)
    stepmark.run("moodle", "link", page.url, problem)

    type_in(moodle, "student", SIGN_SLIP)
    assert "Line 2" in wait_for_grade(moodle, "student", ASSIGNMENT, 15)
    page.reload()
    expect(page.locator(".feedback")).to_contain_text("15.00")


def test_an_edited_answer_is_marked_again(moodle):
    type_in(moodle, "student", RIGHT)
    assert "version 2" in wait_for_grade(moodle, "student", ASSIGNMENT, 20)


def grade_by_hand(moodle, who, points, reopen=False):
    moodle.sign_in("teacher")
    moodle.open(f"/mod/assign/view.php?id={moodle.ids[ASSIGNMENT]}&action=grader&userid={moodle.ids[who]}")
    moodle.page.fill("#id_grade", str(points))
    if reopen:
        moodle.page.select_option("#id_addattempt", "1")
    moodle.page.get_by_role("button", name="Save changes").click()
    wait_for_grade(moodle, who, ASSIGNMENT, points)


def open_class(moodle):
    ours = launch(moodle, "teacher")
    ours.get_by_role("button", name=ASSIGNMENT).click()
    expect(ours.get_by_role("heading", name=ASSIGNMENT)).to_be_visible()
    return ours


def wait_for_text(ours, text):
    def shown():
        time.sleep(2)
        open_tab(ours, "History")
        open_tab(ours, "Students")
        return text in ours.locator("main").inner_text()

    eventually(shown, 120, text)


def test_a_grade_that_the_teacher_gave_in_moodle_stands(moodle):
    grade_by_hand(moodle, "student", 12)
    type_in(moodle, "student", SIGN_SLIP)
    wait_for_text(open_class(moodle), "Changed in the gradebook")
    assert moodle.gradebook("student", ASSIGNMENT)[0] == 12


def test_a_text_file_in_a_second_attempt_is_marked(moodle):
    grade_by_hand(moodle, "student", 11, reopen=True)
    type_in(moodle, "student", "")
    upload(moodle, "student", "working.txt", RIGHT.encode())
    wait_for_grade(moodle, "student", ASSIGNMENT, 20)


def test_a_pdf_is_put_to_the_teacher_and_gets_no_grade(moodle, page):
    upload(moodle, "classmate", "scan.pdf", b"%PDF-1.4\n\xff\xfe")
    eventually(lambda: page.reload() and "Comments (1)" in page.inner_text("body"), 120, "the comment")
    assert moodle.gradebook("classmate", ASSIGNMENT)[0] is None
    ours = open_class(moodle)
    expect(ours.get_by_text("Everyone has submitted.")).to_be_visible()
    open_tab(ours, "Review")
    ours.get_by_role("link", name="Start reviewing").click()
    expect(ours.get_by_role("link", name="scan.pdf")).to_be_visible()
    give_mark(ours, "50")
    wait_for_grade(moodle, "classmate", ASSIGNMENT, 10)


def test_an_assignment_with_a_rubric_is_refused(moodle, stepmark):
    module = moodle.add_assignment("With a rubric", advancedgradingmethod_submissions="rubric")
    address = f"{moodle.url}/mod/assign/view.php?id={module}"
    assert "rubric" in stepmark.run("moodle", "link", address, stepmark.folder / "problem.yaml", status=1)


def test_a_copied_course_keeps_the_problem_and_none_of_the_work(moodle):
    moodle.ids |= moodle.move_to_a_copy("student", STUDENT_ROLE)
    ours = launch(moodle, "student")
    expect(ours.get_by_role("heading", name=ACTIVITY)).to_be_visible()
    expect(ours.locator("#result")).to_be_empty()
    hand_in(ours, RIGHT, "Your grade is in the gradebook.")
    assert "attempt 1" in wait_for_grade(moodle, "student", ACTIVITY, 100)


def test_an_administrator_registers_by_hand(moodle, stepmark, page):
    name, launch_url = f"By hand {moodle.run}", f"{stepmark.url}/lti/launch"
    moodle.sign_in("admin")
    moodle.open("/mod/lti/toolconfigure.php")
    page.get_by_role("link", name="configure a tool manually").click()
    page.wait_for_url("**/typessettings.php*")
    moodle.settle()
    moodle.submit(
        {
            "lti_typename": name,
            "lti_ltiversion": "1.3.0",
            "lti_toolurl": launch_url,
            "lti_redirectionuris": launch_url,
            "lti_initiatelogin": f"{stepmark.url}/lti/login",
            "lti_publickeyset": f"{stepmark.url}/lti/jwks",
            "lti_coursevisible": 2,
            "lti_contentitem": True,
            "lti_toolurl_ContentItemSelectionRequest": launch_url,
            "ltiservice_gradesynchronization": 2,
            "ltiservice_memberships": 1,
            "lti_sendname": 1,
        }
    )
    card = page.locator(".tool-card", has_text=name)
    tool = moodle.ids["tool"] = card.get_attribute("data-type-id")
    known_as = ["--client-id", card.get_attribute("data-clientid"), "--deployment", tool]
    stepmark.run(
        "platform", "add", name, "--lms", "moodle", "--site", moodle.url, *known_as, "--allow-private"
    )
    assert f"{name}: It grants a token" in stepmark.run("doctor")
    expect(add_problem(moodle).get_by_text("Trial Student")).to_be_visible()
