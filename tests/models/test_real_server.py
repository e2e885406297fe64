"""The client and the workflows against a real server. Any model will do: nothing here judges its marks."""

import os

import pytest
from pydantic import BaseModel

from services.rubric_scoring.proof import derive_rubric
from stepmark.runtime.models import ModelDownError, Prompt, TooLongError
from stepmark.runtime.resources import Resources
from stepmark.runtime.settings import Settings
from tests.refgrader.marking import ODD_SQUARE, problem


class Truth(BaseModel):
    is_true: bool


@pytest.fixture
def resources(tmp_path):
    def make(**changes):
        named = {name: os.environ.get(f"MODEL_SERVER_{name}") for name in ("URL", "MODEL", "KEY")}
        settings = {"model_url": named["URL"], "model": named["MODEL"], "model_key": named["KEY"]}
        return Resources(Settings(data_dir=tmp_path, model_timeout_seconds=280, **settings | changes))

    return make


@pytest.fixture
def prompt(tmp_path):
    (tmp_path / "truth.md").write_text("Say whether the claim is true.")
    return Prompt(tmp_path / "truth.md")


def test_the_reply_fits_the_schema(resources, prompt):
    assert isinstance(resources().model.ask(prompt, Truth, {"claim": "2 + 2 = 4"}), Truth)


def test_an_unknown_model_is_named_as_the_cause(resources, prompt):
    with pytest.raises(ModelDownError, match="does not know this model"):
        resources(model="no-such-model").model.ask(prompt, Truth, {"claim": "2 + 2 = 4"})


def test_a_prompt_beyond_the_servers_context_is_refused_even_if_the_setting_is_wrong(resources, prompt):
    words = int(os.environ.get("MODEL_SERVER_CONTEXT", "4096")) + 50
    with pytest.raises(TooLongError):
        resources(model_context_tokens=10_000_000).model.ask(prompt, Truth, {"claim": "one " * words})


def test_a_derived_rubric_adds_up(resources):
    rubric = derive_rubric(problem(references=[ODD_SQUARE]), resources())
    assert sum(item.points for item in rubric.approaches[0].items) == 6
    # A weak model may fail at the design, but the server must take the request.
    assert {note.key for note in rubric.notes} <= {"rubric.not_designed"}
