"""Judges in hindsight the lines that follow from nothing before them: set-ups and stated values."""

from collections.abc import Iterator, Set
from fractions import Fraction
from itertools import pairwise, product

from services.proof_check.algebra.evidence import note as algebra_note
from services.proof_check.calculation import words
from services.proof_check.calculation.amounts import loose_numbers
from services.proof_check.calculation.answers import Given, names, standing
from services.proof_check.calculation.closeness import (
    is_short,
    near,
)
from services.proof_check.calculation.equations import follows, is_definition, witness, would_say
from services.proof_check.calculation.knowledge import World
from services.proof_check.calculation.ledger import Ledger, Result, Statement, note
from services.proof_check.calculation.matching import CARRIED_ROUNDING, is_true, repairs_for
from services.proof_check.calculation.origins import origin
from services.proof_check.calculation.quantities import is_percent
from services.proof_check.calculation.setting import Truth
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.tree import Node, literal, walk


def _truth_of(ledger: Ledger, letter: str) -> Truth | None:
    """What a letter stands for, going by the student's own words or the question's."""
    said = ledger.declared.get(letter, words.stems([letter] * (len(letter) > 1)))
    found = [truth for truth in ledger.setting.truths if ledger.setting.is_called(truth.name, letter, said)]
    # "The number of years until Tom is twice as old" is not Tom's age.
    return found[0] if len(found) == 1 and len(said - words.stems([found[0].name])) <= 3 else None


def contradiction(
    ledger: Ledger, accused: Set[int] = frozenset(), before: int | None = None
) -> Finding | None:
    """The first line that the true values show to be false, and that no earlier slip accounts for."""
    found = [*false_formulas(ledger), *false_equations(ledger), *false_values(ledger)]
    first = min(
        (one for one in found if one.line not in accused), key=lambda one: one.line or 0, default=None
    )
    return first if first and (first.line or 0) <= (before or first.line or 0) else None


def false_formulas(ledger: Ledger) -> Iterator[Finding]:
    """Another formula for a quantity that has one in the givens. `y` may be any curve's."""
    for statement, fact in product(ledger.statements, ledger.setting.facts):
        node, true = statement.node, fact.equation
        if not statement.is_set_up or not is_definition(true) or true.args[0].name == "y":
            continue
        is_rival = (node.args[0], node.letters) == (true.args[0], true.letters)
        is_public = true.args[1].letters <= ledger.setting.public
        world = ledger.knowledge.world_of(true, fact) if is_rival and is_public else None
        if world and not follows(world, node, loose_numbers(ledger, node)):
            yield Finding("wrong_setup", statement.line, Basis.PROVED, tuple(witness(ledger, node, world)))


def _may_follow_on(ledger: Ledger, statement: Statement) -> bool:
    """Whether it may be right by an earlier line that cannot itself be held to the true values."""
    setting, letters = ledger.setting, statement.node.letters
    numbers = {
        abs(value) for part in walk(statement.node) if (value := literal(part)) is not None
    } - setting.numbers
    taken_up = (one for one in ledger.results if one.line < statement.line and abs(one.value) in numbers)
    if any(not any(is_true(setting, one, truth) for truth in setting.truths) for one in taken_up):
        return True
    earlier = (one.node for one in ledger.statements if one.is_set_up and one.line < statement.line)
    return any(
        node.letters & letters and not all(_truth_of(ledger, name) for name in node.letters)
        for node in earlier
    )


def false_equations(ledger: Ledger) -> Iterator[Finding]:
    for statement in ledger.statements:
        node = statement.node
        truths = {letter: truth for letter in node.letters if (truth := _truth_of(ledger, letter))}
        is_bound = any(fact.is_bound and fact.line == statement.line for fact in ledger.knowledge.facts)
        if (
            not statement.is_assumed
            or statement.is_value
            or is_bound
            or truths.keys() != node.letters
            or len(truths) > 3
        ):
            continue
        # `new price` and `old price` cannot both be the teacher's `price`.
        if _may_follow_on(ledger, statement) or len({one.name for one in truths.values()}) < len(truths):
            continue
        options = map(ledger.setting.in_any_unit, truths.values())
        points = [dict(zip(truths, values, strict=True)) for values in product(*options)]
        holds = follows(World.at(points), node, loose_numbers(ledger, node))
        if not holds and not any(_is_near_root(ledger, node, point) for point in points):
            yield Finding(
                "wrong_setup",
                statement.line,
                Basis.PROVED,
                (algebra_note("against_question"), *would_say(node, points[0])),
            )


def _is_near_root(ledger: Ledger, equation: Node, point: dict[str, Fraction]) -> bool:
    """The true value may itself be rounded, or be the next whole number."""
    if len(point) > 1:
        return False
    ((_, value),) = point.items()
    roots = ledger.knowledge.roots(equation)
    return any(
        near(root, value, CARRIED_ROUNDING / 2) or (is_next_whole(root, value) and _grows(equation))
        for root in roots
    )


def _grows(equation: Node) -> bool:
    return any(part.op == "pow" and part.args[1].letters for part in walk(equation))


def false_values(ledger: Ledger) -> Iterator[Finding]:
    setting = ledger.setting
    for result in standing(ledger):
        truth = _exactly_named(ledger, result)
        if not truth or result.value in setting.numbers or len(result.rivals) > 1:
            continue
        if _is_share(result, truth):
            continue
        if any(
            is_true(setting, result, one) or repairs_for(setting, result, one)
            for one in setting.truths
            if one.name == truth.name
        ):
            continue
        if origin(ledger, result) != (result.line, True):
            continue
        said = note("value_differs", name=truth.name, value=result.shown)
        yield Finding("wrong_setup", result.line, Basis.PROVED, (said,))


def _is_share(result: Result, truth: Truth) -> bool:
    """`yellow is 70%` and `yellow = 7/10 of the mix` do not say how much there is."""
    if not truth.unit or is_percent(truth.unit):
        return False
    is_fraction = result.written.op == "div" and result.value < 1 and len(result.letter) > 1
    return is_percent(result.unit) or (not result.unit and is_fraction)


def _exactly_named(ledger: Ledger, result: Result) -> Truth | None:
    if len(result.letter) == 1:
        return _truth_of(ledger, result.letter)
    if words.stems([result.letter]) == {"gradient"} and "mx" in ledger.setting.problem.question:
        return _truth_of(ledger, "m")
    fitting = (truth for truth in ledger.setting.truths if names(ledger.setting, result, truth.name))
    return next(
        (
            truth
            for truth in fitting
            if result.letter == truth.name
            or words.stems([result.letter]) == words.stems([truth.name])
            or result.letter == "x̄"
        ),
        None,
    )


def spoilt_formula(ledger: Ledger, given: Given) -> int | None:
    """A doubtful slip in the line that gives the formula, or in one that rewrites only one side."""
    lines = {given.line} | {
        after.line
        for before, after in pairwise(ledger.statements)
        if before.node.args[:1] == after.node.args[:1] and after.node.args and after.node.args[0].args
    }
    return next((index for index, slip in enumerate(ledger.slips) if slip.finding.line in lines), None)


def is_next_whole(root: Fraction, value: Fraction) -> bool:
    return value.denominator == 1 and not is_short(root) and abs(root - value) < 1
