"""The pages' wording, in the language of the launch."""

import re
from datetime import datetime
from fractions import Fraction

from babel.dates import format_datetime
from babel.numbers import format_decimal, format_percent, get_decimal_symbol
from flask import g, request
from markupsafe import Markup, escape

from stepmark.errors import BadInputError
from stepmark.wording import LANGUAGES, Message, RefusedError, say
from stepmark.wording.catalogue import entries, template

_NUMBER = Markup("<mn>{}</mn>")


def language() -> str:
    """The launch's; before there is one, or if it names none that we speak, the browser's."""
    return g.get("language") or request.accept_languages.best_match(["en", *sorted(LANGUAGES)]) or "en"


def words(key: str, /, **values: object) -> Markup:
    """For a page, where it is `t`. With `count=1`, the entry `<key>_one` is used if there is one."""
    catalogue, _, entry = key.partition(".")
    if values.get("count") == 1 and f"{entry}_one" in entries("en", catalogue):
        key += "_one"
    return escape(template(key, language())).format(**values)


def plain(key: str, /, **values: object) -> str:
    return words(key, **values).unescape()


def said(*messages: Message) -> str:
    return say(*messages, language=language())


def explained(error: BadInputError) -> str:
    return said(error.message) if isinstance(error, RefusedError) else str(error)


def script_words() -> dict[str, str]:
    return {**entries("en", "scripts"), **entries(language(), "scripts")}


def points(number: Fraction | float) -> str:
    return format_decimal(float(number), "0.##", locale=language())


def percent(share: Fraction | float) -> str:
    return format_percent(float(share), locale=language())


def with_commas_as_typed(formula: Markup, typed: str) -> Markup:
    """Formulas come with decimal points. Where the comma is usual, one that was typed is given back."""
    if get_decimal_symbol(language()) != ",":
        return formula
    for number in re.findall(r"\d+,\d+", typed):
        formula = formula.replace(_NUMBER.format(number.replace(",", ".")), _NUMBER.format(number))
    return formula


def unbroken(sentence: str) -> str:
    """Keeps `x = 7` from being wrapped over two lines."""
    return re.sub(" ([=≠≈<>≤≥≅]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", sentence)


def criterion_name(name: str) -> str:
    """The criteria that are taken from a model solution's steps are only numbered."""
    return plain("work.step", number=name) if name.isdecimal() else name


def moment(when: datetime) -> Markup:
    """A script rewrites it in the reader's own time zone."""
    shown = format_datetime(when, "d MMM y, HH:mm 'UTC'", locale=language())
    return Markup('<time datetime="{}">{}</time>').format(when.isoformat(), shown)
