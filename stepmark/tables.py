"""Reads the YAML tables that ship with the code: wording, theorems, misconceptions."""

from pathlib import Path
from typing import Any

import yaml

_STRINGS_ONLY = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_table(path: Path) -> dict[str, Any]:
    """Every value is text, so `no` and `1e3` stay as they are written."""
    table: dict[str, Any] = yaml.load(path.read_bytes(), _STRINGS_ONLY)  # noqa: S506 - builds no objects
    return table
