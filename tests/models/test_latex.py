import json

import pytest

from stepmark.runtime.models.latex import with_backslashes


@pytest.mark.parametrize("written", [r"\frac{1}{2} \times \beta", r"x \to \tan \theta", r"\rho \tfrac12"])
def test_a_command_whose_backslash_was_not_doubled_comes_back(written):
    assert with_backslashes(json.loads(f'"{written}"')) == written


def test_real_tabs_and_line_ends_stay():
    assert with_backslashes("a)\tx = 2\r\nu = 3") == "a)\tx = 2\r\nu = 3"
