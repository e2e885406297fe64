"""Where the gateway may call. These tests send nothing, or only to listeners of their own on loopback."""

import socket

import pytest
import requests
from werkzeug import Request, Response

from lti_gateway.lti import outbound
from lti_gateway.lti.outbound import AddressRefusedError, AddressRules, PlatformSession, origin
from tests.support.processes import free_port
from tests.support.school import serving

LMS = "https://lms.example.edu"


def resolving_to(monkeypatch, address):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments: [(0, 0, 0, "", (address, 0))])


@pytest.mark.parametrize(
    "address", ["127.0.0.1", "10.0.0.1", "192.168.0.1", "100.64.0.1", "fe80::1", "::ffff:10.0.0.1"]
)
def test_a_name_that_leads_to_a_private_address_is_refused(monkeypatch, address):
    resolving_to(monkeypatch, address)
    with pytest.raises(AddressRefusedError, match="private address"):
        AddressRules([LMS], allow_private=False).check(f"{LMS}/scores")


@pytest.mark.parametrize(
    "url",
    [
        "http://lms.example.edu/",
        "https://lms.example.edu:8443/",
        "https://lms.example.edu.other.example/",
        "https://lms.example.edu@other.example/",
        "https://other.example\\@lms.example.edu/",
        "file:///marks",
    ],
)
def test_only_the_platforms_own_sites_are_called(url):
    with pytest.raises(AddressRefusedError, match="not one of this platform's sites"):
        AddressRules([LMS], allow_private=True).check(url)


def test_the_usual_port_and_capitals_make_no_other_site():
    assert origin("https://LMS.example.edu:443/a?b") == LMS


def test_a_name_that_changes_its_address_after_the_check_is_sent_nothing(monkeypatch):
    monkeypatch.setattr(AddressRules, "check", lambda *arguments: None)
    with socket.create_server(("127.0.0.1", 0)) as listener, PlatformSession(AddressRules([], False)) as http:
        http.trust_env = False
        with pytest.raises(AddressRefusedError):
            http.get(f"https://127.0.0.1:{listener.getsockname()[1]}/")
        with listener.accept()[0] as caller:
            assert caller.recv(1) == b""


@pytest.fixture
def lms():
    """A site that redirects to a file host, which reports the token that it was given."""
    site, host = free_port(), free_port()
    echo = Request.application(lambda request: Response(request.headers.get("Authorization", "no token")))
    moved = Response(status=307, headers={"Location": f"http://127.0.0.1:{host}/file"})
    url = f"http://127.0.0.1:{site}"
    with serving(moved, site), serving(echo, host), PlatformSession(AddressRules([url], True)) as http:
        yield http, url


def test_a_call_follows_no_redirect(lms):
    http, url = lms
    assert http.post(url, {"client_assertion": "secret"}).status_code == 307


def test_a_download_follows_a_redirect_without_its_token(lms):
    http, url = lms
    assert http.download(url, headers={"Authorization": "Bearer secret"}).text == "no token"


def test_an_endless_reply_is_cut_off(lms, monkeypatch):
    http, url = lms
    monkeypatch.setattr(outbound, "MAX_REPLY_BYTES", 4)
    with pytest.raises(requests.RequestException, match="over 4 bytes"):
        http.download(url)
