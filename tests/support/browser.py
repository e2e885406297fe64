"""Chromium, with as much blocked as a strict browser blocks."""

import json
from contextlib import contextmanager

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tests.support import programs

# Generous, since nothing here measures speed and the machine may be busy.
_WAIT_MILLISECONDS = 60_000
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


@contextmanager
def chromium(profile, block_site_data_of=None, **options):
    """A tab with third-party cookies blocked, and for one site perhaps all cookies and storage in frames."""
    blocked = {f"{block_site_data_of},{lms}": {"setting": 2} for lms in ["127.0.0.1"] if block_site_data_of}
    preferences = {
        "profile": {"cookie_controls_mode": 1, "content_settings": {"exceptions": {"cookies": blocked}}}
    }
    (profile / "Default").mkdir(parents=True)
    (profile / "Default" / "Preferences").write_text(json.dumps(preferences))
    with sync_playwright() as playwright:
        executable = programs.or_skip(programs.chromium, playwright)
        options = {"viewport": {"width": 1040, "height": 800}} | options
        with playwright.chromium.launch_persistent_context(
            profile, executable_path=executable, **options
        ) as context:
            context.set_default_timeout(_WAIT_MILLISECONDS)
            expect.set_options(timeout=_WAIT_MILLISECONDS)
            errors = []
            context.on("weberror", lambda error: errors.append(error.error))
            context.on(
                "console", lambda said: "Content Security Policy" in said.text and errors.append(said.text)
            )
            yield context.pages[0]
            assert errors == []


def tool(page):
    return page.frame_locator("iframe[name=tool]")


def type_lines(page, text, first="Line 1"):
    tool(page).get_by_label(first, exact=True).click()
    for number, line in enumerate(text.split("\n")):
        if number:
            page.keyboard.press("Enter")
        page.keyboard.type(line)


def assert_accessible(page):
    frame = page.frame("tool") or page.main_frame
    frame.evaluate(AXE_SCRIPT)
    found = frame.evaluate("tags => axe.run({ runOnly: tags })", _WCAG)["violations"]
    assert [(one["id"], one["nodes"][0]["html"]) for one in found] == []
