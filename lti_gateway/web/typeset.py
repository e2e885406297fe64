"""Markdown and LaTeX as HTML with MathML. Whatever goes in, only harmless markup comes out."""

import html
from functools import lru_cache
from typing import Any

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

_MAX_LATEX_CHARACTERS = 8_000
_ELEMENTS = {
    *(
        "math",
        "menclose",
        "mfrac",
        "mi",
        "mn",
        "mo",
        "mover",
        "mpadded",
        "mphantom",
        "mroot",
        "mrow",
        "mspace",
    ),
    *("msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover"),
}
_ATTRIBUTES = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "lspace"),
    *("mathvariant", "maxsize", "minsize", "rspace", "scriptlevel", "stretchy", "width"),
}
# TeX keeps a plain bracket at its own size; MathML would stretch it to the tallest thing in the line.
_BRACKETS = set("()[]{}|")


@lru_cache(maxsize=4096)
def mathml(latex: str, block: bool = False) -> Markup:
    """LaTeX that cannot be typeset is shown as it was typed."""
    try:
        if len(latex) <= _MAX_LATEX_CHARACTERS:
            return _written(convert_to_element(latex, display="block" if block else "inline"))
    except Exception:  # noqa: BLE001, S110 - the converter's errors have no common base
        pass
    return Markup("<code>{}</code>").format(latex)


def _written(element: Any) -> Markup:
    # The converter leaves character references unresolved in its text.
    text = html.unescape(element.text or "")
    content = escape(text) + Markup().join(map(_written, element))
    if element.tag not in _ELEMENTS:
        return content
    given = {"stretchy": "false"} if element.tag == "mo" and text in _BRACKETS else {}
    kept = ((name, value) for name, value in (given | element.attrib).items() if name in _ATTRIBUTES)
    attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in kept)
    return Markup("<{0}{1}>{2}</{0}>").format(element.tag, attributes, content)


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable("image")
    .use(
        dollarmath_plugin,
        allow_labels=False,
        double_inline=True,
        renderer=lambda latex, options: mathml(latex, options["display_mode"]),
    )
)


@lru_cache(maxsize=1024)
def markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))  # noqa: S704 - raw HTML is off, and `mathml` escapes
