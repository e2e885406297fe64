"""Registering an LMS, rotating keys, and the doctor's checks."""

from datetime import timedelta

import jwt
import pytest
import requests
from werkzeug import Response

from lti_gateway.admin.diagnosis import examine_keys, examine_platform
from lti_gateway.admin.invitations import invite
from lti_gateway.admin.platforms import usual_addresses
from lti_gateway.clock import now
from lti_gateway.lti.tool_configuration import TOOL_CONFIGURATION
from lti_gateway.lti.tool_keys import OVERLAP
from lti_gateway.storage.tables import Family, Invitation, Platform, SigningKey
from stepmark_cli.demo.lms.security import REGISTRATION, bearer_token
from tests.support.people import RIGHT, text_of


def register(url, campus, token=None):
    asked = {
        "openid_configuration": f"{campus.lms.url}/openid-configuration",
        "registration_token": token or bearer_token(campus.lms, [REGISTRATION]),
    }
    requests.get(url, asked)
    return requests.post(url, {"site": "https://lms.example.edu/login"}, params=asked)


@pytest.fixture
def invitation(stepmark):
    return invite(stepmark.database, stepmark.url, "North School", allow_private=True)


@pytest.mark.parametrize("family", ["canvas", "moodle"])
def test_one_address_installs_stepmark(stepmark, invitation, family):
    campus = stepmark.campus(family, connected=False)
    assert "North School is connected" in text_of(register(invitation, campus))
    (campus.platform,) = stepmark.all(Platform)
    assert (campus.platform.family, campus.platform.deployments) == (
        family,
        ["1"] if family == "moodle" else [],
    )
    assert "https://lms.example.edu" in campus.platform.sites
    assert "email" not in campus.lms.tool[TOOL_CONFIGURATION]["claims"]

    activity = stepmark.activity(campus)
    campus.person("student-1", activity).submit(RIGHT)
    stepmark.settle()
    assert campus.cell(activity).grade == 1


def test_an_invitation_works_once_but_survives_a_failure(stepmark, invitation):
    first, second = (stepmark.campus(connected=False) for _ in range(2))
    assert "answered HTTP 401" in text_of(register(invitation, first, token="stale"))
    assert register(invitation, first).ok
    assert "has been used or has expired" in text_of(register(invitation, second))
    assert second.requests == []


def test_an_old_or_made_up_invitation_is_refused(stepmark, invitation):
    campus = stepmark.campus(connected=False)
    assert not register(invitation + "x", campus).ok
    stepmark.set(Invitation, expires_at=now())
    assert not register(invitation, campus).ok
    assert campus.requests == []


def test_a_private_lms_needs_the_administrators_leave(stepmark):
    campus = stepmark.campus(connected=False)
    reply = register(invite(stepmark.database, stepmark.url, "North School", allow_private=False), campus)
    assert "--allow-private" in text_of(reply)
    assert campus.requests == []


def test_an_invited_lms_cannot_take_anothers_place(stepmark, canvas, invitation):
    impostor = stepmark.campus("canvas", connected=False, issuer=canvas.lms.issuer)
    assert "already registered" in text_of(register(invitation, impostor))
    assert [platform.jwks_url for platform in stepmark.all(Platform)] == [f"{canvas.lms.url}/jwks"]


def test_a_moodle_must_be_who_it_says_it_is(stepmark, invitation):
    campus = stepmark.campus("moodle", connected=False, issuer="https://elsewhere.invalid")
    assert "claims to be" in text_of(register(invitation, campus))


def test_two_schools_with_one_issuer_keep_their_own_users_and_tokens(stepmark, monkeypatch):
    schools = []
    for client_id in ("north", "south"):
        for module in ("setup", "lms.messages", "lms.pages", "lms.security"):
            monkeypatch.setattr(f"stepmark_cli.demo.{module}.CLIENT_ID", client_id)
        campus = stepmark.campus("canvas", issuer="https://canvas.instructure.com")
        activity = stepmark.activity(campus)
        campus.person("student-1", activity).submit(RIGHT)
        stepmark.settle()
        schools.append((campus.count("/token"), campus.cell(activity).comment[:19]))
    assert schools == [(1, "Stepmark, attempt 1")] * 2


@pytest.mark.parametrize(
    ("family", "site", "issuer", "token_url"),
    [
        (
            "canvas",
            "https://a.instructure.com/",
            "https://canvas.instructure.com",
            "https://sso.canvaslms.com/login",
        ),
        (
            "canvas",
            "https://a.beta.instructure.com",
            "https://canvas.beta.instructure.com",
            "https://sso.beta.canvas",
        ),
        (
            "canvas",
            "https://own.example.edu",
            "https://canvas.instructure.com",
            "https://own.example.edu/login",
        ),
        (
            "moodle",
            "https://example.edu/m/",
            "https://example.edu/m",
            "https://example.edu/m/mod/lti/token.php",
        ),
    ],
)
def test_a_manual_registration_needs_only_the_sites_address(family, site, issuer, token_url):
    addresses = usual_addresses(Family(family), site)
    assert addresses["issuer"] == issuer
    assert addresses["token_url"].startswith(token_url)


def test_the_canvas_configuration_points_at_working_addresses(stepmark):
    configuration = requests.get(f"{stepmark.url}/lti/canvas.json").json()
    assert requests.get(configuration["public_jwk_url"]).json()["keys"][0].keys() == {
        "kty",
        "kid",
        "n",
        "e",
        "alg",
        "use",
    }
    assert "names no issuer" in text_of(requests.get(configuration["oidc_initiation_url"]))


def test_a_new_key_is_published_before_it_signs_and_the_old_one_after(stepmark):
    keys = stepmark.gateway.tool_keys

    def state():
        return jwt.get_unverified_header(keys.sign({}))["kid"], [key["kid"] for key in keys.key_set()["keys"]]

    old, _ = state()
    keys.rotate()
    signing, (_, new) = state()
    assert signing == old
    stepmark.set(SigningKey, signs_from=now())
    assert state() == (new, [old, new])
    stepmark.set(SigningKey, signs_from=now() - OVERLAP - timedelta(seconds=1))
    assert state() == (new, [new])

    keys.rotate(at_once=True)
    signing, published = state()
    assert published == [signing] != [new]


def remedies(stepmark, campus):
    return " ".join(seen.remedy for seen in examine_platform(stepmark.database, campus.platform)).strip()


def test_the_doctor_finds_nothing_wrong_with_a_working_installation(stepmark, campus):
    assert remedies(stepmark, campus) == examine_keys(stepmark.gateway.tool_keys, stepmark.url).remedy == ""


def test_the_doctor_names_moodles_block_on_our_address(stepmark, moodle):
    moodle.answer_next("/token", Response("<html>", 404))
    assert "blocks private addresses" in remedies(stepmark, moodle)


def test_the_doctor_notices_a_wrong_clock(stepmark, canvas, monkeypatch):
    monkeypatch.setattr("lti_gateway.admin.diagnosis.now", lambda: now() + timedelta(minutes=2))
    assert "Run NTP" in remedies(stepmark, canvas)


def test_the_addresses_that_outlast_a_sign_in_stay_as_they_are(stepmark):
    """An LMS, or somebody's bookmark, holds each of these."""
    rules = {rule.rule for rule in stepmark.app.url_map.iter_rules()}
    assert {rule.partition("<")[0] for rule in rules} == {
        *("/", "/privacy", "/static/", "/s/", "/p/"),
        *(
            f"/lti/{name}"
            for name in ("login", "launch", "jwks", "cookie", "canvas.json", "register/", "notices/")
        ),
    }


def test_an_invitation_says_that_it_is_in_english(stepmark):
    address = invite(stepmark.database, stepmark.url, "A school", allow_private=True)
    page = stepmark.app.test_client().get(address, headers={"Accept-Language": "de"})
    assert '<html lang="en">' in page.text
