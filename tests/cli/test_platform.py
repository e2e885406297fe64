"""`stepmark platform`, `keys` and `doctor`."""

import os

from tests.support.processes import free_port

ADD = ["platform", "add", "North", "--lms", "moodle", "--client-id", "abc", "--site"]


def test_a_platform_is_added_listed_given_a_site_and_removed(stepmark):
    assert stepmark(*ADD, "https://moodle.example.edu").returncode == 0
    assert stepmark("platform", "add-site", "1", "https://learn.example.edu/").returncode == 0
    listed = stepmark("platform", "list").stdout
    assert "issuer https://moodle.example.edu, client id abc" in listed
    assert "sites https://learn.example.edu, https://moodle.example.edu;" in listed
    assert stepmark("platform", "remove", "1").returncode == 0
    assert "There is no platform 1" in stepmark("platform", "remove", "1").stderr


def test_an_lms_without_https_needs_the_flag(stepmark):
    ran = stepmark(*ADD, "http://moodle.example.edu")
    assert (ran.returncode, "--allow-private" in ran.stderr) == (1, True)


def test_an_invitation_is_at_the_public_address(stepmark):
    environment = os.environ | {"STEPMARK_PUBLIC_URL": "https://Stepmark.example.edu:443/"}
    address = stepmark("platform", "invite", "North", env=environment).stdout
    assert address.startswith("https://stepmark.example.edu/lti/register/")


def test_rotating_needs_an_installation_and_says_when_the_new_key_signs(stepmark):
    assert "There is no installation" in stepmark("keys", "rotate", "--now").stderr
    stepmark("migrate")
    assert "signs from" in stepmark("keys", "rotate").stdout


def test_the_doctor_says_what_to_do_about_each_failure(stepmark):
    services = ("TRANSCRIPTION", "PROOF_CHECK", "RUBRIC_SCORING", "FEEDBACK")
    settings = {f"STEPMARK_{name}_ADDRESS": f"127.0.0.1:{free_port()}" for name in services}
    settings |= {"STEPMARK_PORT": str(free_port()), "STEPMARK_KAFKA_SERVER": "misspelt"}
    ran = stepmark("doctor", env=os.environ | settings)
    assert ran.returncode == 1
    for words in (
        "✓ database",
        "KAFKA_SERVER is not a setting",
        "Start `stepmark serve feedback`",
        "Start `stepmark serve relay`",
        "Start `stepmark serve recorder`",
        "carries no mark",
        "platform invite",
    ):
        assert words in ran.stdout
