import pytest

from tests.support.browser import chromium


@pytest.fixture
def page(tmp_path):
    with chromium(tmp_path / "profile") as page:
        yield page
