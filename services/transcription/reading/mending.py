"""Mends the recogniser's usual slips in a formula, and notices what no student would write."""

import re

_MISSPELT = {
    "sin": r"[sS5][iI1l][nNmhu]|[sS][mM](?![a-z]{2})",
    "cos": r"[cC(][oO0][sS]|[cC][oO0]5|[cC][aeu][sS]",
    "tan": r"[tT+][aAo][nNmu]",
    "log": r"[l1IL|][oO0][gG]|\(og|[lL][oO0][9y]|l[ae]g",
    "lim": r"[l1ILe|(][iI][mM]|lin",
}
# Symbols of one shape, which their neighbours tell apart.
_SETTLED = [
    (r"(?<=\d)[oO](?![a-z]{2})|(?<![A-Za-z])[oO](?=[.,]?\d)|(?<=[=<>≤≥{→])[oO](?![A-Za-z])", "0"),
    (r"(?:^|(?<=[-+=<>≤≥(,{]))×|×(?=$|[-+=<>≤≥),}^_])", "x"),
    (r"[.·]{3,}", "…"),
    (r"=>", "⇒"),
    (r"->", "→"),
    (r"[l1ILe|(][iI1]?(_\{[^{}]*[→>][^{}]*\})[iI1]?[mMn]", r"lim\1"),
    (r"△(?![A-Z]{3})", "Δ"),
    (r"\^\{°\}", "°"),
]
# Usually right, but the student may have meant what was read, so a line that needs one is doubtful.
_GUESSED = [
    (r"(?<=\d)[lI](?![a-z])|(?<![A-Za-z])[lI](?=\d)|(?<=[-+={])[lI|](?=[-+=})]|$)", "1"),
    (r"(?<=[\d)}])[xX](?=\d)", "×"),
    (r"=-?=", "="),
    (r"<(?:<|_\{/\})", "≤"),
    (r">(?:>|_\{/\})", "≥"),
    (r"√(?=[_^]|$)", "V"),
    (r"(?<![a-z])(?:oo|co)(?![a-z])|∞0", "∞"),
    (r"(?<=[A-Za-zθβα]_\{)[oO°.](?=\})", "0"),
    (r"(?<=[_^]\{)[lI|/'](?=\})", "1"),
    (r"(?<=\d)[zZ](?=\d)|(?<![a-z\d])z(?=[0o])|(?<=\}\{)z(?=\})", "2"),
    (r"(?:^|(?<=[=+π-]))[SJ](?=.*d[a-zθ])", "∫"),
    (r"(?<=\d)g(?=\d)|(?<![a-z])g(?=\d)", "9"),
    (r"(?<=[\d)])t(?=[\d(])|(?<=[a-z}])t(?=\d)", "+"),
    (r"(?<=\^\{)z(?=\})", "2"),
    (r"TT", "π"),
]
# A digit straight after a letter, empty braces, signs with nothing between or after them, or a double power.
_ODD = re.compile(r"(?<![a-zA-Z]{2})[a-zA-Z)]\d|\{\}|[-+=]{3}|\+[+=)]|-[=)]|[-+(]$|[\"$£€]|\^\{[^{}]*\}\^")
_STRAY = re.compile(r"[a-z]{3}|o|(?<![A-Z])O(?![A-Z])|\.(?!\d|$)|\(\)")
"""Letters that are more often a misread name or zero, a speck taken for a point, or empty brackets."""


def mended(formula: str) -> str:
    formula = _settled(formula)
    for pattern, replacement in _GUESSED:
        formula = re.sub(pattern, replacement, formula)
    return formula


def is_plausible(formula: str) -> bool:
    """`x2` has lost a power or an index, and `(x+1` a bracket."""
    settled = _settled(formula)
    return _is_well_formed(settled) and mended(formula) == settled


def is_usual(latex: str) -> bool:
    """Whether a line of mathematics with no words is of a kind that students write."""
    symbols = re.sub(r"\\[a-zA-Z]+", "#", latex)
    return _is_well_formed(symbols) and not _STRAY.search(symbols)


def _is_well_formed(formula: str) -> bool:
    opened, closed = (len(re.findall(brackets, formula)) for brackets in (r"[(\[]", r"[)\]]"))
    return opened == closed and not _ODD.search(formula)


def _settled(formula: str) -> str:
    for name, misspelt in _MISSPELT.items():
        formula = re.sub(misspelt, name, formula)
    for pattern, replacement in _SETTLED:
        formula = re.sub(pattern, replacement, formula)
    return formula
