"""Reads the formulas of one clause, in which words may be names, things counted, or signs."""

import re
from itertools import groupby, pairwise

from services.proof_check.calculation import words
from services.proof_check.calculation.habits import Habits
from services.proof_check.calculation.pieces import tokens_of
from services.proof_check.calculation.quantities import in_unit
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.conventions import Choices
from stepmark.maths.notation.parser import parse
from stepmark.maths.notation.scanner import Token
from stepmark.maths.tree import STATEMENTS, Node, call, substitute, symbol
from stepmark.maths.units import unit_at

_OPERATORS = ("ADDOP", "MULOP", "CARET")
_NEVER_LAST_IN_NAME = words.FILLERS | words.CASES


def is_operand(token: Token) -> bool:
    """Whether one can end with it."""
    return token.kind in ("NUMBER", "SYMBOL", "ATOM", "CLOSE", "POST", "UNIT", "APPLIED")


def starts_operand(token: Token) -> bool:
    return token.kind in ("NUMBER", "SYMBOL", "ATOM", "OPEN", "FUNC", "FRAC", "APPLIED", "INT")


def with_operators(tokens: list[Token]) -> list[Token]:
    """Between operands, `times`, the `of` of `20% of 50` and the colon of `3 : 4` are signs."""
    kept: list[Token] = []
    for index, written in enumerate(tokens):
        token, rest = written, tokens[index + 1 :]
        after_operand = bool(kept) and is_operand(kept[-1])
        between = after_operand and bool(rest) and (starts_operand(rest[0]) or rest[0].text == "by")
        if token.text == "by" and kept and kept[-1].kind == "MULOP":
            continue
        if token.kind == "WORD" and between and token.text in words.OPERATORS:
            token = Token(*words.OPERATORS[token.text], token.start, token.end)
        elif token.text in ("of", "von") and between and _is_share(kept):
            token = token._replace(kind="MULOP", text="*")
        elif token.text == "out" and after_operand and [one.text for one in rest[:1]] == ["of"]:
            token, tokens[index + 1] = token._replace(kind="MULOP", text="/"), rest[0]._replace(text="by")
        elif token.kind == "COLON" and between and _divides(kept, token, rest):
            token = token._replace(kind="MULOP", text=":")
        elif token.text in ("squared", "cubed") and after_operand:
            kept.append(token._replace(kind="CARET", text="^"))
            token = token._replace(kind="NUMBER", text="2" if token.text == "squared" else "3")
        elif _goes_on_in_smaller_unit(kept, token, rest):
            kept.append(token._replace(kind="ADDOP", text="+", end=token.start))
            if token.kind == "AND":
                continue
        kept.append(token)
    return kept


def _is_share(before: list[Token]) -> bool:
    last = [token.text for token in before[-3:]]
    return last[-1] == "%" or last[1:2] == ["/"] or "frac" in last or last[-1].startswith(("0.", "}", ")"))


def _divides(before: list[Token], colon: Token, rest: list[Token]) -> bool:
    evenly_spaced = (before[-1].end == colon.start) == (colon.end == rest[0].start)
    return evenly_spaced or (before[-1].end < colon.start and len(before) > 1)


def _goes_on_in_smaller_unit(before: list[Token], token: Token, rest: list[Token]) -> bool:
    """`2 h 30 min`, or `2 hours and 30 minutes`."""
    ahead = (rest if token.kind == "AND" else [token, *rest])[:2]
    if not before or [one.kind for one in (before[-1], *ahead)] != ["UNIT", "NUMBER", "UNIT"]:
        return False
    first, second = unit_at(before[-1].text), unit_at(ahead[1].text)
    return bool(first and second and first.dimension == second.dimension and first.size > second.size)


class Members:
    def __init__(self, habits: Habits, choices: Choices) -> None:
        self.habits, self.choices = habits, choices

    def chain(self, tokens: list[Token]) -> tuple[tuple[Node, ...], str, str, list[Token]]:
        """The members, their signs, what the first one counts, and the tokens left after the last."""
        sides: list[list[Token]] = [[]]
        signs, depth = "", 0
        for token in tokens:
            depth += (token.kind == "OPEN") - (token.kind == "CLOSE")
            if token.kind == "REL" and not depth:
                signs += token.text
                sides.append([])
            else:
                sides[-1].append(token)
        if not sides[-1]:
            sides, signs = sides[:-1], signs[:-1]
        if not sides or not all(sides[1:]):
            raise UnreadError(tokens[-1].start)
        rest: list[Token] = []
        if len(sides) > 1:
            sides[-1], rest = _cut_at_prose(sides[-1])
        first, counted = self._first(sides[0]) if sides[0] else (None, "")
        members = (*([first] if first else []), *(self.formula(_with_names(side)) for side in sides[1:]))
        # Only a line that begins with its sign goes on from the one before: `there are 32` does not.
        return members, signs[bool(sides[0] and not first) :] if members else "", counted, rest

    def mentions(self, tokens: list[Token]) -> list[tuple[Node, tuple[str, ...]]]:
        """Each formula of a sentence, with the words before and after it."""
        runs = [(is_word, list(run)) for is_word, run in groupby(tokens, lambda token: token.kind == "WORD")]
        found = []
        for index, (is_word, run) in enumerate(runs):
            near = [t.text for wordy, other in runs[max(index - 1, 0) : index + 2] if wordy for t in other]
            try:
                found += [] if is_word else [(self.formula(run), tuple(near))]
            except UnreadError:
                continue
        return found

    def refuse(self, tokens: list[Token]) -> None:
        """Raises the reason why these are no formula, unless they are a row of numbers or a stray sign."""
        if len(tokens) > 2 and not all(token.kind in ("NUMBER", "BAR") for token in tokens):
            self.formula(tokens)

    def _first(self, tokens: list[Token]) -> tuple[Node | None, str]:
        """It may be a label such as `cost of 3 pens`, or follow words such as `using`."""
        tokens = _after_label(_after_verb(tokens))
        lead = next((i for i, token in enumerate(tokens) if token.kind != "WORD"), len(tokens))
        rest = tokens[lead:]
        if not rest:
            return (symbol(name) if (name := _name(tokens)) else None), ""
        if len(rest) > 1 and rest[-1].kind in ("SYMBOL", "APPLIED") and rest[-2].kind == "WORD":
            return self.formula(rest[-1:]), ""
        if _counts_unlike_things(tokens):
            named = [
                token._replace(kind="SYMBOL", text=min(words.stems([token.text]), default=token.text))
                if token.kind == "WORD"
                else token
                for token in tokens
            ]
            return self.formula(named), ""
        calculates = any(token.kind in _OPERATORS or token.kind in ("FUNC", "POST") for token in rest)
        if calculates:
            is_name = lead and rest[0].kind in _OPERATORS and tokens[lead - 1].text not in _NEVER_LAST_IN_NAME
            try:
                return self.formula(_with_names(tokens if is_name else rest)), ""
            except UnreadError:
                if all(token.kind != "WORD" for token in tokens):
                    raise
        elif not lead and rest[0].kind == "NUMBER" and all(token.kind == "WORD" for token in rest[1:]):
            return self.formula(rest[:1]), " ".join(sorted(words.stems(token.text for token in rest[1:])))
        elif all(token.kind != "WORD" for token in rest) and (
            not _name(tokens[:lead]) or any(token.kind in ("SYMBOL", "APPLIED") for token in rest)
        ):
            return self.formula(rest), ""
        return symbol(_name(tokens)), ""

    def formula(self, tokens: list[Token]) -> Node:
        if not tokens:
            raise UnreadError(0)
        if any(token.text == "…" for token in tokens):
            # A sum with terms left out is only a name for its value.
            return symbol(" ".join(token.text for token in tokens))
        if colons := [i for i, token in enumerate(tokens) if token.text == ":"][1:]:
            cuts = [-1, next(i for i, token in enumerate(tokens) if token.text == ":"), *colons, len(tokens)]
            return call("ratio", *(self.formula(tokens[a + 1 : b]) for a, b in pairwise(cuts)))
        if _has_whole_unit(tokens):
            return in_unit(self.formula(tokens[:-1]), tokens[-1].text)
        applied = {token.text: self._applied(token) for token in tokens if token.kind == "APPLIED"}
        node = parse([_for_parser(token) for token in tokens], self.choices)
        if node.op == "interval" or (node.op == "mul" and len(node.args) == 2 and node.args[1].op == "tuple"):
            # A point may have a name, as in H(0|1).
            node = Node("tuple", (node if node.op == "interval" else node.args[1]).args, span=node.span)
        if node.ops & (STATEMENTS | {"set", "interval", "numbers", "list"}) or "tuple" in set().union(
            *(a.ops for a in node.args)
        ):
            raise UnreadError(tokens[0].start)
        is_ratio = len(tokens) in (3, 5) and any(token.text == ":" for token in tokens) and node.op == "div"
        return substitute(Node("div", node.args, ":", node.span) if is_ratio else node, applied)

    def _applied(self, token: Token) -> Node:
        name, _, inside = token.text[:-1].partition("(")
        try:
            if name != "P" or ("P" in self.habits.functions and re.fullmatch(r"[a-z]|[\d.]+", inside)):
                return call(
                    name,
                    *(self.formula(_with_names(self._tokens(part))) for part in _arguments(name, inside)),
                )
            if re.search(r"[<>=≤≥]|\\[lg]e", inside) and "|" not in inside:
                members, signs, _, rest = self.chain(self._tokens(inside))
                if not rest and len(members) == len(signs) + 1 > 1:
                    return call("P", Node("chain", members, signs))
        except UnreadError:
            if name != "P":
                raise UnreadError(token.start) from None
        return symbol(f"P({' '.join(inside.split())})")

    def _tokens(self, text: str) -> list[Token]:
        return with_operators(tokens_of(text, self.habits, self.choices))


def _arguments(name: str, inside: str) -> list[str]:
    """Parted by commas, unless semicolons or spaces show that those are decimal."""
    separator = ";" if ";" in inside else ", " if ", " in inside else ","
    if separator == "," and name not in ("nCr", "nPr") and re.fullmatch(r"[^,]*\d,\d[^,.]*", inside):
        return [inside]
    return re.split(rf"{separator}(?![^()]*\))", inside)


def _for_parser(token: Token) -> Token:
    match token.kind:
        case "UNIT":
            return token._replace(kind="POST", text=f"[{token.text}]")
        case "APPLIED":
            return token._replace(kind="SYMBOL")
    return token._replace(text="÷") if token.text == ":" else token


def _has_whole_unit(tokens: list[Token]) -> bool:
    """In `3 × 4 cm²` the unit is that of the product, and in `3 cm × 4 cm` or `sin 30°` it is not."""
    if tokens[-1].kind != "UNIT" or len(tokens) < 2:
        return False
    if tokens[-1].text in "%°º":
        return all(
            token.kind in ("NUMBER", "FRAC") or token.text == "/"
            for token in tokens[tokens[0].text == "-" : -1]
        )
    others = any(token.kind == "UNIT" and token.text not in "%°º" for token in tokens[:-1])
    return not others or tokens[-2].kind != "NUMBER" or tokens[-3].kind == "CARET"


def _after_verb(tokens: list[Token]) -> list[Token]:
    """In `25 litres needs 5 × 3.5` the calculation begins after the verb."""
    for index, token in enumerate(tokens[1:-2], start=1):
        is_verb = token.kind == "WORD" and token.text in words.COPULAS
        if is_verb and any(map(is_operand, tokens[:index])) and starts_operand(tokens[index + 1]):
            return tokens[index + 1 :] if any(t.kind in _OPERATORS for t in tokens[index:]) else tokens
    return tokens


def _after_label(tokens: list[Token]) -> list[Token]:
    """In `RR 5/8 × 4/7` and `2 reds 5/8 × 4/7` the calculation begins after what it is about."""
    sign = next((index for index, token in enumerate(tokens) if token.kind in _OPERATORS), 0)
    for index in reversed(range(1, sign)):
        last, first = tokens[index - 1 : index + 1]
        is_word = last.kind == "WORD" and last.text not in ("of", "von")
        is_initials = last.kind == "SYMBOL" and len(last.text) > 1 and last.text.isupper()
        if (is_word or is_initials) and first.kind == "NUMBER" and last.end < first.start:
            return tokens[index:]
    return tokens


def _counts_unlike_things(tokens: list[Token]) -> bool:
    """In `3 adults + 1 child = 33` the words are unknowns."""
    kinds = [token.kind for token in tokens]
    is_sum = len(kinds) % 3 == 2 and kinds == (["NUMBER", "WORD", "ADDOP"] * len(kinds))[: len(kinds)]
    return is_sum and len(words.stems(token.text for token in tokens[1::3])) > 1


def _name(tokens: list[Token]) -> str:
    return " ".join(token.text for token in tokens if token.text and token.text not in words.FILLERS)


def _cut_at_prose(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """At the first words after an operand that no sign follows."""
    for index, token in enumerate(tokens[1:], start=1):
        if token.kind == "WORD" and is_operand(tokens[index - 1]):
            following = next((one for one in tokens[index:] if one.kind != "WORD"), None)
            if not following or following.kind not in (*_OPERATORS, "CLOSE"):
                return tokens[:index], tokens[index:]
    return tokens, []


def _with_names(tokens: list[Token]) -> list[Token]:
    """Words after a number say what it counts, and are left out. Other words are a name."""
    kept: list[Token] = []
    runs = [list(run) for _, run in groupby(tokens, lambda token: token.kind == "WORD")]
    for index, run in enumerate(runs):
        following = runs[index + 1][0] if index + 1 < len(runs) else None
        if run[0].kind != "WORD":
            kept += run
        elif not (kept and is_operand(kept[-1])) and not (following and starts_operand(following)):
            kept.append(Token("SYMBOL", _name(run) or run[0].text, run[0].start, run[-1].end))
    return kept
