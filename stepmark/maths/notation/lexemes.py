"""The patterns by which the scanner cuts a line up. Of those in `NEXT`, the first that matches wins."""

import re

from stepmark.maths.notation import vocabulary

RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿˣʸᵗᵏᵐᵃᵇⁱᐟ", "0123456789+-()nxytkmabi/", strict=True))
LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉ₙₖₐₓ", "0123456789nkax")
_LETTER = "A-Za-zÄÖÜäöüß"
_D = r"(?:d|∂|\\partial\s*|\\mathrm\{d\})"
_ORDER = r"(?:\^\{?[2-9]\}?|[²³])?"
_VARIABLE = r"(?:[a-zθ]|\\theta|theta)"
_SIGNS = "|".join(
    re.escape(sign) for sign in sorted(vocabulary.SIGNS, key=len, reverse=True) if not re.match(r"\\\w", sign)
)
_PATTERNS = {
    # (2 d.p.), or to 3 sf
    "accuracy": r"(?:\(|(?<=[0-9°]) +)(?:(?:correct )?to )?[0-9]{1,2} ?"
    r"(?:s\.? ?f|d\.? ?p|sig[a-z.]* ?fig[a-z]*|decimal places?)\b\.?\)?",
    "ellipsis": r"(?<=[0-9])(?:\.{3}|…|\\[lc]?dots)",
    "number": r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+",
    # The backslash of ℝ \ {0}
    "without": r"(?<=[ℝℤℕ])\s*\\\s*(?=\{)",
    # White space, a full stop, and the LaTeX that only lays out
    "space": r"[\s$&\u200b\u2061\u2062`\"]+"
    r"|\\[,;:! ()\[\]]|\.(?=\s|$|\\)|(?<=\s)!+$|\\(?:left|right)\."
    r"|\\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle|limits|boxed|nonumber)(?![a-zA-Z])|\\tag\{\w*\}",
    # dy/dx, d²/dx² or \frac{dy}{dx}
    "leibniz": rf"(?P<stacked>\\[dt]?frac\s*\{{)?{_D}(?P<order>{_ORDER})\s?(?P<of>[a-zA-Z])?"
    rf"(?(stacked)\}}\s*\{{|\s?/\s?){_D}(?P<by>{_VARIABLE}){_ORDER}(?(stacked)\}})",
    # lim_{x→0+}, or lim x->0
    "limit": rf"\\?lim(?:\\limits)?\s*_?\s*(?P<wrapped>[({{])?\s*(?P<runner>{_VARIABLE})"
    r"\s*(?:->|→|\\to|\\rightarrow)\s*"
    r"(?P<target>(?(wrapped)(?:[^(){}]|\([^()]*\)|\{[^{}]*\})+?|[^\s(]+?))"
    r"(?:\^?\{?(?P<side>[-+⁺⁻])\}?)?(?(wrapped)\s*[)}]|(?=[\s(]))",
    "degree": r"\^\s*(?:\\circ|\{\\circ\})",
    "plus_minus": r"\+-",
    "spelt_out": r"\+ ?or ?-|plus or minus|plus ?/? ?minus",
    # The ! of `3!= 6`, which is no ≠
    "factorial": r"(?<=[\w)])!(?==\s)",
    # x # 2, where # does not open a note
    "unequal": r"(?<=[\w)])#(?=[-\w(])|(?<=[\w)] )#(?= -?\w(?![a-z]))",
    "environment": r"\\(?:begin|end)\{[a-z*]+\}(?:\{[lcr]+\})?",
    "blackboard": r"\\mathbb\s*\{?[RZNQC]\}?",
    "styled": r"\\(?:text[a-z]*|math[a-z]+|mbox|operatorname)\s*\{(?P<inside>[^{}]*)\}",
    "short_fraction": r"\\[dtc]?frac\s*[0-9]\s*[0-9]?",
    "command": r"\\[a-zA-Z]+",
    # root2, or = root 2
    "root": r"(?:root|[Ww]urzel)(?=[0-9])|(?:(?<=[-−+*/=(])|(?<=[-−+*/=0-9] ))root(?= [0-9])",
    "abbreviation": r"(?:i\.e|e\.g|d\. ?h|z\. ?B)\.,?",
    "double_prime": "″",
    # The word int, where a differential follows
    "integral": r"int(?= [^=]*?d[a-z]\b)",
    "letters": rf"[{_LETTER}]+(?:['’](?:t|s|ll|ve)\b)?",
    "raised": f"[{''.join(RAISED)}]+",
    "lowered": "[₀-₉ₙₖₐₓ]+",
    "vulgar": "[¼½¾⅐-⅞]",
    "sign": _SIGNS,
    "other": r"(?s:.)",
}
NEXT = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()))
SUBSCRIPT = re.compile(
    r"_\{([\w,/+\- ]+)\}|_([0-9]+(?:[,/]2(?=\s*=))?|[a-zA-Z])|([₀-₉ₙₖ]+(?:[,/]₂)?)"
    r"|([0-9]+(?:[,/]2(?=\s*=))?)(?![.0-9])"
)
"""As in x_{1,2}, x_1 and x₁. The last group is the x2 that may as well be a product."""
SCIENTIFIC = re.compile(r"([eE])([-+−]?)([0-9]{1,3})(?![0-9.a-zA-Z(^])")
SURELY_SCIENTIFIC = re.compile(r"[0-9]E[-+−]?[0-9]|[0-9]e[0-9]|[0-9.,][0-9]e[-+−][0-9]")
"""One such number settles the others in its line, such as 4e-2."""
NAMES = re.compile(
    "|".join(
        sorted([*vocabulary.FUNCTIONS, *vocabulary.GREEK.keys() - {"xi", "mu", "nu"}], key=len, reverse=True)
    )
    + "|."
)
"""Cuts a run of letters into functions, Greek letters and single letters: `xsinalpha`."""
