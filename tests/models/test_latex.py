import json

import pytest

from stepmark.runtime.models.latex import with_backslashes


@pytest.mark.parametrize(
    "written", [r"\frac{1}{2} \times \beta", r"x\to0 \tan \theta", r"\rho \tbinom{n}{2} \tag{1}"]
)
def test_a_command_whose_backslash_was_not_doubled_comes_back(written):
    assert with_backslashes(json.loads(f'"{written}"')) == written


def test_real_tabs_and_line_ends_stay():
    text = "a)\tx = 2\r\nAB = CD\topposite sides\tand so on"
    assert with_backslashes(text) == text
