"""Cuts a line into the shared scanner's tokens, and those it lacks: words, units and applied names."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from services.proof_check.calculation import words
from services.proof_check.calculation.chance import CALCULATOR
from services.proof_check.calculation.data import STATISTICS
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import lexemes, vocabulary
from stepmark.maths.notation.conventions import Choices
from stepmark.maths.notation.scanner import MAX_CHARACTERS, Token, scan
from stepmark.maths.units import Unit, unit_at

_LETTER = "A-Za-zÄÖÜäöüßéè"
_INSIDE = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
_BLANKED = re.compile(
    r"\\(?:text[a-z]*|mathrm|mbox|operatorname|boxed)\s*\{([^{}]*)\}|\\[,;! ]|\\(?=[%$])|\\left|\\right\b"
    r"|(?<!\S)\*\*(?=\S)|(?<=\S)\*\*(?![\w(-])"
)
_STYLED_UNIT = re.compile(r"(?:\\(?:text|mathrm)\{[^{}\\]*\}(?:\^\{?-?\d\}?)?/?)+")
_PATTERNS = {
    "accuracy": r"(?P<opened>\()?(?:(?:(?:correct |rounded )?to )?(?<![\d.])\d{1,2} ?"
    r"(?:s\.? ?f|d\.? ?p|sig[a-z.]* ?fig[a-z]*|decimal places?)\b\.?"
    r"|(?:to (?:the )?)?nearest (?:whole )?\w+)(?(opened)\)?)",
    "word": r"\b[a-zA-Z]-(?i:value|score|coordinate|intercept|axis|wert|achse)s?\b"
    r"|(?<=\d)-(?!sqrt|arc|theta)[a-z]{4,}\b"
    r"|\d+(?:\.5)?(?:st|nd|rd|th)\b|\bnth\b"
    r"|\b(?:i\.e\.|e\.g\.|d\. ?h\.|ca\.|approx\.|no\.)|(?i:n/a)\b",
    "counting": r"(?:\^\{?)?(?P<n>\d+|[⁰¹²³⁴-⁹]+)\}? ?(?P<how>[CP]|(?<=\d)c(?=\d)|choose|über|nCr|nPr) ?_?\{?"
    r"(?P<r>\d+|[₀-₉]+)(?:(?<=\{\d)\}|(?<=\{\d\d)\})?",
    "money": r"(?P<coin>[£€$]) ?(?=-?\d|[a-z]\b|\()",
    "mean": r"[A-Za-z]\u0304|\\(?:bar|overline) ?\{?[A-Za-z]\}?|\b[xX][ _-]?bar\b",
    "total": r"[Σ∑] ?(?:\([^()]{1,20}\)|[A-Za-z]{1,2})(?:_i)?(?:²|\^2)?(?![_{])",
    "distribution": rf"(?:~|∼|\\sim) ?(?P<family>[A-Z][a-z]*) ?\((?P<parameters>{_INSIDE})\)",
    "scanned": r"(?:root|[Ww]urzel)(?=\d)|"
    r"\\(?![lc]?dots|propto)[a-zA-Z]+"
    r"|(?<![a-zA-Z])d(?:\^?2|²)?[a-zA-Z]?/d[a-zθ](?![a-z])|_\{[^{}]*\}|_[a-z]"
    r"|(?<=\d)[eE][-+]?\d",
    "stop": r"(?<!\.)\.(?=\s+\S)|[!?]+$(?<![\d)]!)|[①-⑨]|[:;]-?\)\s*$",
    "dots": r"(?<=[+×*,] )(?:\.{3}|…|\\[lc]?dots)|(?<=[+×*,])(?:\.{3}|…)",
    "sign": r"∝|\\propto|[☺🙂😀👍]",
    "greek": r"[Φϕφ](?:\^\(?\{?-1\}?\)?|⁻¹)?(?=\s?\()",
    "letters": rf"[{_LETTER}]+(?:_[a-z]{{2,}})?(?:['’](?:t|s|ll|ve)\b|(?<=[a-z]{{2}}s)['’])?"
    rf"(?:(?<=[a-z]{{3}})-[a-z]{{3,}}\b(?!\())?",
}
_NEXT = re.compile(
    "|".join([*(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()), "[%°º€£$¢℃µμΩΩ]"])
)
_APPLIED = re.compile(rf"(?P<primes>['′’]{{0,3}}|\^\(?-1\)?|⁻¹) ?\((?P<inside>{_INSIDE})\)")
_ENDS_QUANTITY = re.compile(r"(?:[\d)}π²³½¼¾…°]|(?<![A-Za-z])pi|\d\.\.\.)\s?$")
_ENDS_TERM = re.compile(r"\s*(?:$|[.,;:=≈)×*/÷·+-]|[A-Za-zäöü]{2}|\(|\d|x )")
_NEXT_VALUE = re.compile(r" ?= ?-?[\d.]+(?:$|[,;]| +\w ?=)")
"""What follows the p of `n = 12 p = 0.15`."""
_ALONE = re.compile(rf"(?<![{_LETTER}'’\\/°.])(?<![\d)²³π°] )(?<![\d)²³π])(?<!pi )([A-Za-z])(?![{_LETTER}.])")
_DEFINED = re.compile(r"(?:^|[\s,:;])([A-Za-z])(?:['′’]+\(|\((?:[a-z]|-?[\d.,]+)\)\s*=)")


class Habits(NamedTuple):
    """What a problem and a whole answer show about how to read each line."""

    letters: frozenset[str] = frozenset()
    functions: frozenset[str] = frozenset()
    units: tuple[Unit, ...] = ()
    """Those of the problem."""
    names: frozenset[str] = frozenset()


def letters_in(texts: Iterable[str]) -> frozenset[str]:
    """Those that stand somewhere as no unit could."""
    return frozenset(letter for text in texts for letter in _ALONE.findall(text))


def functions_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(name for text in texts for name in _DEFINED.findall(text))


def tokens_of(text: str, habits: Habits, choices: Choices) -> list[Token]:
    """Beyond the scanner's kinds: UNIT, STOP, ROUGHLY, and APPLIED for a name with its bracket."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadError(0, "notation.too_long", limit=f"{MAX_CHARACTERS:,}")
    cutter = _Cutter(_without_markup(text), habits)
    cutter.run()
    tokens = sorted([*scan("".join(cutter.rest), choices), *cutter.found], key=lambda token: token.start)
    for index in reversed(range(len(tokens) - 1)):
        if tokens[index].kind == "COIN":
            coin = tokens.pop(index)
            amount = index + (tokens[index].kind == "ADDOP")
            if tokens[amount:] and tokens[amount].kind == "NUMBER":
                tokens.insert(amount + 1, Token("UNIT", coin.text, tokens[amount].end, tokens[amount].end))
    return [token for token in tokens if token.kind != "COIN"]


def _without_markup(text: str) -> str:
    """Of the same length, so that places stay true."""

    def blanked(found: re.Match[str]) -> str:
        return (found[1] or "").ljust(len(found[0]))

    if re.search(r"(?<!\\)\$[^$]*[^\s\\$]\$(?!\d)", text):
        text = re.sub(r"(?<!\\)\$", " ", text)
    text = re.sub(r"\b(E|Var|P|Pr)\[([^\[\]]*)\]", r"\1(\2)", text)
    text = _STYLED_UNIT.sub(lambda found: re.sub(r"\\[a-z]+|[{}]", "", found[0]).ljust(len(found[0])), text)
    text = re.sub(r"\^\s*(?:\\circ|\{\\circ\})", lambda found: "°".ljust(len(found[0])), text)
    return _BLANKED.sub(blanked, text).replace("\u00a0", " ")


class _Cutter:
    """Takes its own tokens out of the text, and leaves the rest for the scanner."""

    def __init__(self, text: str, habits: Habits) -> None:
        self.text, self.habits = text, habits
        self.rest = list(text)
        self.found: list[Token] = []

    def run(self) -> None:
        position = 0
        while found := _NEXT.search(self.text, position):
            kind = found.lastgroup
            if kind in ("letters", "money", None) and (unit := self._unit(found.start())):
                position = self._take("UNIT", unit.text, found.start(), found.start() + len(unit.text))
            elif kind in ("letters", "greek"):
                position = self._applied(found) or self._letters(found)
            else:
                position = self._fixed(found)

    def _take(self, kind: str, text: str, start: int, end: int) -> int:
        self.found.append(Token(kind, text, start, end))
        self.rest[start:end] = " " * (end - start)
        return end

    def _fixed(self, found: re.Match[str]) -> int:
        match found.lastgroup:
            case "counting":
                name = "nPr" if "P" in found["how"] else "nCr"
                token = "APPLIED", unicodedata.normalize("NFKC", f"{name}({found['n']}; {found['r']})")
            case "distribution":
                self._take("REL", "=", found.start(), found.start() + 1)
                applied = f"~{found['family']}({found['parameters']})"
                return self._take("APPLIED", applied, found.start() + 1, found.end())
            case "accuracy":
                token = "ROUGHLY", ""
            case "word":
                token = "WORD", found[0].lower().replace(".", "").replace("/", "")
            case "dots":
                token = "SYMBOL", "…"
            case "sign":
                token = "WORD", ""
            case "money":
                token = "COIN", found["coin"]
            case "mean" | "total":
                token = "SYMBOL", "x̄" if found["mean"] else re.sub(r"\s|_i", "", found[0]).replace("^2", "²")
            case "stop":
                token = "STOP", ""
            case None if found[0] in "€£$":
                token = "WORD", ""
            case _:
                return found.end()
        return self._take(*token, *found.span())

    def _unit(self, start: int) -> Unit | None:
        before = self.text[:start].rstrip()
        spaced = len(before) < start
        unit = unit_at(self.text, start)
        if not unit or (unit.text in "£$€" and re.match(r" ?\d", self.text[start + 1 :])):
            return None
        if not _ENDS_QUANTITY.search(before):
            after_letter = re.search(r"(?<![A-Za-z'’])[b-zθ]$", before) and (
                spaced or not unit.text.isalpha()
            )
            return unit if after_letter and (len(unit.text) > 1 or not unit.text.isalpha()) else None
        letters = re.findall(rf"[{_LETTER}]+", unit.text)
        if not letters or len(letters[0]) > 1 or unit.text[0] == "°":
            return unit
        return unit if self._is_unit_letter(unit, letters, start + len(unit.text), spaced=spaced) else None

    def _is_unit_letter(self, unit: Unit, letters: list[str], end: int, *, spaced: bool) -> bool:
        """`5 m` is a length and `5m + 2` is not."""
        if not _ENDS_TERM.match(self.text, end):
            return False
        expected = any(unit.dimension == known.dimension for known in self.habits.units)
        if spaced and not expected and _NEXT_VALUE.match(self.text, end):
            return False
        if not self.habits.letters.issuperset(letters):
            return spaced or expected or len(letters) > 1 or not re.match(r"\s*[-+=]", self.text[end:])
        if re.search(r"(?:\^\d|[²³)π]|pi)\s?$", self.text[: end - len(unit.text)]):
            return False
        closes = re.match(r"\s*(?:$|[.,;]|[A-Za-z]{2}|\()", self.text[end:])
        if spaced:
            return bool(closes or expected)
        is_value = re.search(r"(?:[=≈]|[a-z]{2})\s*-?[\d.,]+$", self.text[: end - len(unit.text)])
        return bool(closes and is_value) and any(unit.factors == known.factors for known in self.habits.units)

    def _applied(self, found: re.Match[str]) -> int | None:
        name, applied = found[0], _APPLIED.match(self.text, found.end())
        if not applied:
            return None
        inside, primes = applied["inside"], applied["primes"]
        if found["greek"] or name.lower() == "phi":
            name = "Phi" if len(name + primes) == 1 or name + primes in ("phi", "Phi") else "invnorm"
        elif name in ("P", "Pr", "p") and (
            name not in self.habits.functions or not re.search(r"^[a-z\d.]+$", inside)
        ):
            if name == "p" and not re.search(r"[A-Z]|[a-z]{3}", inside):
                return None
            name = "P"
        elif name in ("n", "N") and re.search(r"[A-Z∪∩]|[a-z]{3}", inside) and not re.search(r"\d", inside):
            return self._take("SYMBOL", f"n({inside})", found.start(), applied.end())
        elif name == "C" and re.fullmatch(r"\d+[,;] ?\d+", inside):
            name = "nCr"
        elif name in ("E", "Var", "SD") and re.fullmatch(r"[A-Z](?:²|\^2)?", inside):
            return self._take("SYMBOL", f"{name}({inside.replace('^2', '²')})", found.start(), applied.end())
        elif name in self.habits.functions and " " not in applied[0].partition("(")[0]:
            name += "⁻¹" if "1" in primes or "¹" in primes else "'" * len(primes)
        elif name.lower() in ("bpd", "bcd"):
            name = f"binom{name.lower()[1:]}"
        elif name.lower() in {*CALCULATOR, *STATISTICS} and self.text[found.end()] == "(":
            name = {"ncr": "nCr", "npr": "nPr"}.get(name.lower(), name.lower())
        else:
            return None
        return self._take("APPLIED", f"{name}({inside})", found.start(), applied.end())

    def _letters(self, found: re.Match[str]) -> int:
        run, (start, end) = found[0], found.span()
        before, after = self.text[:start], self.text[end:]
        if run in "xX" and self._is_times(before, after):
            return self._take("MULOP", "*", start, end)
        if run.lower() in ("or", "oder", "and", "und", "bzw"):
            return self._take("OR" if run[0] in "oOb" else "AND", run.lower(), start, end)
        if len(run) == 1:
            following = re.match(rf" ([{_LETTER}]{{2,}})", after)
            article = (
                run in "aAI" and following and not re.search(r"(?:[-+*/=×(]|\d(?! )|\b[Ll]et)\s*$", before)
            )
            if not (
                article and following and following[1] not in words.COPULAS - {"get", "have"} | {"and", "or"}
            ):
                return end
        elif run in self.habits.names or (len(run) <= 3 and run.isupper() and not self._is_product(run)):
            is_counted = re.search(r"\d $", before) and not re.match(r"\s*[-+*/=×²^]", after)
            if run.lower() not in vocabulary.SIDES and run.isupper() and not is_counted:
                return self._take("SYMBOL", run, start, end)
        elif self._is_mathematics(run, before, after):
            return end
        return self._take("WORD", run.lower().replace("’", "'"), start, end)

    def _is_times(self, before: str, after: str) -> bool:
        if re.search(r"\d$", before) and re.match(r"\.?\d", after):
            return True
        if not re.search(r"[\w)%°²³!€½] $", before) or not re.match(r" [\w(£$€√π]| -\d", after):
            return "x" not in self.habits.letters and bool(
                re.search(r"[\d)%]$", before) and re.match(r" ?[\d(]", after)
            )
        neighbours = {before.split()[-1].lower(), after.split()[0].lower()}
        return neighbours.isdisjoint(
            (words.SHORT | words.REASONS | {"dx", "oder", *vocabulary.FUNCTIONS})
            - {"a", "cm", "mm", "km", "kg"}
        )

    def _is_product(self, run: str) -> bool:
        return self.habits.letters.issuperset(run) and not set(run) <= set("ABCD")

    def _is_mathematics(self, run: str, before: str, after: str) -> bool:
        if run.lower() in vocabulary.FUNCTIONS or run in vocabulary.GREEK:
            return run.lower() not in ("floor", "ceiling") or after.startswith("(")
        if run in vocabulary.CALLED_ONLY and after.startswith("("):
            return True
        parts = lexemes.NAMES.findall(run)
        letters = [part for part in parts if len(part) == 1]
        touches = bool(re.search(r"[\d)½π²^/]$", before) or re.match(r"[²³^(]|/\d", after))
        in_formula = touches or bool(
            re.search(r"[-+*/=×·]\s*$|\d/\d $|[½π] $", before) or re.match(r"\s*[-+*/=×·]", after)
        )
        if run[0] == "d" and len(run) == 2 and re.search(r"∫|\\int", before):
            return True
        if len(letters) < len(parts):
            return (len(letters) <= 2 and self.habits.letters.issuperset(letters)) or (
                len(letters) <= 2 and touches
            )
        if (
            not in_formula
            or len(run) > 4
            or (run.lower() in words.SHORT and run not in ("at", "as", "by", "an", "ab"))
        ):
            return False
        if not before.strip() and re.match(r"\s*=", after) and not self.habits.letters.issuperset(run):
            return False
        if self.habits.letters.issuperset(run) or len(run) == 2:
            return touches or not (run.istitle() or run in ("sd", "pa"))
        return len(run) == 3 and (
            bool(re.search(r"[\d½π]$", before)) or not re.search("[aeiouyäöü]", run.lower())
        )
