"""A problem's keys, written back as YAML."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lti_gateway.assignments.writing import rewritten
from stepmark.problems.files import ProblemFile
from stepmark_cli.examples import example_problems

AWKWARD = ["\n", "\t", " ", "null", "~", "...", "---", "∠", "\\frac", "a", "0", "😀", *"#:-?,[]{}'\"|>&*!%@"]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)
VALUES = st.recursive(
    TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3)
)


def keys_of(source):
    return ProblemFile.parse(source, "problem").document


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(["question", "tests", "other"]), VALUES))
def test_whatever_is_written_is_read_back(changes):
    source = "type: program\nquestion: Why?\ntitle: Mine\n"
    assert keys_of(rewritten(source, keys_of(source) | changes)) == keys_of(source) | changes


def test_every_example_survives_being_written_from_its_keys():
    for source in example_problems().values():
        assert keys_of(rewritten("", keys_of(source))) == keys_of(source)
        assert rewritten(source, keys_of(source)) == source


def test_only_the_changed_keys_are_written_again():
    source = "# From the 2019 paper\ntype: algebra\ntitle: Old\n# Hard!\nstart:   'x = 1'  # sic\nlog: e\n"
    changes = {"title": "New", "log": None, "criteria": [{"points": Fraction(3, 2), "follow_through": True}]}
    assert rewritten(source, keys_of(source) | changes) == (
        "# From the 2019 paper\ntype: algebra\ntitle: New\n# Hard!\nstart:   'x = 1'  # sic\n"
        "criteria: [{points: 1.5, follow_through: true}]\n"
    )


@pytest.mark.parametrize("source", ['{"title": "Old", "start": "Old"}', "title: &same Old\nstart: *same"])
def test_a_file_that_cannot_be_patched_is_written_afresh(source):
    assert rewritten(source, keys_of(source) | {"title": "New"}) == "title: New\nstart: Old\n"


def test_values_that_would_look_like_slips_are_quoted():
    keys = {"hints": ["Expand it", "then collect"], "answer": ["(2", "3"], "stdout": "“Hi”"}
    assert keys_of(rewritten("type: program\n", keys)) == keys
