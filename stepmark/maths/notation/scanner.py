"""Cuts a line into tokens, each with its place in the text as typed."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import lexemes, vocabulary
from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.notation.numerals import Numerals

MAX_CHARACTERS = 2000
MAX_DIGITS = 200
_FIXED: dict[str | None, tuple[tuple[str, str], ...]] = {
    "space": (),
    "root": (("FUNC", "sqrt"),),
    "degree": (("POST", "degree"),),
    "factorial": (("POST", "factorial"),),
    "double_prime": (("POST", "prime"), ("POST", "prime")),
    "spelt_out": (("ADDOP", "±"),),
    "unequal": (("REL", "≠"),),
    "without": (("SETOP", "without"),),
}
"""The patterns that always stand for the same tokens."""


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def scan(text: str, choices: Choices) -> list[Token]:
    if len(text) > MAX_CHARACTERS:
        raise UnreadError(0, "notation.too_long", limit=f"{MAX_CHARACTERS:,}")
    scanner = _Scanner(text, choices)
    scanner.run(0, len(text))
    return scanner.tokens


class _Scanner:
    """Each method takes a match of the pattern of its name, and may return a later place to go on from."""

    def __init__(self, text: str, choices: Choices) -> None:
        self.text = text
        self.choices = choices
        self.conventions = choices.conventions
        self.tokens: list[Token] = []
        self.depth = 0
        self.numerals = Numerals(text, choices)
        self.integrals = 0
        self.in_cases = False

    def run(self, position: int, end: int) -> None:
        while found := lexemes.NEXT.match(self.text, position, end):
            if found.lastgroup in _FIXED:
                self._emit(found, *_FIXED[found.lastgroup])
                position = found.end()
                continue
            handle: Callable[[re.Match[str]], int | None] = getattr(self, f"_{found.lastgroup}")
            position = handle(found) or found.end()

    def _emit(self, found: re.Match[str], *tokens: tuple[str, str]) -> None:
        self.tokens += [Token(kind, text, *found.span()) for kind, text in tokens]

    def _after(self, *kinds: str) -> bool:
        return bool(self.tokens) and self.tokens[-1].kind in kinds

    def _number(self, found: re.Match[str]) -> int:
        digits, end = found[0], found.end()
        if not self._after("UNDER", "CARET"):
            digits, end = self.numerals.whole(found, is_bracketed=self.depth > 0)
        if len(digits) > MAX_DIGITS:
            raise UnreadError(found.start(), "notation.too_many_digits", limit=MAX_DIGITS)
        exponent = lexemes.SCIENTIFIC.match(self.text, end)
        if exponent and self.choices.take(
            Ambiguity.SCIENTIFIC, usually=bool(lexemes.SURELY_SCIENTIFIC.search(self.text))
        ):
            sign = [("ADDOP", "-")] if exponent[2] in ("-", "−") else []
            self._emit(found, ("OPEN", "("), ("NUMBER", digits), ("MULOP", "*"), ("NUMBER", "10"))
            self._emit(exponent, ("CARET", "^"), *sign, ("NUMBER", exponent[3]), ("CLOSE", ")"))
            return exponent.end()
        self.tokens.append(Token("NUMBER", digits, found.start(), end))
        return end

    def _leibniz(self, found: re.Match[str]) -> None:
        by = vocabulary.GREEK.get(found["by"].lstrip("\\"), found["by"])
        order = int(re.sub(r"\D", "", unicodedata.normalize("NFKC", found["order"])) or 1)
        if found["of"] and found["of"] != by:
            self._emit(found, ("SYMBOL", f"d{found['of']}/d{by}" + "'" * (order - 1)))
        else:
            self._emit(found, *[("FUNC", f"d/d{by}")] * order, *[("SYMBOL", by)] * bool(found["of"]))

    def _limit(self, found: re.Match[str]) -> None:
        side = lexemes.RAISED.get(found["side"], found["side"]) or ""
        self._emit(found, ("FUNC", f"lim{side}"), ("UNDER", "_"), ("OPEN", "("))
        self.run(*found.span("runner"))
        self._emit(found, ("REL", "="))
        self.run(*found.span("target"))
        self._emit(found, ("CLOSE", ")"))

    def _abbreviation(self, found: re.Match[str]) -> None:
        self._emit(found, ("WORD", "ie" if found[0][0] in "id" else "eg"))

    def _integral(self, found: re.Match[str]) -> None:
        self.integrals += 1
        self._emit(found, ("INT", "∫"))

    def _accuracy(self, _found: re.Match[str]) -> None:
        """`= 0.67 (2 d.p.)` says `≈ 0.67`."""
        for index in reversed(range(len(self.tokens))):
            if self.tokens[index].text == "=":
                self.tokens[index] = self.tokens[index]._replace(text="≈")
                return

    def _ellipsis(self, found: re.Match[str]) -> None:
        """The digits are cut off, so the next one may round them up."""
        self._accuracy(found)
        if self._after("NUMBER") and self.choices.take(Ambiguity.CUT_OFF, usually=False):
            digits = Decimal(self.tokens[-1].text)
            unit = Decimal(1).scaleb(-len(self.tokens[-1].text.partition(".")[2]))
            self.tokens[-1] = self.tokens[-1]._replace(text=f"{digits + unit:f}")

    def _plus_minus(self, found: re.Match[str]) -> None:
        before_root = self.text[found.end() :].lstrip(" \\").startswith(("sqrt", "√"))
        usually = before_root or not self._after("NUMBER", "SYMBOL", "CLOSE", "ATOM", "POST")
        self._emit(found, ("ADDOP", "±" if self.choices.take(Ambiguity.PLUS_MINUS, usually=usually) else "-"))

    def _environment(self, found: re.Match[str]) -> None:
        self.in_cases = found[0] == r"\begin{cases}"

    def _blackboard(self, found: re.Match[str]) -> None:
        self._emit(found, ("ATOM", "ℝℤℕℚℂ"["RZNQC".index(found[0].rstrip("}")[-1])]))

    def _styled(self, found: re.Match[str]) -> int | None:
        if found["inside"] in vocabulary.CALLED_ONLY:
            self._emit(found, ("FUNC", vocabulary.CALLED_ONLY[found["inside"]]))
        elif (
            found["inside"].strip() == "d"
            and (letter := lexemes.NEXT.match(self.text, found.end()))
            and self.integrals
        ):
            self.tokens.append(Token("DIFFERENTIAL", letter[0], found.start(), letter.end()))
            return letter.end()
        else:
            self.run(*found.span("inside"))
        return None

    def _short_fraction(self, found: re.Match[str]) -> None:
        self._emit(found, ("FRAC", "frac"), *(("NUMBER", digit) for digit in found[0] if digit.isdigit()))

    def _command(self, found: re.Match[str]) -> int | None:
        name = found[0][1:]
        if found[0] in vocabulary.SIGNS:
            self._sign(found)
            return None
        if name in vocabulary.GREEK:
            return self._symbol(vocabulary.GREEK[name], *found.span())
        function = vocabulary.FUNCTIONS.get(name) or vocabulary.CALLED_ONLY.get(name)
        self._emit(found, ("FUNC", function) if function else ("UNKNOWN", found[0]))
        if name == "sqrt" and self.text.startswith("[", found.end()):
            self._emit(found, ("UNDER", "_"))
        return None

    def _letters(self, found: re.Match[str]) -> int | None:
        run, (start, end) = found[0], found.span()
        if len(run) == 1:
            return self._letter(found)
        if keyword := self._keyword(run, end):
            self._emit(found, keyword)
            return None
        parts = [run] if run in vocabulary.GREEK else lexemes.NAMES.findall(run)
        if parts[-1].lower() not in vocabulary.FUNCTIONS and run.lower() in vocabulary.FUNCTIONS:
            parts = [run.lower()]
        differential = self._differential(parts)
        if not differential and self._is_word(found, parts):
            self._emit(found, ("WORD", run.lower().replace("’", "'")))
            return None
        for part in parts[:-2] if differential else parts:
            start = self._name(part, start, start + len(part))
        if differential:
            self.tokens.append(Token("DIFFERENTIAL", differential, start, end))
        return max(start, end)

    def _letter(self, found: re.Match[str]) -> int | None:
        between_numbers = self._after("NUMBER") and re.match(r" ?[0-9]", self.text[found.end() :])
        # Beside a bracket, as in `(3 + 1) x (2 + 5)`, only if the problem has no x.
        beside_bracket = (
            (self._after("NUMBER") or self._after("CLOSE"))
            and found[0] not in self.conventions.letters
            and re.match(r" [xX] \(?-?[0-9]", self.text[found.start() - 1 :])
        )
        if found[0] in "xX" and (between_numbers or beside_bracket):
            usually = (
                found[0] not in self.conventions.letters or self.text[found.end() :].lstrip()[:3] == "10^"
            )
            if self.choices.take(Ambiguity.TIMES, usually=usually or self.text[found.start() - 1] == " "):
                self._emit(found, ("MULOP", "*"))
                return None
        return self._symbol(found[0], *found.span())

    def _keyword(self, run: str, end: int) -> tuple[str, str] | None:
        if run in vocabulary.CALLED_ONLY and self.text.startswith("(", end):
            return "FUNC", vocabulary.CALLED_ONLY[run]
        if run.lower() in ("constant", "const", "konstante") and self._after("ADDOP"):
            return "SYMBOL", "C"
        if run == "in" and re.match(r"\s*(?:[\[\]{ℝℤℕ]|\\[{m]|[RZN]\b|\([^()]*[,;])", self.text[end:]):
            return "REL", "∈"
        if (
            not self.conventions.prose
            or self.text == run
            or (run == "not" and self.text.startswith("(", end))
        ):
            return vocabulary.KEYWORDS.get(run.lower()) or vocabulary.FORMULA_KEYWORDS.get(run)
        return vocabulary.KEYWORDS.get(run.lower())

    def _differential(self, parts: list[str]) -> str:
        if parts[-2:-1] != ["d"] or not (self.integrals or self.conventions.calculus):
            return ""
        variable = vocabulary.GREEK.get(parts[-1], parts[-1])
        letters = self.conventions.letters
        is_own = len(parts) == 2 and (self.integrals or (variable in letters and "d" not in letters))
        return variable if variable in "xyztuvwθ" or is_own else ""

    def _is_word(self, found: re.Match[str], parts: list[str]) -> bool:
        run, known = found[0].lower(), self.conventions.letters
        strangers = [part for part in parts if len(part) == 1 and part not in known]
        if not self.conventions.prose:
            return len(strangers) > 5
        if not strangers:
            # `by` is a product in `ax + by = c`, and a word in `divide by 2`.
            return run in vocabulary.SHORT_WORDS and (self._after("WORD") or run in vocabulary.LINKS)
        if run in vocabulary.SIDES or run in vocabulary.SHORT_WORDS:
            return True
        if len(run) == 2 or (len(strangers) == 1 and len(strangers) < len(parts) and not self._after("WORD")):
            return run in vocabulary.LINKS or run in vocabulary.DEFINING or run in vocabulary.REASONS
        beside_sign = self._after("ADDOP", "MULOP", "NUMBER") and self.tokens[-1].end == found.start()
        return not (len(run) == 3 and beside_sign)

    def _name(self, name: str, start: int, end: int) -> int:
        if name not in vocabulary.FUNCTIONS:
            return self._symbol(vocabulary.GREEK.get(name, name), start, end)
        self.tokens.append(Token("FUNC", vocabulary.FUNCTIONS[name], start, end))
        base = re.match(r"(10|2)(?=\()", self.text[end:]) if name == "log" else None
        if base:
            self.tokens.append(Token("UNDER", "_", end, end))
        return end

    def _symbol(self, name: str, start: int, end: int) -> int:
        script = None if name == "π" or self._after("UNDER") else lexemes.SUBSCRIPT.match(self.text, end)
        if script and (not script[4] or self.choices.take(Ambiguity.SUBSCRIPT, usually=True)):
            index = (
                script[script.lastindex or 0].translate(lexemes.LOWERED).replace(" ", "").replace("/", ",")
            )
            name, end = f"{name}_{index}", script.end()
        constant = name == "π" or (name == "e" and name not in self.conventions.letters)
        if name == "i":
            constant = self.conventions.imaginary or self.choices.take(Ambiguity.IMAGINARY, usually=False)
        self.tokens.append(Token("ATOM" if constant else "SYMBOL", name, start, end))
        return end

    def _raised(self, found: re.Match[str]) -> None:
        inner = scan("".join(lexemes.RAISED[character] for character in found[0]), self.choices)
        self._emit(found, ("CARET", "^"), ("OPEN", "{"), *(token[:2] for token in inner), ("CLOSE", "}"))

    def _lowered(self, found: re.Match[str]) -> None:
        inner = scan(found[0].translate(lexemes.LOWERED), self.choices)
        self._emit(found, ("UNDER", "_"), ("OPEN", "{"), *(token[:2] for token in inner), ("CLOSE", "}"))

    def _vulgar(self, found: re.Match[str]) -> None:
        top, bottom = unicodedata.normalize("NFKC", found[0]).split("⁄")
        self._emit(found, ("FRAC", "frac"), ("NUMBER", top), ("NUMBER", bottom))

    def _sign(self, found: re.Match[str]) -> None:
        kind, meaning = vocabulary.SIGNS[found[0]]
        if meaning == "break" and self.in_cases:
            kind, meaning = "AND", "and"
        self.depth += (kind == "OPEN") - (kind == "CLOSE")
        self.integrals += kind == "INT"
        self.tokens.append(Token(kind, meaning, *found.span()))

    def _other(self, found: re.Match[str]) -> int | None:
        # Word processors write mathematical italics and full-width forms.
        usual = unicodedata.normalize("NFKC", found[0]).replace("∆", "Δ")
        if len(usual) == 1 and (usual in vocabulary.GREEK.values() or (usual.isascii() and usual.isalpha())):
            return self._symbol(usual, *found.span())
        self._emit(found, ("UNKNOWN", found[0]))
        return None
