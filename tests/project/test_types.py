"""Names each piece that a new type of problem still lacks. docs/contributing.md has the path."""

from importlib import import_module
from pathlib import Path

import pytest

from lti_gateway.teacher.authoring.forms import BLANKS, FORMS, FRESH_PARTS
from stepmark.problems.multipart import ITEM_TYPES
from stepmark.problems.types import PROBLEM_TYPES
from stepmark.wording.catalogue import entries

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("kind", [kind for kind in PROBLEM_TYPES if kind != "parts"])
def test_a_type_has_a_checker_and_a_scorer(kind):
    assert {"check", "preview", "validate", "hint"} <= set(dir(import_module(f"services.proof_check.{kind}")))
    assert callable(import_module(f"services.rubric_scoring.{kind}").score)


@pytest.mark.parametrize("kind", PROBLEM_TYPES)
def test_a_type_has_a_form_its_words_and_an_example(kind):
    blanks = [name for name, source in BLANKS.items() if source.startswith(f"type: {kind}\n")]
    keys = [("authoring", f"{word}_{blank}") for blank in blanks for word in ("type", "about")]
    keys += [("work", f"{word}_{kind}") for word in ("your", "how") if kind != "parts"]
    keys += [("authoring_scripts", f"type_{kind}")] * (kind in ITEM_TYPES)
    pieces = {
        "an entry in FORMS": kind in FORMS,
        "an entry in BLANKS": blanks,
        "an entry in FRESH_PARTS": kind in FRESH_PARTS or kind not in ITEM_TYPES,
        f"a file in examples/{kind}/": any((EXAMPLES / kind).glob("*.yaml")),
        **{f"{entry} in {catalogue}.yaml": entry in entries("en", catalogue) for catalogue, entry in keys},
    }
    assert [piece for piece, is_there in pieces.items() if not is_there] == []
