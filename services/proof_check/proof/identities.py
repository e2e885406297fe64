"""Judges an equals sign between expressions with letters, which may be a rewriting or an equation."""

import re
from contextlib import suppress
from itertools import islice, product

from services.proof_check.proof import cues
from services.proof_check.proof.excuses import is_on_purpose
from services.proof_check.proof.facts import Facts
from services.proof_check.proof.formulas import FORMULA, Formula, Link
from services.proof_check.proof.judgement import Judgement, Setting, basis_of
from services.proof_check.proof.pieces import NEW_LINE
from stepmark.marking.checks import Verdict
from stepmark.maths.equality import Difference, equality
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.numbers import Point, are_close, shown
from stepmark.maths.polynomials import Ring, are_proportional, as_quotient
from stepmark.maths.sampling import Domain, sample_points
from stepmark.maths.tree import Node, add, flattened, has, relation, size, sub, walk
from stepmark.wording import Message

_ARITHMETIC = frozenset(
    {"number", "symbol", "constant", "add", "neg", "mul", "div", "pow", "mixed", "call", "plus_minus"}
)
_AFTER_A_DISPLAY = re.compile(f"{FORMULA} (?:{NEW_LINE} )+(?=\\w)")
_SEGMENT_OR_FUNCTION = re.compile(r"[A-Z][^_]|.[A-Z]|\(")
_LONG_CHAIN = 3
_MOST_READINGS = 6
_MOST_NODES = 400
_POINTS = 8


def is_expression(tree: Node | None) -> bool:
    return tree is not None and tree.ops <= _ARITHMETIC and size(tree) <= _MOST_NODES


def is_linear(tree: Node) -> bool:
    """In its letters, or in such parts as √x that are taken whole."""
    quotient = as_quotient(tree)
    return quotient is not None and all(sum(n for _, n in monomial) <= 1 for monomial in quotient.top)


def shown_point(point: Point) -> str:
    return ", ".join(f"{name} = {shown(value)}" for name, value in sorted(point.items()))


def confirm_identity(link: Link) -> Judgement | None:
    """None unless the two sides are equal whatever the letters stand for."""
    pairs = product(link.left.readings, link.right.readings) if link.sign.text == "=" else ()
    for left, right in islice(pairs, _MOST_READINGS):
        if is_expression(left) and is_expression(right):
            try:
                same = equality(left, right, Domain())
            except UndecidedError:
                continue
            if same:
                return Judgement(Verdict.VALID, basis_of(proved=same.proved))
    return None


def refute_identity(link: Link, formula: Formula, facts: Facts, setting: Setting) -> Judgement | None:
    """None unless the link is offered as a rewriting, and nothing stated so far could make it true."""
    left, right = link.left.tree, link.right.tree
    if left is None or right is None or not _is_rewriting(link, formula, left, right):
        return None
    if (
        is_on_purpose(link, formula)
        or setting.moduli
        or cues.MODULAR.search(formula.lead + " " + formula.rest)
    ):
        return None
    if not _differ_by_a_number(left, right) and _may_rest_on(facts, left, right, formula):
        return None
    if (difference := _differing_everywhere(left, right)) is None:
        return None
    values = {
        "left": link.left.text,
        "right": link.right.text,
        "at": shown_point(difference.point),
        "left_value": shown(difference.before),
        "right_value": shown(difference.after),
    }
    proved = not has(add(left, right), "call", "constant")
    return Judgement(Verdict.INVALID, basis_of(proved=proved), (Message("proof.sides_differ_at", values),))


def _own_lead(formula: Formula) -> str:
    """A displayed formula often ends its sentence with no full stop."""
    return _AFTER_A_DISPLAY.split(formula.lead)[-1]


def _is_rewriting(link: Link, formula: Formula, left: Node, right: Node) -> bool:
    if link.sign.text != "=" or any(side.cut_off or side.units for side in (link.left, link.right)):
        return False
    if not (is_expression(left) and is_expression(right) and left.args and right.args):
        return False
    if left.letters != right.letters or any(map(_SEGMENT_OR_FUNCTION.search, left.letters)):
        return False
    lead = _own_lead(formula)
    clause = formula.bridge or cues.CONCLUDING.split(lead)[-1]
    if cues.SUPPOSING.search(clause) or (cues.AIMING.search(clause) and not formula.restated):
        return False
    continues = link.sign.line > link.left.pieces[-1].line
    if formula.restated or continues or not formula.members[0].pieces:
        return True
    if len(formula.signs) > 1:
        return not _may_be_an_equation(left, right, formula)
    if lead.endswith((" in", " of", "equation", "gleichung")):
        return False
    multiplies_out = any(part.op in ("mul", "pow") and has(part, "add") for part in (left, right))
    return multiplies_out and bool(cues.RESHAPING.search(lead) or re.search("factor|binomi|identity", lead))


def _may_be_an_equation(left: Node, right: Node, formula: Formula) -> bool:
    """As in y = 2x + 1 = 3x - 4, where two lines meet."""
    gap = as_quotient(sub(left, right))
    if (gap is not None and len(gap.top) == 1) or _collects_terms(left, right):
        return False
    if formula.before.endswith(f"{FORMULA} as"):
        return False
    last = formula.members[-1].tree
    if len(formula.signs) >= _LONG_CHAIN and last is not None and last.letters:
        return False
    return (is_linear(left) and is_linear(right)) or (last is not None and not last.letters)


def _differ_by_a_number(left: Node, right: Node) -> bool:
    """Then no value of the letters can make them equal."""
    gap = as_quotient(sub(left, right))
    return gap is not None and (gap.top.keys() == {()} or bool(are_proportional(gap.top, gap.bottom)))


def _collects_terms(left: Node, right: Node) -> bool:
    """Whether a long sum with like terms becomes a shorter one that has most of its collected terms."""
    ring = Ring()
    old, new = as_quotient(left, ring), as_quotient(right, ring)
    if old is None or new is None or len(flattened(left, "add")) <= max(len(old.top), len(new.top)):
        return False
    kept = [term for term in old.top.items() if term in new.top.items()]
    return old.bottom == new.bottom and 2 * len(kept) >= len(old.top) > 1


def _may_rest_on(facts: Facts, left: Node, right: Node, formula: Formula) -> bool:
    equation = relation(left, "=", right)
    letters, words = equation.letters, formula.bridge or _own_lead(formula)
    reshapes = cues.SIMPLIFYING.search(words) or _collects_terms(left, right)
    if reshapes and not cues.REASON.search(f"{words} {formula.rest}"):
        return facts.imply(equation) or facts.solve(equation)
    reasoned = len(letters) > 1 or cues.REASON.search(f"{formula.lead} {formula.rest}")
    tied = bool(facts.obscure & letters) or bool(reasoned and facts.tie(letters))
    return tied or facts.explain(equation) or facts.solve(equation)


def _differing_everywhere(left: Node, right: Node) -> Difference | None:
    """Sides that agree somewhere may rest on a condition, as √(x²) = x does on x ≥ 0."""
    parts = walk(add(left, right))
    powers = [part for part in parts if part.op == "pow"]
    if any(base.op == "neg" and exponent.letters for base, exponent in (part.args for part in powers)):
        return None
    digits = 2 if any(part.op == "number" and "." in part.name for part in parts) else 30
    evaluator, agreed, differing = Evaluator(), 0, []
    for point in islice(sample_points(sorted(left.letters), Domain()), _POINTS):
        with suppress(UndecidedError, UndefinedError):
            before, after = evaluator.value(left, point), evaluator.value(right, point)
            if are_close(before, after, digits):
                agreed += 1
            else:
                differing.append(Difference(point, before, after))
    rational = not has(add(left, right), "call") and all(part.args[1].op == "number" for part in powers)
    return differing[0] if len(differing) > 2 and agreed <= 2 * rational else None
