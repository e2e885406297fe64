"""Every kind of launch that must be refused gets a plain page that says why."""

import time
from datetime import timedelta

import jwt
import pytest
from werkzeug import Response

from lti_gateway.admin.platforms import remove_platform
from lti_gateway.clock import now
from lti_gateway.lti import platform_keys
from lti_gateway.lti.claims import DEEP_LINKING, LTI, MEMBERSHIP, course_role
from lti_gateway.lti.tool_keys import public_jwk, sign_with
from lti_gateway.storage.tables import Login, Platform, Role, SignIn
from stepmark_cli.demo.lms.records import CLIENT_ID
from tests.support.people import Page, text_of
from tests.support.school import key_named

INSTITUTION = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"
ABSENT = object()


@pytest.fixture
def path(stepmark, canvas):
    return f"activities/{stepmark.activity(canvas)}"


@pytest.fixture
def student(canvas):
    return canvas.person("student-1")


def claims_of(launch):
    return jwt.decode(launch.fields["id_token"], options={"verify_signature": False})


def resigned(launch, changes, key="canvas"):
    claims = {name: value for name, value in (claims_of(launch) | changes).items() if value is not ABSENT}
    launch.fields["id_token"] = sign_with(key_named(key), claims)
    return launch


def assert_refused(stepmark, reply, words):
    assert reply.status_code in (400, 403)
    assert words in text_of(reply)
    assert stepmark.all(SignIn) == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"exp": 1_000_000_000}, "has expired"),
        ({"iat": 4_000_000_000}, "dated in the future"),
        ({"exp": ABSENT}, '"exp"'),
        ({"iat": ABSENT}, '"iat"'),
        ({"aud": "another-tool"}, "addressed to another tool"),
        ({"aud": [CLIENT_ID, "another-tool"]}, "addressed to another tool"),
        ({"azp": "another-tool"}, "addressed to another tool"),
        ({"iss": "https://elsewhere.invalid"}, "another LMS"),
        ({LTI + "target_link_uri": "https://elsewhere.invalid/launch"}, "addressed to another tool"),
        ({"nonce": "from-another-login"}, "already been used"),
        ({"nonce": ABSENT}, "already been used"),
        ({"sub": ABSENT}, "sub: Field required"),
        ({"sub": "x" * 256}, "at most 255"),
        ({LTI + "version": "1.1"}, "expected 1.3.0"),
        ({LTI + "version": ABSENT}, "expected 1.3.0"),
        ({LTI + "message_type": ABSENT}, "message_type"),
        ({LTI + "message_type": "DataPrivacyLaunchRequest"}, "does not answer"),
        ({LTI + "message_type": "LtiDeepLinkingRequest"}, "Missing Deep Linking Settings"),
        ({LTI + "deployment_id": ABSENT}, "deployment_id"),
        ({LTI + "resource_link": ABSENT}, "Missing Resource Link"),
        ({LTI + "resource_link": None}, "Missing Resource Link"),
        ({LTI + "resource_link": "a string"}, "resource_link"),
        ({LTI + "roles": ABSENT}, "roles"),
        ({LTI + "roles": "Instructor"}, "roles"),
        ({LTI + "roles": []}, "Only the students and teachers"),
        ({LTI + "roles": [f"{MEMBERSHIP}#Mentor"]}, "Only the students and teachers"),
        ({LTI + "context": ABSENT}, "only inside a course"),
        ({LTI + "custom": {}}, "has no problem"),
        ({LTI + "custom": {"stepmark_problem": "unknown"}}, "has no problem"),
    ],
)
def test_a_signed_launch_with_a_faulty_claim(stepmark, student, path, changes, words):
    assert_refused(stepmark, student.deliver(resigned(student.signed_launch(path), changes)), words)


@pytest.mark.parametrize(
    ("algorithm", "key"),
    [("none", None), ("HS256", "a secret that anyone could guess!"), ("RS256", "stranger")],
)
def test_a_launch_that_the_lms_did_not_sign(stepmark, student, path, algorithm, key):
    launch = student.signed_launch(path)
    headers = {"kid": public_jwk(key_named("canvas"))["kid"]}
    key = key_named(key) if algorithm == "RS256" else key
    launch.fields["id_token"] = jwt.encode(claims_of(launch), key, algorithm, headers)
    assert_refused(stepmark, student.deliver(launch), "not signed by the LMS")


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("id_token", "", "not signed"),
        ("id_token", "not.a.token", "not a valid LTI 1.3 message"),
        ("state", "", "did not begin here"),
        ("state", "nul\0", "did not begin here"),
    ],
)
def test_a_damaged_form(stepmark, student, path, field, value, words):
    launch = student.signed_launch(path)
    launch.fields[field] = value
    assert_refused(stepmark, student.deliver(launch), words)


def test_a_launch_works_only_once(stepmark, student, path):
    launch = student.signed_launch(path)
    assert student.deliver(launch).ok
    assert "already been used" in text_of(student.deliver(launch))
    assert len(stepmark.all(SignIn)) == 1


def test_a_login_left_too_long(stepmark, student, path):
    launch = student.signed_launch(path)
    stepmark.set(Login, expires_at=now() - timedelta(seconds=1))
    assert_refused(stepmark, student.deliver(launch), "has expired")


def test_a_launch_carried_to_another_browser(stepmark, canvas, student, path):
    victim = canvas.person("student-2")
    second_try = Page(victim.deliver(student.signed_launch(path)))
    reply = victim.http.post(stepmark.gateway.launch_url, second_try.fields, headers={"Origin": stepmark.url})
    assert_refused(stepmark, reply, "began in another browser")


@pytest.mark.parametrize(("from_our_page", "admitted"), [(True, True), (False, False)])
def test_with_no_cookie_only_our_own_page_may_show_the_secret(
    stepmark, student, path, from_our_page, admitted
):
    # Met by another tool: https://github.com/dmitry-viskov/pylti1.3/issues/123
    # Met by another tool: https://github.com/Cvmcosta/ltijs/issues/180
    launch = student.signed_launch(path)
    secret = next(iter(student.http.cookies)).value
    student.http.cookies.clear()
    origin = stepmark.url if from_our_page else "https://elsewhere.invalid"
    reply = student.http.post(launch.action, launch.fields | {"secret": secret}, headers={"Origin": origin})
    assert reply.ok is admitted


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("iss", "https://elsewhere.invalid", "not registered"),
        ("client_id", "another-tool", "not registered"),
        ("iss", "", "names no issuer"),
        ("login_hint", "", "login hint"),
    ],
)
def test_a_faulty_login(stepmark, student, path, field, value, words):
    login = student.login_form(path)
    assert_refused(stepmark, student.http.post(login.action, login.fields | {field: value}), words)


def test_an_unlisted_deployment(stepmark, student, path):
    stepmark.set(Platform, deployments=["7"])
    assert_refused(stepmark, student.deliver(student.signed_launch(path)), "Deployment 1")


def test_a_removed_platform_loses_its_launches_and_sign_ins(stepmark, canvas, student, path):
    student.deliver(student.signed_launch(path))
    begun = student.signed_launch(path)
    remove_platform(stepmark.database, canvas.platform.id)
    assert student.get("/work").status_code == 401
    assert "not registered" in text_of(student.deliver(begun))


def test_a_student_may_not_add_a_problem(stepmark, student, path):
    assert_refused(stepmark, student.deliver(student.signed_launch(path, course="maths")), "Only a teacher")


def test_a_deep_link_must_return_to_a_web_address(stepmark, canvas):
    teacher = canvas.person("teacher")
    launch = teacher.signed_launch("add")
    name = DEEP_LINKING + "deep_linking_settings"
    settings = claims_of(launch)[name] | {"deep_link_return_url": "javascript:alert(1)"}
    assert_refused(stepmark, teacher.deliver(resigned(launch, {name: settings})), "not a web address")


@pytest.mark.parametrize("seconds", [2, 45, -100])
def test_clocks_may_differ_by_a_minute(student, path, seconds):
    # Met by another tool: https://github.com/dmitry-viskov/pylti1.3/issues/146
    issued = int(time.time()) + seconds
    assert student.deliver(resigned(student.signed_launch(path), {"iat": issued, "exp": issued + 60})).ok


def test_several_audiences_are_accepted_when_we_are_the_authorised_party(student, path):
    changes = {"aud": ["another-tool", CLIENT_ID], "azp": CLIENT_ID}
    assert student.deliver(resigned(student.signed_launch(path), changes)).ok


def test_the_lms_keys_are_fetched_once_and_again_only_for_a_new_key(canvas, student, path, monkeypatch):
    for _ in range(3):
        assert student.deliver(student.signed_launch(path)).ok
        assert not student.deliver(resigned(student.signed_launch(path), {}, key="stranger")).ok
    assert canvas.count("/jwks") == 1

    monkeypatch.setattr(platform_keys, "_REFETCH_SECONDS", 0)
    canvas.lms.__dict__["private_pem"] = key_named("stranger")
    assert student.deliver(student.signed_launch(path)).ok


def test_known_keys_serve_while_the_lms_cannot_give_them(canvas, student, path, monkeypatch):
    assert student.deliver(student.signed_launch(path)).ok
    monkeypatch.setattr(platform_keys, "_FRESH_SECONDS", 0)
    canvas.answer_next("/jwks", Response('{"error": "busy"}'))
    assert student.deliver(student.signed_launch(path)).ok
    assert canvas.count("/jwks") == 2


def test_unfetchable_keys_are_named_as_the_cause(canvas, student, path):
    canvas.answer_next("/jwks", Response(status=500))
    reply = student.deliver(student.signed_launch(path))
    assert "keys could not be fetched" in text_of(reply)


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        ([f"{MEMBERSHIP}#Instructor", f"{INSTITUTION}#Student"], Role.TEACHER),
        (
            [f"{MEMBERSHIP}#Learner", f"{INSTITUTION}#Instructor", f"{INSTITUTION}#Administrator"],
            Role.STUDENT,
        ),
        ([f"{MEMBERSHIP}/Instructor#TeachingAssistant"], Role.TEACHER),
        ([f"{MEMBERSHIP}#ContentDeveloper"], Role.TEACHER),
        ([f"{MEMBERSHIP}/Learner#Instructor"], Role.STUDENT),
        (
            [f"{MEMBERSHIP}#Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"],
            Role.STUDENT,
        ),
        (["Learner"], Role.STUDENT),
        ([f"{INSTITUTION}#Instructor"], None),
    ],
)
def test_only_roles_in_the_course_count(roles, expected):
    assert course_role(roles) is expected
