"""Cuts a line into the shared scanner's tokens, and those it lacks: words, units and applied names."""

import re
import unicodedata

from services.proof_check.calculation import words
from services.proof_check.calculation.chance import CALCULATOR
from services.proof_check.calculation.data import STATISTICS
from services.proof_check.calculation.habits import (
    Habits,
    is_mathematics,
    is_product,
    is_times,
    unit_after_amount,
)
from services.proof_check.calculation.spellings import APPLIED, LETTER, NEXT, without_markup
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import vocabulary
from stepmark.maths.notation.conventions import Choices
from stepmark.maths.notation.scanner import MAX_CHARACTERS, Token, scan


def tokens_of(text: str, habits: Habits, choices: Choices) -> list[Token]:
    """Beyond the scanner's kinds: UNIT, STOP, ROUGHLY, and APPLIED for a name with its bracket."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadError(0, "notation.too_long", limit=f"{MAX_CHARACTERS:,}")
    cutter = _Cutter(without_markup(text), habits)
    cutter.run()
    tokens = sorted([*scan("".join(cutter.rest), choices), *cutter.found], key=lambda token: token.start)
    for index in reversed(range(len(tokens) - 1)):
        if tokens[index].kind == "COIN":
            coin = tokens.pop(index)
            amount = index + (tokens[index].kind == "ADDOP")
            if tokens[amount:] and tokens[amount].kind == "NUMBER":
                tokens.insert(amount + 1, Token("UNIT", coin.text, tokens[amount].end, tokens[amount].end))
    return [token for token in tokens if token.kind != "COIN"]


class _Cutter:
    """Takes its own tokens out of the text, and leaves the rest for the scanner."""

    def __init__(self, text: str, habits: Habits) -> None:
        self.text, self.habits = text, habits
        self.rest = list(text)
        self.found: list[Token] = []

    def run(self) -> None:
        position = 0
        while found := NEXT.search(self.text, position):
            kind = found.lastgroup
            if kind in ("letters", "money", None) and (
                unit := unit_after_amount(self.habits, self.text, found.start())
            ):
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

    def _applied(self, found: re.Match[str]) -> int | None:
        name, applied = found[0], APPLIED.match(self.text, found.end())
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
        if run in "xX" and is_times(self.habits, before, after):
            return self._take("MULOP", "*", start, end)
        if run.lower() in ("or", "oder", "and", "und", "bzw"):
            return self._take("OR" if run[0] in "oOb" else "AND", run.lower(), start, end)
        if len(run) == 1:
            following = re.match(rf" ([{LETTER}]{{2,}})", after)
            article = (
                run in "aAI" and following and not re.search(r"(?:[-+*/=×(]|\d(?! )|\b[Ll]et)\s*$", before)
            )
            if not (
                article and following and following[1] not in words.COPULAS - {"get", "have"} | {"and", "or"}
            ):
                return end
        elif run in self.habits.names or (
            len(run) <= 3 and run.isupper() and not is_product(self.habits, run)
        ):
            is_counted = re.search(r"\d $", before) and not re.match(r"\s*[-+*/=×²^]", after)
            if run.lower() not in vocabulary.SIDES and run.isupper() and not is_counted:
                return self._take("SYMBOL", run, start, end)
        elif is_mathematics(self.habits, run, before, after):
            return end
        return self._take("WORD", run.lower().replace("’", "'"), start, end)
