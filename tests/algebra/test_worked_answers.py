"""Whole answers with the marks they should get, from the YAML files in `answers/` (model-labelled).

Each problem lists answers as `[expectation, line, line…]`. The expectation is a score followed by the
findings or misconceptions behind it, or else the verdict of each line.
"""

from pathlib import Path

import pytest
import yaml

from stepmark.wording import LANGUAGES, say
from tests.algebra.marking import mark, problem


def worked_answers():
    for path in sorted(Path(__file__).with_name("answers").glob("*.yaml")):
        for entry in yaml.load(path.read_bytes(), yaml.BaseLoader):
            for expectation, *lines in entry.pop("answers"):
                yield pytest.param(entry, expectation.split(), lines, id=f"{entry['start']} -> {lines[-1]}")


@pytest.mark.parametrize(("keys", "expected", "lines"), list(worked_answers()))
def test_an_answer_gets_the_marks_it_should(keys, expected, lines):
    marked = mark(problem(**keys), *lines)
    findings = marked.check.findings
    if expected[0].isdigit():
        assert (marked.marks.score, marked.marks.needs_review) == (int(expected[0]), False)
        assert set(expected[1:]) <= {word for f in findings for word in (f.kind, f.cause, *f.facts)}
        assert expected != ["100"] or "invalid" not in marked.verdicts
    else:
        assert marked.verdicts == expected
    for language in LANGUAGES:
        assert all(say(*finding.explanation, language=language) for finding in findings)
