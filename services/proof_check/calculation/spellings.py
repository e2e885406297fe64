"""The patterns of what the shared scanner does not know, and the markup that is passed over."""

import re

LETTER = "A-Za-zÄÖÜäöüßéè"
_INSIDE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
"""What a bracket holds, with up to two levels of brackets in it."""
_BLANKED = re.compile(
    r"\\(?:text[a-z]*|mathrm|mbox|operatorname|boxed)\s*\{([^{}]*)\}|\\[,;! ]|\\(?=[%$])|\\left|\\right\b"
    r"|(?<!\S)\*\*(?=\S)|(?<=\S)\*\*(?![\w(-])"
)
"""LaTeX's styles and spaces, and Markdown's bold."""
_STYLED_UNIT = re.compile(r"(?:\\(?:text|mathrm)\{[^{}\\]*\}(?:\^\{?-?\d\}?)?/?)+")
_PATTERNS = {
    # (3 s.f.), to 2 decimal places, to the nearest penny
    "accuracy": r"(?P<opened>\()?(?:(?:(?:correct |rounded )?to )?(?<![\d.])\d{1,2} ?"
    r"(?:s\.? ?f|d\.? ?p|sig[a-z.]* ?fig[a-z]*|decimal places?)\b\.?"
    r"|(?:to (?:the )?)?nearest (?:whole )?\w+)(?(opened)\)?)",
    # x-value, 12-sided, 4th, i.e.
    "word": r"\b[a-zA-Z]-(?i:value|score|coordinate|intercept|axis|wert|achse)s?\b"
    r"|(?<=\d)-(?!sqrt|arc|theta)[a-z]{4,}\b"
    r"|\d+(?:\.5)?(?:st|nd|rd|th)\b|\bnth\b"
    r"|\b(?:i\.e\.|e\.g\.|d\. ?h\.|ca\.|approx\.|no\.)|(?i:n/a)\b",
    # 5C2, ⁵C₂, 5 choose 2, 5P2
    "counting": r"(?:\^\{?)?(?P<n>\d+|[⁰¹²³⁴-⁹]+)\}? ?(?P<how>[CP]|(?<=\d)c(?=\d)|choose|über|nCr|nPr) ?_?\{?"
    r"(?P<r>\d+|[₀-₉]+)(?:(?<=\{\d)\}|(?<=\{\d\d)\})?",
    # The sign before an amount
    "money": r"(?P<coin>[£€$]) ?(?=-?\d|[a-z]\b|\()",
    # x̄, \bar{x}, x bar
    "mean": r"[A-Za-z]\u0304|\\(?:bar|overline) ?\{?[A-Za-z]\}?|\b[xX][ _-]?bar\b",
    # Σx², Σ(x - x̄)²
    "total": r"[Σ∑] ?(?:\([^()]{1,20}\)|[A-Za-z]{1,2})(?:_i)?(?:²|\^2)?(?![_{])",
    # The part of `X ~ B(10, 0.3)` after the letter
    "distribution": rf"(?:~|∼|\\sim) ?(?P<family>[A-Z][a-z]*) ?\((?P<parameters>{_INSIDE})\)",
    # Left to the scanner, though it has letters: root2, \frac, dy/dx, x_n, 3e5
    "scanned": r"(?:root|[Ww]urzel)(?=\d)|"
    r"\\(?![lc]?dots|propto)[a-zA-Z]+"
    r"|(?<![a-zA-Z])d(?:\^?2|²)?[a-zA-Z]?/d[a-zθ](?![a-z])|_\{[^{}]*\}|_[a-z]"
    r"|(?<=\d)[eE][-+]?\d",
    # The end of a sentence, a circled number, a smiley
    "stop": r"(?<!\.)\.(?=\s+\S)|[!?]+$(?<![\d)]!)|[①-⑨]|[:;]-?\)\s*$",
    # Terms left out
    "dots": r"(?<=[+×*,] )(?:\.{3}|…|\\[lc]?dots)|(?<=[+×*,])(?:\.{3}|…)",
    # Signs that claim nothing here
    "sign": r"∝|\\propto|[☺🙂😀👍]",
    # Φ and Φ⁻¹
    "greek": r"[Φϕφ](?:\^\(?\{?-1\}?\)?|⁻¹)?(?=\s?\()",
    # A word, or a product of letters
    "letters": rf"[{LETTER}]+(?:_[a-z]{{2,}})?(?:['’](?:t|s|ll|ve)\b|(?<=[a-z]{{2}}s)['’])?"
    rf"(?:(?<=[a-z]{{3}})-[a-z]{{3,}}\b(?!\())?",
}
NEXT = re.compile(
    "|".join([*(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()), "[%°º€£$¢℃µμΩΩ]"])
)
"""Where no group matches, it is the sign of a unit."""
APPLIED = re.compile(rf"(?P<primes>['′’]{{0,3}}|\^\(?-1\)?|⁻¹) ?\((?P<inside>{_INSIDE})\)")
"""What follows the f of `f'(2)`."""


def without_markup(text: str) -> str:
    """Of the same length, so that places stay true."""

    def blanked(found: re.Match[str]) -> str:
        return (found[1] or "").ljust(len(found[0]))

    if re.search(r"(?<!\\)\$[^$]*[^\s\\$]\$(?!\d)", text):
        text = re.sub(r"(?<!\\)\$", " ", text)
    text = re.sub(r"\b(E|Var|P|Pr)\[([^\[\]]*)\]", r"\1(\2)", text)
    text = _STYLED_UNIT.sub(lambda found: re.sub(r"\\[a-z]+|[{}]", "", found[0]).ljust(len(found[0])), text)
    text = re.sub(r"\^\s*(?:\\circ|\{\\circ\})", lambda found: "°".ljust(len(found[0])), text)
    return _BLANKED.sub(blanked, text).replace("\u00a0", " ")
