"""LaTeX as MathML. Whatever goes in, only harmless markup comes out."""

import html
import re
from functools import lru_cache
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

_MAX_LATEX_CHARACTERS = 8_000
_ELEMENTS = {
    "math", "menclose", "mfrac", "mi", "mn", "mo", "mover", "mpadded", "mphantom", "mroot", "mrow", "mspace",
    "msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover",
}  # fmt: skip
_ATTRIBUTES = {
    "accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "lspace",
    "mathvariant", "maxsize", "minsize", "rspace", "scriptlevel", "stretchy", "width",
}  # fmt: skip
_BRACKETS = set("()[]{}|")
_BREAK_BEFORE = set("=≈≠<>≤≥+−±⇒⇔")
_SIGNS, _BEFORE_A_SIGN = set("+−±"), set("=≈≠<>≤≥([,·×")
_FENCES = {"p": ("(", ")"), "b": ("[", "]"), "v": ("|", "|")}
_FENCED_MATRIX = re.compile(r"\\(?P<end>begin|end)\{(?P<kind>[pbv])matrix\}")
_LONG_FORMULA = 20
_TALL = {"mfrac", "msubsup", "mtable", "munder", "munderover"}


@lru_cache(maxsize=4096)
def mathml(latex: str, block: bool = False) -> Markup:
    """LaTeX that cannot be typeset is shown as it was typed."""
    try:
        if len(latex) <= _MAX_LATEX_CHARACTERS:
            formula = _converted(_fenced(latex), "block" if block else "inline")
            return Markup("<wbr>").join(map(_written, [formula] if block else _breakable(formula)))
    except Exception:  # noqa: BLE001, S110 - the converter's errors have no common base
        pass
    return Markup("<code>{}</code>").format(latex)


@lru_cache(maxsize=4096)
def prose(latex: str) -> Markup:
    """Mathematics among words in `\\text{…}`. The words become ordinary text, which a browser can wrap."""
    try:
        parts = list(_converted(latex, "inline")[0]) if len(latex) <= _MAX_LATEX_CHARACTERS else []
    except Exception:  # noqa: BLE001 - as above
        parts = []
    pieces = []
    for are_words, run in groupby(parts, lambda part: part.tag == "mtext"):
        if are_words:
            words = "".join(html.unescape(part.text or "") for part in run)
            pieces.append(escape(words.replace("\N{NO-BREAK SPACE}", " ")))
        else:
            formula = Element("math")
            SubElement(formula, "mrow").extend(run)
            pieces.append(Markup("<wbr>").join(map(_written, _breakable(formula))))
    return Markup().join(pieces) or mathml(latex)


def _converted(latex: str, display: str) -> Element:
    formula: Element = convert_to_element(latex, display=display)
    # In `\text{…}` the converter keeps the backslash of `\%`.
    for words in formula.iter("mtext"):
        words.text = re.sub(r"\\([%&_#])", r"\1", words.text or "")
    return formula


def _fenced(latex: str) -> str:
    """The converter neither stretches these environments' brackets nor keeps them together under a power."""

    def fence(found: re.Match[str]) -> str:
        left, right = _FENCES[found["kind"]]
        opens = found["end"] == "begin"
        return rf"{{\left{left}\begin{{matrix}}" if opens else rf"\end{{matrix}}\right{right}}}"

    return _FENCED_MATRIX.sub(fence, latex)


def _breakable(formula: Element) -> list[Element]:
    """Browsers never wrap a formula, so a long one is cut before its relations and signs."""
    parts = list(formula[0])
    if len(list(formula.iter())) < _LONG_FORMULA:
        return [formula]
    pieces = [Element("math")]
    for previous, part in zip([None, *parts], parts, strict=False):
        follows_operand = previous is not None and (
            previous.tag != "mo" or html.unescape(previous.text or "") in ")]"
        )
        if follows_operand and part.tag == "mo" and html.unescape(part.text or "") in _BREAK_BEFORE:
            part.set("form", "infix")
            pieces.append(Element("math"))
        pieces[-1].append(part)
    return pieces


def _written(element: Element) -> Markup:
    _space_like_tex(element)
    # The converter leaves character references unresolved in its text.
    content = escape(html.unescape(element.text or "")) + Markup().join(map(_written, element))
    if element.tag not in _ELEMENTS:
        return content
    kept = ((name, value) for name, value in element.attrib.items() if name in _ATTRIBUTES)
    attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in kept)
    return Markup("<{0}{1}>{2}</{0}>").format(element.tag, attributes, content)


def _space_like_tex(parent: Element) -> None:
    """Browsers widen a bracket round a flat sum, set `x cos x` with no gaps, and `= -3` with too many."""
    tall = any(part.tag in _TALL for part in parent.iter())
    after_operand, before = False, ""
    for child in parent:
        text = html.unescape(child.text or "")
        if child.tag == "mo" and text in _BRACKETS and not (tall and child.get("fence")):
            child.attrib.update(stretchy="false", lspace="0", rspace="0")
        elif child.tag == "mo" and text in _SIGNS and before in _BEFORE_A_SIGN:
            child.set("form", "prefix")
        elif child.tag == "mi" and len(text) > 1 and text.isalpha():
            child.tag = "mo"
            child.attrib.update(lspace="0.17em" if after_operand else "0", rspace="0.1em")
        after_operand, before = child.tag != "mo" or text == ")", text
