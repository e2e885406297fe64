"""Reads a whole line, in each of the ways it could be meant."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.conventions import WHOLE_ANSWER, Ambiguity, Choices, Conventions
from stepmark.maths.notation.layout import without_references
from stepmark.maths.notation.meaning import meanings
from stepmark.maths.notation.parser import parse
from stepmark.maths.notation.prose import Passage, Role, passages
from stepmark.maths.notation.scanner import scan
from stepmark.maths.notation.simple import simple_tree
from stepmark.maths.tree import Node, is_equation

MAX_READINGS = 8


class Claim(NamedTuple):
    written: Node
    meaning: Node
    """`written` with its lists and sets spelt out as `and` and `or`."""
    role: Role = Role.STEP
    continues: str = ""
    """The sign with which it goes on from the line before, as in `= 2x + 1`."""
    label: str = ""
    commented: bool = False
    classifies: bool = False


class Interpretation(NamedTuple):
    claims: tuple[Claim, ...]
    """Empty for a line of words."""
    ambiguities: tuple[Ambiguity, ...] = ()


def read(text: str, conventions: Conventions | None = None) -> Node:
    """The usual reading of one formula with no words around it."""
    formula = (conventions or Conventions())._replace(prose=False)
    return next(interpretations(text, formula)).claims[0].written


def interpretations(text: str, conventions: Conventions) -> Iterator[Interpretation]:
    """The usual one first. Raises `UnreadError` if there is none."""
    usual = Choices(conventions)
    seen, failure = [], None
    try:
        seen.append(_claims(text, usual))
        yield Interpretation(seen[0], tuple(usual.met))
    except UnreadError as error:
        failure = error
    open_ = [ambiguity for ambiguity in usual.met if ambiguity not in WHOLE_ANSWER]
    others = (flips for count in (1, 2, 3) for flips in combinations(open_, count))
    for flipped in map(frozenset, islice(others, MAX_READINGS - 1)):
        with suppress(UnreadError):
            if (claims := _claims(text, Choices(conventions, flipped))) not in seen:
                seen.append(claims)
                yield Interpretation(claims, tuple(usual.met))
    if failure and not seen:
        raise failure


def _claims(text: str, choices: Choices) -> tuple[Claim, ...]:
    if simple := simple_tree(text, choices):
        return (Claim(simple, simple),)
    return _by_grammar(text, choices)


def _by_grammar(text: str, choices: Choices) -> tuple[Claim, ...]:
    text = without_references(text) if choices.conventions.prose else text
    tokens = scan(text, choices)
    if not choices.conventions.prose:
        if not tokens:
            raise UnreadError(0)
        written = parse(
            [t._replace(kind="MULOP", text="÷") if t.kind == "COLON" else t for t in tokens], choices
        )
        return (Claim(written, meanings(written, choices)),)
    claims = []
    for passage in passages(text, tokens, choices):
        try:
            claims += _in_sequence(_claim(passage, choices), choices)
        except UnreadError:
            # Fragments inside a sentence, like the sign of `LHS = RHS`, claim nothing.
            opens_line = passage.tokens[0] == tokens[0] and len(passage.tokens) > 2
            if opens_line or (
                passage.role is not Role.MENTION and (len(passage.tokens) > 1 or not passage.label)
            ):
                raise
    return tuple(claims)


def _in_sequence(claim: Claim, choices: Choices) -> list[Claim]:
    """`4x = 16, x = 4` is more likely two steps than two alternatives."""
    parts = claim.written.args
    if claim.written.op != "list" or claim.meaning.op != "or" or not all(map(is_equation, parts)):
        return [claim]
    solved = [part.args[0].op == "symbol" for part in parts]
    if (
        solved[0]
        or not solved[-1]
        or len(claim.written.letters) > 1
        or not choices.take(Ambiguity.LIST, usually=True)
    ):
        return [claim]
    return [claim._replace(written=part, meaning=meanings(part, choices)) for part in parts]


def _claim(passage: Passage, choices: Choices) -> Claim:
    tokens, continues = passage.tokens, ""
    if tokens[0].kind == "REL" and len(tokens) > 1:
        continues, tokens = tokens[0].text, tokens[1:]
    if tokens[-1].text == "=" and len(tokens) > 1:
        tokens = tokens[:-1]
    written = parse(tokens, choices)
    meaning = meanings(written, choices)
    return Claim(
        written, meaning, passage.role, continues, passage.label, passage.commented, passage.classifies
    )
