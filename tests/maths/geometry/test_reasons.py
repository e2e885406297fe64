from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from stepmark.maths.geometry import reasons
from stepmark.maths.geometry.reasons import read_reason
from stepmark.maths.geometry.theorems import theorems

WORDINGS = yaml.safe_load(Path(__file__).with_name("reasons.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("theorem", WORDINGS)
def test_a_theorem_is_recognised_however_it_is_worded(theorem):
    assert [text for text in WORDINGS[theorem] if theorem not in read_reason(text).cited] == []


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("Alternate Interior Angles Theorem", "parallel_by_alternate"),
        ("Converse of the Corresponding Angles Postulate", "corresponding_angles"),
        ("base angles of an isosceles triangle are equal", "sides_opposite_equal_angles"),
        ("equal angles face equal sides", "base_angles"),
        ("alternate segment theorem", "alternate_angles"),
        ("opposite sides of a parallelogram are equal", "parallelogram"),
        ("corresponding parts of congruent triangles", "corresponding_angles"),
        ("SAS similarity", "sas"),
        ("angle sum of a triangle", "adding_angles"),
        ("Pythagoras", "pythagoras_converse"),
        ("vertically opposite angles", "parallelogram_angles"),
    ],
)
def test_a_name_is_not_taken_for_its_neighbour(text, other):
    reason = read_reason(text)
    assert reason.is_certain
    assert other not in reason.cited


@pytest.mark.parametrize(
    "text", ["Miller's rule", "it looks like it", "Ptolemy for parallel chords of a banana"]
)
def test_strange_words_are_never_certain(text):
    assert not read_reason(text).is_certain


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("from 2 and 4", (2, 4)),
        ("(1), (3)", (1, 3)),
        ("SAS, steps 1, 2, 5", (1, 2, 5)),
        ("angles add to 180", ()),
    ],
)
def test_references_to_rows_are_set_apart(text, rows):
    assert read_reason(text).rows == rows


def test_a_title_may_have_a_possessive(monkeypatch):
    added = replace(theorems()["pythagoras"], key="stewart", names={"en": ("Stewart's theorem",)})
    monkeypatch.setattr(reasons, "theorems", lambda: {"stewart": added})
    monkeypatch.setattr(reasons, "_vocabulary", reasons._Vocabulary)
    assert read_reason.__wrapped__("by Stewart's theorem").cited == {"stewart"}
