"""Reads an answer's lines, and typesets them as they were understood."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from services.proof_check.calculation.clauses import Clause, clauses_of
from services.proof_check.calculation.habits import functions_in, letters_in
from services.proof_check.calculation.keys import has_decimal_comma, setting_of
from services.proof_check.calculation.quantities import unit_of
from services.proof_check.calculation.setting import Setting
from stepmark.marking.checks import Line, Preview, Reading
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Ambiguity, Conventions, latex
from stepmark.maths.notation.conventions import Choices
from stepmark.maths.notation.latex import spelt
from stepmark.maths.tree import Node, rewrite
from stepmark.problems.calculation import CalculationProblem
from stepmark.wording import Message

_NAMES = {"nCr": "binomial", "Phi": "Φ", "invnorm": "Φ⁻¹"}


class ReadLine(NamedTuple):
    line: Line
    clauses: tuple[Clause, ...] = ()
    failure: Message | None = None
    ambiguities: tuple[Ambiguity, ...] = ()

    @property
    def states(self) -> bool:
        return any(clause.members for clause in self.clauses)

    def shown(self) -> Reading:
        if self.failure:
            return Reading(self.line, unread=True, notes=(self.failure,))
        # A sentence is shown as it was typed.
        is_prose = any(clause.in_words or (clause.words and not clause.signs) for clause in self.clauses)
        return Reading(
            self.line, "" if is_prose else "".join(map(_typeset, self.clauses, range(len(self.clauses))))
        )


def read_lines(
    setting: Setting, lines: Sequence[Line], flipped: frozenset[Ambiguity] = frozenset()
) -> list[ReadLine]:
    texts = [line.text[:2000] for line in lines]
    habits = setting.habits._replace(
        letters=letters_in(texts)
        | setting.public
        | {name for fact in setting.facts for name in fact.equation.letters},
        functions=setting.habits.functions | functions_in(texts),
    )
    conventions = Conventions(
        habits.letters | {"e"} if _names_e(texts) else habits.letters - {"e"},
        prose=False,
        decimal_comma=has_decimal_comma(setting.problem.question, *texts),
    )
    found = []
    for line in lines:
        choices = Choices(conventions, flipped)
        try:
            found.append(
                ReadLine(line, tuple(clauses_of(line.text, habits, choices)), None, tuple(choices.met))
            )
        except UnreadError as error:
            found.append(ReadLine(line, (), error.message(line.text), tuple(choices.met)))
        except RecursionError:
            found.append(ReadLine(line, (), Message("notation.too_deep", {"limit": "30"})))
    return found


def _names_e(texts: Sequence[str]) -> bool:
    """Whether e is the student's own letter, and not Euler's number."""
    whole = "\n".join(texts)
    is_named = re.search(r"(?<![A-Za-zäöüß.])e\s*(?:[=:]|(?:be|is|sei|ist)\b)", whole)
    return bool(is_named) and not re.search(r"(?<![A-Za-z])e\s*(?:\^|\*\*|[⁻ˣᵗᵏ])|\bln", whole)


def preview(problem: CalculationProblem, lines: Sequence[Line]) -> Preview:
    return Preview((), tuple(entry.shown() for entry in read_lines(setting_of(problem), lines)))


def _text(words: str) -> str:
    return r"\text{" + re.sub(r"[\\{}$&#^_~]", " ", words).replace("%", r"\%") + "}"


def _typeset(clause: Clause, index: int) -> str:
    joiner = (
        rf"\quad {_text(clause.joiner)}\quad "
        if clause.joiner.isalpha()
        else r" \Rightarrow "
        if clause.joiner == "⇒"
        else r",\quad " * bool(index)
    )
    members = [latex(rewrite(member, _spelt_out)) for member in clause.members]
    if clause.counted and members:
        members[0] += r"\," + _text(clause.counted)
    signs = clause.signs if clause.continues else " " + clause.signs
    if clause.members and clause.members[-1].name.startswith("~"):
        return joiner + r" \sim ".join(members)
    return (
        joiner
        + "".join(f" {spelt(sign)} {member}" for sign, member in zip(signs, members, strict=False)).strip()
    )


def _spelt_out(node: Node) -> Node:
    """Turns what the shared typesetter does not know into symbols that are LaTeX already."""
    if unit := unit_of(node):
        inner = latex(node.args[0]) if node.args[0].op != "add" else rf"\left({latex(node.args[0])}\right)"
        sign = (
            _text(unit.text.replace("^2", "²").replace("^3", "³").replace("^-1", "⁻¹").replace("^-2", "⁻²"))
            if unit.text != "$"
            else r"\$"
        )
        return _ready(
            sign + inner if unit.text in "£$" else inner + ("" if unit.text in "%°" else r"\,") + sign
        )
    if node.name in ("ratio", ":") and node.args:
        return _ready(" : ".join(map(latex, node.args)))
    if node.op == "call" and (node.name != "nCr" or len(node.args) == 2):
        return Node("call", node.args, _NAMES.get(node.name, node.name.lstrip("~").replace("_", " ")))
    is_words = (
        node.op == "symbol"
        and len(node.name) > 1
        and not re.fullmatch(r"\w'*(_[\w,+-]+)?|d\w/d\w'*", node.name)
    )
    return _ready(_text(node.name)) if is_words else node


def _ready(written: str) -> Node:
    return Node("number", name=written)
