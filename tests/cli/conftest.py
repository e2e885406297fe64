import subprocess

import pytest

from tests.support.commands import STEPMARK
from tests.support.people import PROBLEM


@pytest.fixture
def stepmark(tmp_path):
    """Runs the command in a folder that holds `problem.yaml` and the files given."""

    def run(*arguments, files=None, **options):
        for name, content in {"problem.yaml": PROBLEM, **(files or {})}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        ran = subprocess.run([STEPMARK, *arguments], cwd=tmp_path, capture_output=True, text=True, **options)
        assert "Traceback" not in ran.stderr
        return ran

    return run
