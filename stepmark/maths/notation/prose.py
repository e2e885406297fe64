"""Finds the mathematics among a line's words, labels and side notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise, takewhile

from stepmark.maths.notation import vocabulary
from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.notation.layout import (
    JOINERS,
    SEPARATORS,
    colons_resolved,
    columns_listed,
    without_side_note,
)
from stepmark.maths.notation.scanner import Token


class Role(Enum):
    STEP = auto()
    MENTION = auto()
    """Stands among words that may change its meaning, so it can be confirmed but never accused."""
    DEFINITION = auto()
    CHECK = auto()
    REJECTION = auto()


@dataclass(frozen=True, slots=True)
class Passage:
    tokens: list[Token]
    role: Role = Role.STEP
    label: str = ""
    """The word before a leading `=`, such as `lhs`."""
    commented: bool = False
    """Whether words follow it."""
    classifies: bool = False
    """Whether they say what kind of point it is."""


_NUMBERING = re.compile(r"\s*(?:\(?(?:[0-9]{1,2}|[a-h]|[ivIV]{1,3})\)|[0-9]{1,2}\.|[•*>])\s+(?![-+*/=^·×]\s)")
"""`1.`, `(a)`, `ii)` or a bullet, unless an operator follows."""
_COPULAS = frozenset({"is", "are", "ist", "sind"})
_AT_A_POINT = frozenset({"at", "when", "bei"})
_NO_SOLUTION = re.compile(
    r"\bno (real )?(solution|root|answer|value)s?\b|\bkeine (reelle )?lösung|unlösbar|unsolvable|inconsistent"
    r"|never true|empty set|leere menge"
)
_ALWAYS = re.compile(
    r"\b(all|any|every) (real|number|value)|infinitely many|always true|true for all|\balle (reellen|zahlen)"
    r"|unendlich viele|allgemeingültig"
)


def passages(text: str, tokens: list[Token], choices: Choices) -> list[Passage]:
    numbering = _NUMBERING.match(text)
    if numbering and numbering.end() < len(text) and _is_numbering(numbering[0], tokens, choices):
        tokens = [token for token in tokens if token.start >= numbering.end()]
    tokens = [
        token
        for index, token in enumerate(tokens)
        if (token.kind, _kind_at(tokens, index + 1)) not in (("COMMA", "AND"), ("COMMA", "OR"))
    ]
    tokens = columns_listed(without_side_note(colons_resolved(tokens), choices))
    if closing := next((i for i, pair in enumerate(pairwise(tokens)) if _names_side(*pair)), None):
        tokens = tokens[:closing]
    elif len(tokens) > 1 and (_names_side(*tokens[:2]) or _is_operation(tokens)):
        return []
    if not any(token.kind in SEPARATORS for token in tokens):
        tokens = _trimmed(tokens)
        return [Passage(tokens)] if tokens else []
    runs = _runs(_opened_remarks(tokens))
    runs = [part for run, following in pairwise([*runs, _Run()]) for part in _parallel_cases(run, following)]
    for run, following in pairwise(runs):
        run.tokens = _without_described_letters(run.tokens, following.words)
    found = [passage for index in range(len(runs)) for passage in _passages_of(runs, index)]
    return _with_conclusion(found, tokens)


def _is_operation(tokens: list[Token]) -> bool:
    """A line such as `÷ 4`, `| -3` or `-3   -3`, which says what is done to both sides."""
    if any(token.kind == "REL" for token in tokens):
        return False
    half = len(tokens) // 2
    twice = [t.text for t in tokens[:half]] == [t.text for t in tokens[half:]]
    if twice and tokens[0].kind == "ADDOP":
        return tokens[half].start - tokens[half - 1].end > 1 or tokens[0].text == "+"
    bars = sum(token.kind == "BAR" for token in tokens)
    return tokens[0].kind in ("MULOP", "COLON") or (tokens[0].kind == "BAR" and bars == 1)


def _names_side(sign: Token, word: Token) -> bool:
    """The `= RHS` that ends a proof."""
    return sign.text == "=" and word.kind == "WORD" and word.text in vocabulary.SIDES


def _is_numbering(written: str, tokens: list[Token], choices: Choices) -> bool:
    if written.lstrip().startswith("(") and tokens:
        return choices.take(Ambiguity.SIDE_NOTE, usually=any(token.kind == "REL" for token in tokens))
    return True


def _opened_remarks(tokens: list[Token]) -> list[Token]:
    """Brackets that hold words are not mathematics: they become the words `(` and `)`."""
    result, opened, wordy = list(tokens), [], set()
    for index, token in enumerate(tokens):
        if token.kind == "OPEN":
            opened.append(index)
        elif token.kind == "WORD":
            wordy.update(opened)
        elif token.kind == "CLOSE" and opened and (opening := opened.pop()) in wordy:
            for place, text in ((opening, "("), (index, ")")):
                result[place] = tokens[place]._replace(kind="WORD", text="" if token.text == "}" else text)
    return result


@dataclass(slots=True)
class _Run:
    """Some words, and the mathematics that follows them."""

    words: list[str] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    in_remark: bool = False

    @property
    def states(self) -> bool:
        return any(token.kind == "REL" for token in self.tokens)


def _runs(tokens: list[Token]) -> list[_Run]:
    runs, depth = [_Run()], 0
    for index, token in enumerate(tokens):
        # The `a` of `a root`, and the `sin` of `sin is negative`.
        is_word = token.kind == "FUNC" or (token.text in ("a", "A", "I") and not runs[-1].tokens)
        article = is_word and _kind_at(tokens, index + 1) == "WORD" and tokens[index + 1].text != "("
        filler = token.kind in JOINERS or token.text == "factorial"
        if token.kind in SEPARATORS or article:
            if runs[-1].tokens:
                runs.append(_Run())
            runs[-1].words += [token.text] if token.text else []
            depth += (token.text == "(") - (token.text == ")")
        elif runs[-1].tokens or not filler:
            runs[-1].tokens.append(token)
            runs[-1].in_remark = depth > 0
        elif runs[-1].words:
            runs[-1].words.append(token.text)
    return runs


def _parallel_cases(run: _Run, following: _Run) -> list[_Run]:
    """The comma of `2x = 4 gives x = 2, 2x = 6 gives x = 3` ends a clause."""
    link = run.words[-1] if run.words else ""
    is_parallel = following.words == [link] and link in vocabulary.LINKS | {"⇒"}
    depth = 0
    for index, token in reversed(list(enumerate(run.tokens))) if is_parallel else ():
        depth += (token.kind == "CLOSE") - (token.kind == "OPEN")
        first = replace(run, tokens=run.tokens[: index + 1])
        second = replace(run, words=[","], tokens=run.tokens[index + 1 :])
        if token.kind == "COMMA" and not depth and first.states and second.states:
            return [first, second]
    return [run]


def _without_described_letters(tokens: list[Token], words: list[str]) -> list[Token]:
    """In `x = kπ, k is an integer` the second k belongs to the words, and is no further value."""
    tail = list(takewhile(lambda token: token.kind in ("SYMBOL", "COMMA", "AND"), reversed(tokens)))[::-1]
    comma = next((index for index, token in enumerate(tail) if token.kind == "COMMA"), len(tail))
    head, letters = tokens[: len(tokens) - len(tail) + comma], tail[comma + 1 :]
    is_described = words and words[0].isalpha() and words[0] not in vocabulary.LINKS - _COPULAS
    if not (letters and is_described and vocabulary.ANSWER_WORDS.isdisjoint(words)):
        return tokens
    return tokens[: len(head) + 1] if any(token.text == letters[0].text for token in head) else tokens


def _kind_at(tokens: list[Token], index: int) -> str:
    return tokens[index].kind if index < len(tokens) else ""


def _trimmed(tokens: list[Token]) -> list[Token]:
    start, end = 0, len(tokens)
    while start < end and tokens[start].kind in JOINERS:
        start += 1
    while start < end and tokens[end - 1].kind in JOINERS:
        end -= 1
    return tokens[start:end]


def _clause(words: list[str]) -> list[str]:
    """The words up to the next link to another clause."""
    breaks = [i for i, word in enumerate(words) if word in (",", ";", "so", "⇒", "but", "hence", "therefore")]
    return words[: breaks[0]] if breaks else words


def _passages_of(runs: list[_Run], index: int) -> Iterator[Passage]:
    run = runs[index] = _after_operand(runs[index])
    tokens = _trimmed(run.tokens)
    following = runs[index + 1] if index + 1 < len(runs) else _Run()
    before = _clause(run.words[::-1])[::-1] or run.words[-1:]
    after = _clause(following.words) if len(tokens) == len(run.tokens) else []
    # `x = 1:` names a case, while `let y = sin x:` defines a letter.
    defines = (vocabulary.DEFINING | {"try", "with", "mit"}).intersection(before) and _gives_formula(tokens)
    if not tokens or (after[:1] == [":"] and (not run.states or (following.tokens and not defines))):
        return
    if after[:1] == ["("] and following.states and following.in_remark:
        after = []
    own = before if not any(earlier.states for earlier in runs[:index]) else before[-2:]
    if run.states and vocabulary.REJECTING.intersection(_until_reason(after) + _opening_rejection(own)):
        yield from _rejection(tokens, whole=not after or after[0] != "(")
    elif (
        any(vocabulary.CHECKING.intersection(earlier.words) for earlier in runs[: index + 1])
        and "so" not in run.words
    ):
        if run.states:
            yield Passage(tokens, Role.CHECK, before[-1] if tokens[0].kind == "REL" else "")
    elif not run.in_remark and (role := _role(run, before, after, first=index == 0)):
        label = before[-1] if before and tokens[0].kind == "REL" else ""
        yield Passage(tokens, role, label, bool(after), not vocabulary.CLASSIFYING.isdisjoint(after))


def _after_operand(run: _Run) -> _Run:
    """In `Dividing by 7, 2x = 18` the statement begins after the comma."""
    kinds = [token.kind for token in run.tokens[:2]]
    if run.states and kinds == ["NUMBER", "COMMA"] and run.words[-1:] in (["to"], ["by"], ["durch"]):
        return replace(run, words=[*run.words, ","], tokens=run.tokens[2:])
    return run


def _gives_formula(tokens: list[Token]) -> bool:
    is_named = len(tokens) > 2 and tokens[0].kind == "SYMBOL" and tokens[1].text == "="
    return is_named and any(token.kind == "SYMBOL" for token in tokens[2:6])


def _until_reason(words: list[str]) -> list[str]:
    reasons = [i for i, word in enumerate(words) if word in vocabulary.REASONS]
    return words[: reasons[0]] if reasons else words


def _opening_rejection(words: list[str]) -> list[str]:
    return [
        word for word in words if word.startswith(("reject", "discard", "ignor", "exclu", "extran", "not"))
    ]


def _rejection(tokens: list[Token], *, whole: bool) -> Iterator[Passage]:
    """`x = 2 or x = -3 (rejected)` states both roots, and then rejects the last."""
    joins = [i for i, token in enumerate(tokens) if token.kind in JOINERS]
    last = tokens[joins[-1] + 1 :] if joins else tokens
    if joins and not any(token.kind == "REL" for token in last):
        last = [*tokens[:2], *last]
    if joins and not (whole and tokens[joins[-1]].kind == "AND"):
        yield Passage(tokens)
        tokens = last
    yield Passage(tokens, Role.REJECTION)


def _role(run: _Run, before: list[str], after: list[str], *, first: bool) -> Role | None:
    last = before[-1] if before else ""
    announced = last in ("", "⇒", "break", ")", ",", ";", "and", "or") or last in vocabulary.LINKS
    if not run.states:
        return _bare_role(before, after)
    if vocabulary.DEFINING.intersection(before[-3:]) or last == "where":
        return Role.DEFINITION
    if last in ("with", "mit") and _gives_formula(run.tokens) and run.tokens[0].text in "stuvwz":
        return Role.DEFINITION
    if last in vocabulary.REASONS or (last in vocabulary.CASES and not first):
        return None
    if run.tokens[0].kind == "REL" and (last in vocabulary.SIDES or last in vocabulary.ANSWER_WORDS):
        return Role.STEP
    # `4x - 12 = 0 at x = 3` is not said of every x.
    if vocabulary.CASES.intersection(before) or after[:1] == ["maybe"] or _AT_A_POINT.intersection(after[:1]):
        return Role.MENTION
    return Role.STEP if announced or last == ":" else Role.MENTION


def _bare_role(before: list[str], after: list[str]) -> Role | None:
    """Of an expression with no relation sign, like the 2 of `divide by 2` or of `the answer is 2`."""
    if after and after[0] not in ("(", "⇒", "break", "correct", "qed"):
        return None if before else Role.MENTION
    if set(before) <= {"⇒", "break", "so"}:
        return Role.STEP
    if before[-1] not in (":", "is", "are", "ist", "gives", "get", "equals", "answer", "ans"):
        return Role.MENTION if before[-1] in vocabulary.LINKS | vocabulary.NAMING | {","} else None
    return Role.STEP if vocabulary.ANSWER_WORDS.intersection(before) else Role.MENTION


def _with_conclusion(found: list[Passage], tokens: list[Token]) -> list[Passage]:
    """Adds what `no solution` or `all real numbers` claims, unless it is said of one case only."""
    words = [token for token in tokens if token.kind == "WORD"]
    said = " ".join(word.text for word in words)
    truth = "false" if _NO_SOLUTION.search(said) else "true" if _ALWAYS.search(said) else ""
    if not truth or any(word.text in ("except", "außer") for word in words):
        return found
    if any(passage.role is Role.REJECTION for passage in found):
        return [replace(p, role=Role.MENTION) if p.role is Role.REJECTION else p for p in found] + [
            Passage([Token("ATOM", truth, words[0].start, words[-1].end)], Role.MENTION)
        ]
    stated = [passage for passage in found if any(token.kind == "REL" for token in passage.tokens)]
    return [*stated, Passage([Token("ATOM", truth, words[0].start, words[-1].end)])]
