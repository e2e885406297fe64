"""Reads an answer's lines, and says how each was understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from services.proof_check.linear_algebra.landmarks import sources
from services.proof_check.linear_algebra.posing import chosen_eigenvalue, question_of
from services.proof_check.linear_algebra.question import Question
from stepmark.marking.checks import Line, Preview, Reading
from stepmark.maths.errors import UnreadError
from stepmark.maths.matrices.matrix import Matrix
from stepmark.maths.matrices.reading import readings
from stepmark.maths.matrices.row_operations import operations, without_operations
from stepmark.maths.matrices.stacks import stacks
from stepmark.maths.matrices.typesetting import typeset
from stepmark.maths.notation import Claim, latex
from stepmark.maths.notation.latex import spelt
from stepmark.maths.tree import relation, rewrite, symbol
from stepmark.problems.linear_algebra import LinearAlgebraProblem
from stepmark.wording import Message

_MAX_READINGS = 4
_SPACES = r"(?:[Nn]ul+|[Kk]ern?|[Cc]ol|[Ii]m|Bild|Eig|[NCE])"
# What claims nothing beside a family of solutions: `t ∈ ℝ`, `for t ≠ 0`, `span`
_UNSAID = re.compile(
    r"(?:[,:|]|\b(?:for|where|with|mit|für)(?: any| all| alle)?)?\s*"
    r"(?:\b\w, ?)*\b\w ?(?:∈|\\in|\bin\b) ?(?:[ℝℂR]|\\mathbb\{R\})"
    r"(?:\s?\\\s?\{0\})?|(?:,|\bfor|\bwhere|\bwith)\s*\b[tsrck] ?(?:≠|!=) ?0"
    r"|\\?(?:operatorname\{)?\b[Ss]pan\b\}?(?:\s*(?=\{|\\\{|\\left))?"
)
# Null(A) =, E_2 =
_SPACE_NAME = re.compile(rf"(?<!\w)(?:{_SPACES} ?(?:\([^()]*\)|A\b)|E_?\{{?-?\w\}}?)\s*=")
_SPAN_IN_BRACKETS = re.compile(r"\b[Ss]pan ?\((\s*[(\[].*[)\]]\s*)\)")
# The k of `A - kI` or `(kI - A)`
_EIGENVALUE_LETTER = re.compile(r"[-−]\s*([a-zμL])\s*\*?\s*[IE]\b|\(([a-zμL])\s*\*?\s*[IE]\s*[-−]")
# square units, FE
_MEASURE = re.compile(r"(?<=[\d)}]) ?(?:[FLV]E|(?:square |sq\.? |cubic )?units?(?:[²³]|\^[23])?)\.?$")
_SHORTHAND = (
    (r"(?<=[\d½] )x(?= (?:\d|√|sqrt))", "*"),  # 2 x √6
    (r"(?<=\) )x(?= (?:[\d.]+(?![\d.]*[ijk])|√|sqrt))", "*"),  # (1/2) x 7
    (r"(= ?-?[\d./]+) (?=(?:[a-z]|√\d+) ?=)", r"\1, "),  # 11z = 33 z = 3
    (r"^([A-Za-z] ?- ?[A-Za-z]) (?=\([^()]*,[^()]*\)$)", r"\1 = "),  # B - A (2, 3, 6)
)
_WITH_NO_UNKNOWN_X = (
    (r"(?<![^\W\d½])([abuv]|[A-Z]{2})x([abcvw]|[A-Z]{2})\b", r"\1×\2"),  # axb
    (r"(?<=\d)x(?=[\d√])", "*"),  # 7x3
)
_OF_THE_ANGLE = (
    (r"\b(cos|sin) ?(?:[A-Z]{3}|\([A-Z]{3}\))?(?= ?=)", r"\1 θ"),  # cos BAC = …, cos = …
    (r"[=≈] ?[\d.]+ ?rad(?:ians)? ?(?=[=≈].*°)", ""),  # = 1.18 rad = 67.6°
)
# The first name in `λ₁ = λ₂ = 3`
_REPEATED = re.compile(r"(?:λ|\\?lambda)_?[\d₁-₆]\s*=\s*(?=(?:λ|\\?lambda)_?[\d₁-₆]\s*=)")
# λ = 2:
_HEADING = re.compile(r"^\W*((?:λ|lambda)_?[\d₁-₆]?\s*=\s*[-−]?[\d./]+)\s*:(?!\s*\d+\s*$)")
# for λ = 2, zum Eigenwert 2
_CASE = re.compile(
    r"(?:\b(?:for|für|when|with|zu|zum|eigenvalue|eigenwert)\s+)(?:(?:eigenvalue|eigenwert)\s+)?"
    r"(?:(?:λ|\\?lambda)_?[\d₁-₆]?\s*=\s*|(?<=value )|(?<=wert ))"
    r"([-−]?\d+(?:[./]\d+)?)(?![\d√i]| ?[-+±]|, ?-?\d| and| or)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A line, or the lines over which a matrix was typed."""

    lines: tuple[Line, ...]
    options: tuple[tuple[Claim, ...], ...] = ((),)
    """Its readings, the usual one first."""
    leading: str = ""
    """Row operations before its last matrix."""
    trailing: str = ""
    failure: Message | None = None

    @property
    def number(self) -> int:
        return self.lines[0].number

    def shown(self, claims: Sequence[Claim]) -> list[Reading]:
        first, *rest = self.lines
        if self.failure:
            return [Reading(first, unread=True, notes=(self.failure,)), *map(Reading, rest)]
        pieces = [f"{spelt(claim.continues)} {typeset(claim.written)}".strip() for claim in claims]
        pieces = [re.sub(r"\\approx(?=\s*\\left\(\\begin)", r"\\sim", piece) for piece in pieces]
        pieces.insert(max(len(pieces) - 1, 0), _typeset_operations(self.leading))
        pieces.append(_typeset_operations(self.trailing))
        return [Reading(first, r" \quad ".join(filter(None, pieces))), *map(Reading, rest)]


def _typeset_operations(text: str) -> str:
    return r",\; ".join(
        r" \leftrightarrow ".join(f"R_{row}" for row in step) if len(step) > 1
        else rf"R_{min(step)} \to {latex(step[min(step)])}"
        for step in operations(text)
    )  # fmt: skip


def entries(question: Question, lines: Sequence[Line]) -> Iterator[Entry]:
    known = [*question.scope.names.values(), question.matrix, question.target, *sources(question, ())]
    used = [one for one in known if isinstance(one, Matrix) and one != Matrix.identity(one.height)]
    shapes = {(one.height, one.width) for one in used}
    letter = _eigenvalue_letter(question, lines)
    for _, numbered in groupby(enumerate(lines), lambda pair: pair[1].number - pair[0]):
        run = [line for _, line in numbered]
        for count, text in stacks([line.text for line in run], shapes):
            yield _entry(question, tuple(run[:count]), text, letter)
            del run[:count]


def _eigenvalue_letter(question: Question, lines: Sequence[Line]) -> str:
    """Not every keyboard has a λ."""
    text = "\n".join(line.text for line in lines)
    if not question.eigenvalues or re.search("λ|lam", text):
        return ""
    if found := _EIGENVALUE_LETTER.search(text):
        return found[1] or found[2]
    letters = "Llmktx" if question.task == "eigenvalues" else "Llm"
    return next(
        (
            one
            for one in letters
            if one not in question.letters and re.search(rf"(?<![a-zA-Z]){one}(?![a-zA-Z])", text)
        ),
        "",
    )


def _entry(question: Question, lines: tuple[Line, ...], written: str, letter: str) -> Entry:
    text, named = without_operations(_MEASURE.sub("", written))
    text = _respelt(question, text)
    end = len(text.rstrip())
    leading = ", ".join(said for start, said in named if start < end or not text.strip())
    trailing = ", ".join(said for start, said in named if start >= end > 0)
    cases = []
    if question.eigenvalues:
        text = re.sub(rf"(?<![a-zA-Z]){letter}(?![a-zA-DF-HJ-Z])", "λ", text) if letter else text
        text = _HEADING.sub(r"for \1 ", _REPEATED.sub("", text))
        cases = [f"λ = {found[1]}" for found in _CASE.finditer(text)]
        text = _CASE.sub(" so ", text) if len(cases) == 1 else text
    if question.unknowns:
        text = re.sub(r"\bD([xyz])\b", r"D_\1", text) if "D" not in question.scope.names else text
        text = _UNSAID.sub("", _SPAN_IN_BRACKETS.sub(r"{\1}", _SPACE_NAME.sub("", text)))
    try:
        prefix = next(readings(cases[0], question.conventions)).claims if len(cases) == 1 else ()
        found = [one.claims for one in islice(readings(text, question.conventions), _MAX_READINGS)]
    except UnreadError as error:
        return Entry(lines, failure=error.message(text))
    entry = Entry(lines, tuple((*prefix, *claims) for claims in found), leading, trailing)
    return entry if len(lines) == 1 and len(text) == len(lines[0].text) else _without_places(entry)


def _respelt(question: Question, text: str) -> str:
    text = _without_capital(question, text)
    special = (*_OF_THE_ANGLE * question.asks_angle, *_WITH_NO_UNKNOWN_X * (not question.unknowns))
    for pattern, spelling in (*_SHORTHAND, *special):
        text = re.sub(pattern, spelling, text)
    return text


def _without_capital(question: Question, text: str) -> str:
    """A phone or a word processor makes `X = 2` of `x = 2` at the start of a line."""
    first, taken = text[:1], {*question.scope.names, *question.whole, *question.unknowns}
    is_unknown = question.unknowns and first.lower() in {*question.unknowns, *"xyz"} and first not in taken
    return first.lower() + text[1:] if is_unknown and not text[1:2].isalpha() else text


def _without_places(entry: Entry) -> Entry:
    def unplaced(claim: Claim) -> Claim:
        return claim._replace(
            written=rewrite(claim.written, lambda node: type(node)(node.op, node.args, node.name))
        )

    return replace(entry, options=tuple(tuple(map(unplaced, claims)) for claims in entry.options))


def preview(problem: LinearAlgebraProblem, lines: Sequence[Line]) -> Preview:
    question = question_of(problem)
    stated = list(zip((*problem.given, problem.start), question.written, strict=True))
    if eigenvalue := chosen_eigenvalue(question):
        stated.append((problem.eigenvalue, relation(symbol("λ"), "=", eigenvalue)))
    task = tuple(Reading(Line(0, text), typeset(tree)) for text, tree in stated)
    shown = (entry.shown(entry.options[0]) for entry in entries(question, lines))
    return Preview(task, tuple(reading for group in shown for reading in group))
