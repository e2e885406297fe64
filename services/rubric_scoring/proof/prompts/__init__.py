"""The instructions for each step of the workflows."""

from pathlib import Path

from stepmark.runtime.models import Prompt

_RULES_VERSION = 1
"""Raise it when the same replies would give other marks, so that calibration starts again."""


def _prompt(*names: str) -> Prompt:
    first, *shared = (Path(__file__).with_name(f"{name}.md") for name in names)
    return Prompt(first, tuple(shared))


CLUSTER = _prompt("cluster")
MATCH = _prompt("match")
ANALYSE = _prompt("analyse")
DESIGNS = {name: _prompt(name, "designing") for name in ("plain", "approachability", "milestones")}
BY_ITEMS = _prompt("by_items", "items", "evidence")
AS_A_WHOLE = _prompt("as_a_whole", "evidence")
FROM_PAGES = _prompt("from_pages", "items", "evidence")


def preparation_version(design: str) -> str:
    used = (CLUSTER, MATCH, ANALYSE, *([DESIGNS[design]] if design in DESIGNS else []))
    return " ".join((f"rules@{_RULES_VERSION}", *(prompt.version for prompt in used)))
