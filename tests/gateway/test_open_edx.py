"""Launch, Deep Linking and tokens against a platform that we did not write: Open edX's own LTI library."""

from contextlib import closing
from urllib.parse import parse_qsl, urlsplit

import django
import pytest
from django.conf import settings
from flask import Flask, request

from lti_gateway.admin.platforms import add_platform
from lti_gateway.lti.claims import RESULT_SCOPE, SCORE_SCOPE
from lti_gateway.lti.paths import JWKS_PATH, LOGIN_PATH
from lti_gateway.storage.tables import Family, Platform
from tests.support.people import PROBLEM, SIGN_SLIP, Page, Person, text_of
from tests.support.processes import free_port
from tests.support.school import key_named, serving


class OpenEdx:
    """The library makes and checks every message. Only the web server around it is ours."""

    def __init__(self, stepmark):
        if not settings.configured:
            settings.configure(PLATFORM_NAME="Open edX", SECRET_KEY="tests")
            django.setup()
        self.stepmark, port = stepmark, free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.scores = []
        app = Flask(__name__)
        app.add_url_rule("/jwks", "jwks", lambda: self.consumer().get_public_keyset())
        app.post("/token", endpoint="token")(lambda: self.consumer().access_token(request.form))
        app.get("/lineitem/results", endpoint="results")(list)
        app.post("/lineitem/scores")(self._take_score)
        stepmark.enter_context(serving(app, port))
        described = Platform(
            name="Open edX",
            family=Family.OTHER,
            issuer=self.url,
            client_id="stepmark",
            deployments=["1"],
            sites=[],
            allow_private=True,
            **{f"{name}_url": f"{self.url}/{name}" for name in ("auth", "token", "jwks")},
        )
        self.platform = add_platform(stepmark.database, described, replace=False)

    def consumer(self):
        from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer

        launch_url = self.stepmark.gateway.launch_url
        consumer = LtiAdvantageConsumer(
            iss=self.url,
            lti_oidc_url=self.stepmark.url + LOGIN_PATH,
            lti_launch_url=launch_url,
            client_id="stepmark",
            deployment_id="1",
            rsa_key=key_named("open edx"),
            rsa_key_id="key-1",
            redirect_uris=[launch_url],
            tool_keyset_url=self.stepmark.url + JWKS_PATH,
        )
        consumer.enable_deep_linking(launch_url, f"{self.url}/added")
        consumer.enable_ags(f"{self.url}/lineitems", f"{self.url}/lineitem")
        return consumer

    def launch(self, role, item=None):
        """With no `item`, a Deep Linking request. Returns the person, and the page that they land on."""
        from lti_consumer.data import Lti1p3LaunchData

        consumer, person = self.consumer(), Person(role, self.url)
        consumer.set_user_data(role, role, full_name=f"A {role}")
        consumer.set_context_claim("course-v1:maths")
        consumer.set_resource_link_claim("block-1")
        if item:
            consumer.set_dl_content_launch_parameters(item["url"], item["custom"])
        kind = "LtiResourceLinkRequest" if item else "LtiDeepLinkingRequest"
        login = consumer.prepare_preflight_url(
            Lti1p3LaunchData(role, role, "1", "block-1", message_type=kind)
        )
        asked = dict(parse_qsl(urlsplit(person.http.get(login, allow_redirects=False).next.url).query))
        form = Page(person.http.get(self.stepmark.url))
        form.action, form.fields = asked["redirect_uri"], consumer.generate_launch_request(asked)
        return person, person.deliver(form)

    def add_problem(self, role="staff"):
        teacher, _ = self.launch(role)
        reply = Page(teacher.post("/choose", {"source": PROBLEM}))
        assert reply.action == f"{self.url}/added"
        [item] = self.consumer().check_and_decode_deep_linking_token(reply.fields["JWT"])
        return item

    def _take_score(self):
        if not self.consumer().check_token(request.authorization.token, [SCORE_SCOPE]):
            return "", 401
        self.scores.append(request.get_json())
        return ""


@pytest.fixture
def open_edx(stepmark):
    return OpenEdx(stepmark)


@pytest.mark.parametrize("role", ["staff", "instructor"])
def test_the_course_team_can_add_a_problem(open_edx, role):
    item = open_edx.add_problem(role)
    assert (item["title"], item["lineItem"]["scoreMaximum"]) == ("A linear equation", 100)


def test_a_learner_cannot_add_a_problem(open_edx):
    assert "Only a teacher" in text_of(open_edx.launch("student")[1])


def test_it_grants_the_scopes_that_we_ask_for(stepmark, open_edx):
    with closing(stepmark.gateway.connect(open_edx.platform)) as connector:
        token = connector.access_token([SCORE_SCOPE, RESULT_SCOPE])
    assert all(open_edx.consumer().check_token(token, [scope]) for scope in (SCORE_SCOPE, RESULT_SCOPE))


def test_a_learners_work_is_marked_and_sent_on_its_token(stepmark, open_edx):
    student, page = open_edx.launch("student", open_edx.add_problem())
    assert "A linear equation" in text_of(page)
    student.submit(SIGN_SLIP)
    stepmark.settle()
    assert [(score["userId"], score["scoreGiven"]) for score in open_edx.scores] == [("student", 75)]
