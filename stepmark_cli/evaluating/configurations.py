"""One way of marking that is to be compared with others."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Self

from stepmark.problems.files import ProblemFile
from stepmark.problems.types import PROBLEM_TYPES
from stepmark.runtime.settings import Settings

_SETTINGS = ("model", "vision_model", "model_url", "model_context_tokens", "encoder", "retriever")
# The person's marks are for this question, on this scale.
_FIXED = {"type", "question", "max_score"}
_PROBLEM_KEYS = {key for model in PROBLEM_TYPES.values() for key in model.model_fields} - _FIXED


@dataclass(frozen=True, slots=True)
class Configuration:
    name: str
    changes: Mapping[str, str]

    @classmethod
    def parse(cls, written: str) -> Self:
        """From `key=value,key=value`. With nothing written, everything is as it stands."""
        changes = {}
        for entry in filter(str.strip, written.split(",")):
            key, sign, value = (part.strip() for part in entry.partition("="))
            if not (sign and value):
                raise ValueError(f"write `{entry}` as KEY=VALUE, such as workflow=single_turn")
            if key not in _PROBLEM_KEYS and key not in _SETTINGS:
                close = get_close_matches(key, [*_PROBLEM_KEYS, *_SETTINGS], n=1)
                remedy = f"Did you mean `{close[0]}`?" if close else "Try workflow, rubric_design or model."
                raise ValueError(f"`{key}` cannot be varied. {remedy}")
            changes[key] = value
        return cls(", ".join(map("=".join, changes.items())) or "Stepmark", changes)

    def settings(self) -> Settings:
        return Settings.load(**{key: value for key, value in self.changes.items() if key in _SETTINGS})

    def applied_to(self, file: ProblemFile) -> ProblemFile:
        """A key is set in those problems whose type has it."""
        model = PROBLEM_TYPES[file.document["type"]]
        changes = {key: value for key, value in self.changes.items() if key in model.model_fields}
        return replace(file, name=f"--config {self.name}", document=file.document | changes, lines={})
