"""Judges a relation between two numbers. A false one is accused only if it has no innocent explanation."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

from services.proof_check.proof import cues
from services.proof_check.proof.excuses import excuse_for
from services.proof_check.proof.formulas import Formula, Link
from services.proof_check.proof.judgement import UNCHECKED, WORST_FIRST, Judgement, Setting, basis_of, spared
from stepmark.marking.checks import Basis, Verdict
from stepmark.maths.evaluation import constant_value
from stepmark.maths.numbers import Value, are_close, as_fraction, is_exact, is_moderate, is_real, shown
from stepmark.maths.rounding import rounds_expression
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    IMAGINARY,
    INFINITY,
    PI,
    ZERO,
    Node,
    branches,
    call,
    calls,
    has,
    literal,
    rewrite,
    sub,
    unsigned,
    walk,
)
from stepmark.wording import Message

_CIRCULAR = ("sin", "cos", "tan", "sec", "csc", "cot")
_ORDERS = {"<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1), "≠": (-1, 1)}
_CLOSELY = Fraction(1, 50)
_ROUGHLY = Fraction(1, 10)
_WITH_ROUNDED_CONSTANT = Fraction(1, 500)
_LAST_DIGIT_SLACK = 5
_MOST_READINGS = 12


def _value_of(tree: Node) -> Value | None:
    """None unless the tree is one finite number."""
    if tree.letters or has(tree, "plus_minus", "integral", "limit") or INFINITY in walk(tree):
        return None
    value = constant_value(tree, imaginary=IMAGINARY in walk(tree))
    if value is None and calls(tree, ["sqrt"]):
        value = constant_value(tree, imaginary=True)
    return value if value is not None and is_moderate(value) else None


def judge_calculation(link: Link, formula: Formula, setting: Setting) -> Judgement | None:
    """None if the link is not between two numbers."""
    if (coordinates := _by_coordinates(link, formula, setting)) is not None:
        return coordinates
    lefts, rights = _numbers(link.left.readings), _numbers(link.right.readings)
    if not lefts or not rights:
        return None
    sign = link.sign.text
    if sign == "≡" or formula.after.startswith(("mod §", "( mod §")):
        return _congruence(link, formula, lefts[0][1], rights[0][1])
    pairs = list(product(lefts, rights))
    if sign not in ("=", "≈", *_ORDERS) or (
        sign in _ORDERS and not all(is_real(a[1]) and is_real(b[1]) for a, b in pairs)
    ):
        return UNCHECKED
    for (_, left), (_, right) in pairs:
        if _holds(left, sign, right):
            return Judgement(Verdict.VALID, basis_of(proved=is_exact(left) and is_exact(right)))
    if sign in "=≈" and any(_is_rounded(*left, *right) for left, right in pairs):
        return Judgement(Verdict.VALID, Basis.SAMPLED, (Message("proof.rounded"),) * (sign == "="))
    (_, left), (_, right) = pairs[0]
    if sign == "≈" and _is_rough(link, left, right):
        return UNCHECKED
    if excuse := excuse_for(link, formula, setting, left, right):
        return spared(excuse) if excuse != "unclear" else UNCHECKED
    values = {
        "left": link.left.text,
        "right": link.right.text,
        "left_value": shown(left),
        "right_value": shown(right),
    }
    key = "comes_to" if sign in "=≈" and shown(right) == link.right.text else "sides_differ"
    evidence = Message(f"proof.{key}", values | {"sign": sign})
    return Judgement(Verdict.INVALID, basis_of(proved=is_exact(left) and is_exact(right)), (evidence,))


def _by_coordinates(link: Link, formula: Formula, setting: Setting) -> Judgement | None:
    """Of two points. `(x, y) = (1, 2), (3, 4)` and the like have letters, and are left alone."""
    left, right = link.left.tree, link.right.tree
    if not (left and right and left.op == right.op == "tuple" and len(left.args) == len(right.args)):
        return None
    if left.letters or right.letters or link.sign.text != "=":
        return None
    judgements = [
        judge_calculation(Link(link.left.only(a), link.sign, link.right.only(b)), formula, setting)
        or UNCHECKED
        for a, b in zip(left.args, right.args, strict=True)
    ]
    return min(judgements, key=lambda one: WORST_FIRST.index(one.verdict))


def _is_rough(link: Link, left: Value, right: Value) -> bool:
    """After ≈, decimals promise that much accuracy, unless rounded numbers went into the calculation."""
    first, second = as_fraction(abs(left)), as_fraction(abs(right))
    places = re.fullmatch(r"-?\d+\.(\d+)", link.right.text)
    if places and "." not in link.left.text and is_exact(left):
        return abs(first - second) <= max(Fraction(_LAST_DIGIT_SLACK, 10 ** len(places[1])), first / 1000)
    figures = len(re.sub(r"\D", "", link.right.text).strip("0"))
    return abs(first - second) <= (_CLOSELY if places and figures > 2 else _ROUGHLY) * first


def _numbers(readings: tuple[Node, ...]) -> list[tuple[Node, Value]]:
    trees = [variant for tree in readings for branch in branches(tree) for variant in _variants(branch)][
        :_MOST_READINGS
    ]
    return [(tree, value) for tree in trees if (value := _value_of(tree)) is not None]


def _variants(tree: Node) -> Iterator[Node]:
    """People leave out the % and the ° where they think them obvious, or put them in as units."""
    bare = rewrite(
        tree, lambda part: part.args[0] if part.op == "call" and part.name in ("percent", "degree") else part
    )
    angle = calls(tree, ["degree"]) and not calls(tree, _CIRCULAR)
    yield from dict.fromkeys((bare, tree) if angle else (tree, bare))
    if calls(tree, _CIRCULAR) and PI not in walk(tree):
        yield rewrite(
            bare, lambda part: call(part.name, call("degree", *part.args)) if part.name in _CIRCULAR else part
        )


def _holds(left: Value, sign: str, right: Value) -> bool:
    if sign not in _ORDERS:
        return are_close(left, right)
    order = 0 if are_close(left, right) else 1 if as_fraction(left.real) > as_fraction(right.real) else -1
    return order in _ORDERS[sign]


def _is_rounded(left: Node, left_value: Value, right: Node, right_value: Value) -> bool:
    if not (is_real(left_value) and is_real(right_value)):
        return False
    first, second = as_fraction(left_value.real), as_fraction(right_value.real)
    if _rounds_to(first, right, second) or ("." in unsigned(left).name and _rounds_to(second, left, first)):
        return True
    gap = sub(left, right)
    decimals = list({part for part in walk(gap) if part.op == "number" and "." in part.name})
    irrational = not (is_exact(left_value) and is_exact(right_value))
    if irrational and decimals and abs(first - second) <= _WITH_ROUNDED_CONSTANT * abs(first):
        return True
    loose = [part for part in decimals if _may_be_rounded(part.name)]
    return bool(loose) and len(loose) < _MOST_READINGS and rounds_expression(ZERO, gap, loose, Domain())


def _may_be_rounded(digits: str) -> bool:
    """0.5 and 2.25 are more likely exact than 0.67."""
    decimals = digits.partition(".")[2]
    return len(decimals) > 2 or (decimals[-1] not in "05" and len(digits.replace(".", "").lstrip("0")) > 1)


def _rounds_to(exact: Fraction, written: Node, value: Fraction) -> bool:
    """Up or down, since buses are counted up and whole boxes down."""
    if written.op == "call" and written.name == "percent":
        return _rounds_to(exact * 100, written.args[0], value * 100)
    bare = unsigned(written)
    if bare.op != "number" or literal(written) != value:
        return False
    unit = Fraction(1, 10 ** len(bare.name.partition(".")[2]))
    return abs(exact - value) < unit and (abs(exact) > unit or abs(exact - value) * 2 <= unit or not value)


def _congruence(link: Link, formula: Formula, left: Value, right: Value) -> Judgement:
    if are_close(left, right):
        return Judgement(Verdict.VALID, basis_of(proved=is_exact(left) and is_exact(right)))
    modulus = formula.modulus
    whole = all(is_exact(value) and value.denominator == 1 for value in (left, right))
    if not whole or not modulus or link.sign.text not in "=≡" or link.left.cut_off or link.right.cut_off:
        return UNCHECKED
    if (left - right) % modulus == 0:
        return Judgement(Verdict.VALID, Basis.PROVED)
    if cues.DENIAL.search(formula.after) or cues.QUESTIONING.search(formula.lead):
        return spared("on_purpose")
    values = {"left": link.left.text, "right": link.right.text, "modulus": str(modulus)}
    rests = {"left_value": str(left % modulus), "right_value": str(right % modulus)}
    return Judgement(Verdict.INVALID, Basis.PROVED, (Message("proof.remainders_differ", values | rests),))
