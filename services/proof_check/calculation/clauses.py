"""Divides a line into clauses, each a chain of formulas with the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from services.proof_check.calculation import words
from services.proof_check.calculation.habits import Habits
from services.proof_check.calculation.members import Members, is_operand, starts_operand, with_operators
from services.proof_check.calculation.pieces import tokens_of
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.conventions import Choices
from stepmark.maths.notation.layout import without_references, without_side_note
from stepmark.maths.notation.scanner import Token
from stepmark.maths.tree import Node

# 1), (a), a bullet or `Step 2:` at the start of a line
_NUMBERING = re.compile(
    r"\s*(?:(?:\(?(?:\d{1,2}|[a-h]|[ivIV]{1,3})\)|\d{1,2}\.|[•*>]|-(?= [A-Za-z]{3})|I{1,3}(?= +\w.*=))"
    r"\s+(?![-+*/=^·×x]\s)|(?i:step|schritt) \d+[:.)]?)"
)
# The (1) or [1] after an equation
_TAG = re.compile(r"(?:\s+|\s*\.{2,}\s*|\s*-{2,}\s*)(?:\((?:eq\.? ?)?(?:[1-4]|[iI]{1,3})\)|\[[1-4]\])\s*$")
# An equation with a note such as (-3) or x3 after it
_OPERATION = re.compile(r"^([^=(]*(?:\d[a-zA-Z]|[a-z] ?[-+])[^=(]*=[^=(]*\w) +(?:\(- ?\d*[a-z]?\)|[x×]\d+)$")
_REFERENCE = re.compile(r"\((?:[1-4]|[iI]{1,3})\)|\b(?:[Ee]q(?:uation|n)?|Gleichung)\.? ?[1-4]\b|\bI{2,3}\b")


@dataclass(frozen=True, slots=True)
class Clause:
    members: tuple[Node, ...] = ()
    """A name in words is a symbol, and a unit a call named like `[cm]`."""
    signs: str = ""
    """One for each link. A clause that goes on from the line before has one more, at the front."""
    words: tuple[str, ...] = ()
    joiner: str = ""
    """The word or sign that parts it from the clause before."""
    counted: str = ""
    """What the first member counts, as in `3 parts = 36`."""
    in_words: bool = False
    """Whether it is part of a sentence, where `is` may mean less than `=`."""
    is_remark: bool = False
    is_case: bool = False

    @property
    def is_aside(self) -> bool:
        """Whether the words around it may change what it claims."""
        is_qualified = self.joiner in words.REASONS or not words.REJECTING.isdisjoint(self.words)
        return self.is_case or self.in_words or self.is_remark or is_qualified

    @property
    def continues(self) -> bool:
        return bool(self.members) and len(self.signs) == len(self.members)


@dataclass(slots=True)
class _Stretch:
    joiner: str = ""
    tokens: list[Token] = field(default_factory=list)
    is_remark: bool = False
    is_case: bool = False
    label: tuple[str, ...] = ()

    @property
    def states(self) -> bool:
        return any(token.kind == "REL" for token in self.tokens)


def clauses_of(text: str, habits: Habits, choices: Choices) -> list[Clause]:
    """Raises `UnreadError` for an equation that cannot be read. A sentence is never unread."""
    tokens = tokens_of(_without_numbering(without_references(text)), habits, choices)
    rough = any(token.kind == "ROUGHLY" for token in tokens)
    tokens = [
        # In `(211 to the nearest bag)` it makes a remark of the bracket.
        token._replace(kind="WORD")
        if token.kind == "ROUGHLY" and text[token.end : token.end + 1] == ")"
        else token
        for token in tokens
    ]
    tokens = [token for token in without_side_note(tokens, choices) if token.kind != "ROUGHLY"]
    tokens = _without_operation(tokens)
    if [token.kind for token in tokens[:2]] == ["FUNC", "REL"]:
        tokens[0] = tokens[0]._replace(kind="WORD")  # `sqrt = 12` only names its value.
    reader = Members(habits, choices)
    found = [clause for stretch in _stretches(with_operators(tokens)) for clause in _read(stretch, reader)]
    return [_roughly(clause) if rough else clause for clause in found]


def _without_numbering(text: str) -> str:
    def blank(found: re.Match[str]) -> str:
        return " " * len(found[0])

    label, colon, rest = text.partition(":")
    if (
        "=" not in label
        and _REFERENCE.search(label)
        and (colon or re.match(r"[\sA-Za-z]{3}|\(.\) ?[-+x×*]", text))
    ):
        return " " * len(label + colon) + rest
    if lead := re.match(
        r"[^=]*(?:\([1-4]\)|\b[Ee]q\w*\.? ?[1-4])[^=]{0,6}?(?: gives | we get |⇒|=>|->|→)", text
    ):
        text = blank(lead) + text[lead.end() :]
    if (numbering := _NUMBERING.match(text)) and numbering.end() < len(text):
        text = blank(numbering) + text[numbering.end() :]
    text = _OPERATION.sub(lambda found: found[1], text)
    is_equation = re.search(r"[a-z].*=|=.*[a-z]", text) and not re.search(r"[-+*/×=]\s*\(.\)\s*$", text)
    return _TAG.sub(blank, text) if is_equation else text


def _without_operation(tokens: list[Token]) -> list[Token]:
    """A line such as `÷ 4` only says what comes next, and `× 1000 = 288` what comes of it."""
    if [token.kind for token in tokens[:3]] == ["MULOP", "NUMBER", "REL"]:
        return tokens[3:]
    kinds = [token.kind for token in tokens]
    if kinds[:2] == ["MULOP", "NUMBER"] and "REL" in kinds and starts_operand(tokens[2]):
        return tokens[2:]
    is_note = tokens and tokens[0].kind in ("MULOP", "COLON", "BAR")
    return [] if is_note and not any(token.kind == "REL" for token in tokens) else tokens


def _roughly(clause: Clause) -> Clause:
    return replace(clause, signs=clause.signs[:-1] + "≈") if clause.signs.endswith("=") else clause


def _stretches(tokens: list[Token]) -> list[_Stretch]:
    found, index, depth = [_Stretch()], 0, 0
    while index < len(tokens):
        token, current = tokens[index], found[-1]
        index += 1
        if token.kind == "OPEN" and not depth and (end := _remark_end(tokens, index - 1)):
            found += [*(replace(s, is_remark=True) for s in _stretches(tokens[index:end])), _Stretch()]
            if not current.states and current.tokens and tokens[end + 1 :]:
                found[-1].tokens, current.tokens = current.tokens, []
            index = end + 1
            continue
        depth = max(0, depth + (token.kind == "OPEN") - (token.kind == "CLOSE"))
        if token.kind == "COLON" and not depth:
            current.is_case = current.states
            label = (
                ()
                if current.states
                else tuple(t.text for t in current.tokens if t.kind in ("WORD", "SYMBOL", "NUMBER"))
            )
            found.append(_Stretch(":", label=label))
            current.tokens = current.tokens if current.states else []
        elif not depth and _parts(token, current, tokens[index:]):
            found.append(_Stretch(token.text, label=() if current.tokens else current.label))
            current.is_case |= token.kind == "ARROW" and len(current.tokens) == 3 and len(found) == 2
        elif not depth and current.states and _starts_column(tokens, index - 1):
            found.append(_Stretch(",", [token]))
        else:
            current.tokens.append(token)
    return found


def _parts(token: Token, current: _Stretch, rest: list[Token]) -> bool:
    if token.kind in ("AND", "OR") and current.tokens and rest:
        return not (
            current.tokens[-1].kind == rest[0].kind == "WORD" and not any(map(is_operand, current.tokens))
        )
    if token.kind == "WORD":
        is_condition = token.text in words.CASES | {"with", "mit"} and current.states
        return token.text in words.LINKS | words.REASONS or is_condition
    return token.kind in ("ARROW", "STOP", "COMMA", "AND", "OR")


def _starts_column(tokens: list[Token], index: int) -> bool:
    """`u = 3  a = 2`, with nothing but space between them."""
    before, token = tokens[index - 1], tokens[index]
    if not is_operand(before) or token.start == before.end:
        return False
    following = [one.kind for one in tokens[index : index + 2]]
    is_named = following in (["SYMBOL", "REL"], ["APPLIED", "REL"]) and before.kind in ("NUMBER", "UNIT")
    # A longer word after a bare number says what that counts.
    is_short = before.kind == "NUMBER" and len(token.text) < 3
    is_named |= following == ["WORD", "REL"] and (before.kind == "UNIT" or is_short)
    is_named &= tokens[index - 2].kind != "CARET"  # The h of `V = r^2 h = 12`
    is_apart = token.start - before.end > 2 and (starts_operand(token) or token.kind == "WORD")
    return is_named or (is_apart and any(one.kind == "REL" for one in tokens[index:]))


def _remark_end(tokens: list[Token], opening: int) -> int | None:
    """Of a bracket that holds words or a statement, and is no part of a formula."""
    depth = 0
    for end in range(opening, len(tokens)):
        depth += (tokens[end].kind == "OPEN") - (tokens[end].kind == "CLOSE")
        if not depth:
            break
    inside = tokens[opening + 1 : end]
    kinds = {token.kind for token in inside}
    if depth or tokens[opening].text != "(":
        return None
    if kinds & {"REL", "OR"}:
        return end
    in_formula = opening and tokens[opening - 1].kind in ("MULOP", "ADDOP", "REL", "FUNC")
    is_sum = kinds & {"ADDOP", "MULOP"} and words.REJECTING.isdisjoint(token.text for token in inside)
    is_initials = len(inside) == 1 and inside[0].text.isupper() and len(inside[0].text) > 2  # (GTR)
    return end if ("WORD" in kinds or is_initials) and not in_formula and not is_sum else None


def _read(stretch: _Stretch, reader: Members) -> Iterator[Clause]:
    said = (*stretch.label, *(token.text for token in stretch.tokens if token.kind == "WORD"))
    is_case = stretch.is_case or not words.CASES.isdisjoint((stretch.joiner, *said[:1]))
    frame = Clause(words=said, joiner=stretch.joiner, is_remark=stretch.is_remark, is_case=is_case)
    tokens = stretch.tokens if stretch.states else _with_equals_sign(_with_copula(stretch.tokens))
    if any(token.kind == "REL" for token in tokens):
        try:
            members, signs, counted, rest = reader.chain(tokens)
        except UnreadError:
            # `sin = opp/hyp` only recalls a rule.
            has_numbers = any(token.kind in ("NUMBER", "SYMBOL") for token in tokens)
            if stretch.states and has_numbers and not (stretch.is_remark or len(said) > 3):
                raise
        else:
            yield replace(frame, members=members, signs=signs, counted=counted, in_words=not stretch.states)
            yield from (
                replace(frame, members=(m,), words=near, joiner="", in_words=True)
                for m, near in reader.mentions(rest)
            )
            return
    mentions = reader.mentions(stretch.tokens)
    if not mentions and not said and any(map(is_operand, stretch.tokens)) and not stretch.is_remark:
        reader.refuse(stretch.tokens)
    for index, (member, near) in enumerate(mentions):
        own = said if len(mentions) == 1 else (*stretch.label, *near)
        yield replace(
            frame, members=(member,), words=own, in_words=bool(said), joiner="" if index else frame.joiner
        )
    if said and not mentions:
        yield frame


def _with_copula(tokens: list[Token]) -> list[Token]:
    """`The width is about 4 cm` as `The width ≈ 4 cm`."""
    for index, token in enumerate(tokens[1:], start=1):
        rest = tokens[index + 1 :]
        rough = bool(rest) and rest[0].text in words.ROUGHLY
        rest = rest[rough:]
        is_dash = (
            token.text == "-"
            and tokens[index - 1].kind == "WORD"
            and bool(rest)
            and token.end < rest[0].start
        )
        if (
            (is_dash or token.text in words.COPULAS)
            and rest
            and (starts_operand(rest[0]) or rest[0].text in ("-", "±"))
        ):
            return [*tokens[:index], token._replace(kind="REL", text="≈" if rough else "="), *rest]
    return tokens


def _with_equals_sign(tokens: list[Token]) -> list[Token]:
    """`288 ÷ 8 36 min`, where it was left out before the result."""
    kinds = [token.kind for token in tokens]
    for index in range(3, len(tokens)) if "REL" not in kinds else ():
        is_last = set(kinds[index + 1 :]) <= {"UNIT", "WORD"}
        if is_last and kinds[index - 3 : index + 1] == ["NUMBER", "MULOP", "NUMBER", "NUMBER"]:
            return [*tokens[:index], tokens[index]._replace(kind="REL", text="="), *tokens[index:]]
    return tokens
