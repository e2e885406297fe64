"""Looks messages up in the catalogues."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from stepmark.tables import read_table

_FOLDER = Path(__file__).parent
_FALLBACK = "en"
LANGUAGES = frozenset(path.parent.name for path in _FOLDER.glob("*/*.yaml"))


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence that has no language yet. `values` are plain text and fill its `{placeholders}`."""

    key: str
    values: Mapping[str, str] = field(default_factory=dict)


def say(*messages: Message, language: str = _FALLBACK) -> str:
    """The messages as plain text, in English where `language` (`de`, `de-CH`) has no wording for them."""
    spoken = spoken_language(language)
    return " ".join(template(message.key, spoken).format_map(message.values) for message in messages)


def spoken_language(locale: str) -> str:
    """`de` for `de-CH`; empty if there are no catalogues for it."""
    primary = locale.replace("_", "-").partition("-")[0].lower()
    return primary if primary in LANGUAGES else ""


def template(key: str, language: str) -> str:
    catalogue, _, entry = key.partition(".")
    translated = entries(language, catalogue).get(entry) if language in LANGUAGES else None
    return translated or entries(_FALLBACK, catalogue)[entry]


@cache
def entries(language: str, catalogue: str) -> Mapping[str, str]:
    path = _FOLDER / language / f"{catalogue}.yaml"
    return read_table(path) if path.exists() else {}
