import pytest

from stepmark.runtime.settings import Settings


@pytest.fixture
def settings_for(request, tmp_path):
    """Settings with a fresh store on the named server, or with none for `embedded`."""

    def settings(backend):
        chosen = {} if backend == "embedded" else request.getfixturevalue(backend).fresh_settings()
        return Settings(data_dir=tmp_path, **chosen)

    return settings
