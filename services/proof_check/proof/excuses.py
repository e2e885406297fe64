"""Why a calculation that is false as it stands may still be sound."""

import re
from fractions import Fraction

from services.proof_check.proof import cues
from services.proof_check.proof.formulas import FORMULA, Formula, Link, is_literal
from services.proof_check.proof.judgement import Setting
from services.proof_check.proof.pieces import BULLET
from stepmark.maths.evaluation import constant_value
from stepmark.maths.numbers import Value, as_fraction, is_exact, is_real
from stepmark.maths.tree import E, Node, calls, has, neg, number, rewrite, walk

# The factors between everyday units, such as ounces and pounds or hours and days.
_CONVERSIONS = {2, 3, 4, 7, 8, 12, 16, 24, 30, 36, 52, 60, 144, 365, 1760, 2000, 3600, 5280} | {
    10**n for n in range(1, 10)
}
_OF_THE_RESULT = re.compile(
    r"not (?:equal to §|prime|divisible|an? (?:whole|integer|perfect|multiple))"
    r"|(?:can't|cannot) (?:have|make|buy)"
)
"""These deny something of a result, and so take the calculation to be right."""
_NO_ARITHMETIC = re.compile(r"\d:[0-5]\d\b|:[^=]*:|^\{|\\pi ?\((?![^()]*\) ?\^)")
"""A time of day, a ratio of three, a set, or π as the name of a function."""
_DEGREES_IN_A_RADIAN = Fraction(573, 10)
_ESTIMATE = Fraction(1, 3)
_WORDS_AHEAD = 14
_WORDS_BESIDE = 7


def excuse_for(link: Link, formula: Formula, setting: Setting, left: Value, right: Value) -> str:
    """The key of its wording, `unclear` if the calculation may not have been read whole, or nothing."""
    if _is_unclear(link, formula, setting):
        return "unclear"
    if is_on_purpose(link, formula):
        return "on_purpose"
    if not (is_real(left) and is_real(right)) or link.sign.text not in "=≈":
        return "other_units" if link.left.units != link.right.units else ""
    first, second = as_fraction(left.real), as_fraction(right.real)
    excuses = {
        "rounded": _is_estimate(link, formula, first, second),
        "running_chain": _runs_on(link, formula, first),
        "other_units": _changes_units(link, formula, first, second),
        "remainder": _is_remainder(link, formula, setting, first, second),
        "other_base": setting.other_base and _holds_in_another_base(link),
    }
    return next((reason for reason, applies in excuses.items() if applies), "")


def is_on_purpose(link: Link, formula: Formula) -> bool:
    """Whether the writer seems to know that it is false, or to be finding out."""
    ends_chain = link.sign is formula.signs[-1]
    ahead = _first(_WORDS_AHEAD, formula.after)
    beside = _first(_WORDS_BESIDE, formula.after)
    denied = any(cues.DENIAL.search(_OF_THE_RESULT.sub("", words)) for words in (formula.rest, beside))
    lead = formula.lead if cues.SUPPOSING.search(formula.lead) else formula.lead.replace("would be", "is")
    if len(formula.signs) == 1 and not formula.restated:
        behind = _last(_WORDS_AHEAD, formula.before)
        is_trial = cues.TRIAL.search(behind) and (is_literal(link.right) or is_literal(link.left))
        if is_trial or (cues.ASSUMING.search(formula.before) and cues.CONTRADICTION.search(formula.after)):
            return True
    return bool(
        cues.QUESTIONING.search(_last(_WORDS_BESIDE, lead))
        or cues.CONTRADICTION.search(formula.rest)
        or cues.DISOWNING.match(formula.rest)
        or (ends_chain and (denied or cues.CORRECTION.search(ahead) or formula.after.startswith("?")))
    )


def _first(count: int, words: str) -> str:
    return " ".join(words.split()[:count])


def _last(count: int, words: str) -> str:
    return " ".join(words.split()[-count:])


def _is_unclear(link: Link, formula: Formula, setting: Setting) -> bool:
    sides = (link.left, link.right)
    if any(side.cut_off for side in sides) or (all(map(is_literal, sides)) and len(formula.signs) == 1):
        return True
    if any(_has_letter(side.tree, setting) for side in sides if side.tree):
        return True
    written = link.text
    if _NO_ARITHMETIC.search(written) or (setting.own_operation and re.search(r"\*|\\ast", written)):
        return True
    # In `2+3=5,5+1=6` the comma may part two calculations.
    inner = (side for side in sides if side not in (formula.members[0], formula.members[-1]))
    if any(re.search(r"\d,\d{1,2}(?!\d)", side.text) and not is_literal(side) for side in inner):
        return True
    return formula.before.endswith(BULLET) and link.sign is formula.signs[0] and _holds_negated(link)


def _has_letter(tree: Node, setting: Setting) -> bool:
    """Whether an e, an i or a π may be a variable."""
    parts = walk(tree)
    bare_e = parts.count(E) > sum(part.op == "pow" and part.args[0] == E for part in parts)
    return bare_e or tree.op in ("constant", "symbol") or bool(tree.letters and not setting.complex_numbers)


def _holds_negated(link: Link) -> bool:
    """What was taken for a bullet may be a minus."""
    left, right = link.left.tree, link.right.tree
    if left is None or right is None:
        return False
    negated = left.with_args((neg(left.args[0]), *left.args[1:])) if left.op == "add" else neg(left)
    return bool(constant_value(negated) == constant_value(right))


def _is_estimate(link: Link, formula: Formula, left: Fraction, right: Fraction) -> bool:
    """`297 + 512 = 300 + 500` as an estimate, or `365 × 24 = 9000` to the nearest thousand."""
    rounds = cues.ROUNDING.search(f"{formula.lead} {formula.rest}")
    if not (rounds or cues.ESTIMATING.search(_last(_WORDS_AHEAD, formula.before))):
        return False
    if is_literal(link.right):
        zeros = re.search(r"0*$", re.sub(r"[ ,]", "", link.right.text))
        unit = 10 ** len(zeros[0]) if zeros and right.denominator == 1 else 0
        return abs(left - right) * 2 <= unit
    return abs(left - right) <= abs(left) * _ESTIMATE


def _runs_on(link: Link, formula: Formula, left: Fraction) -> bool:
    """`3 + 4 = 7 × 2 = 14`, where = is pressed as on a calculator."""
    part = link.right.tree
    if link.sign is formula.signs[-1] or part is None:
        return False
    while part.op in ("add", "mul", "div") or (part.op == "call" and part.name == "sqrt"):
        part = part.args[0]
        value = constant_value(part)
        if value is not None and is_exact(value) and abs(value - left) <= abs(left) / 200:
            return True
    return False


def _changes_units(link: Link, formula: Formula, left: Fraction, right: Fraction) -> bool:
    trees = [side.tree for side in (link.left, link.right) if side.tree]
    ratio = max(abs(left / right), abs(right / left)) if left and right else Fraction(0)
    ends_chain = link.sign is formula.signs[-1]
    following = _first(4, formula.rest) if ends_chain else ""
    if any(calls(tree, ["percent"]) for tree in trees) or "percent" in formula.lead:
        marked_up = any(
            part.op == "add" and calls(part, ["percent"]) for tree in trees for part in walk(tree)
        )
        if marked_up or abs(ratio - 100) < 1:
            return True
    if any(calls(tree, ["degree"]) for tree in trees) and (left - right) % 360 == 0:
        return True
    inverse = ("arcsin", "arccos", "arctan")
    if any(calls(tree, inverse) for tree in trees) and abs(ratio - _DEGREES_IN_A_RADIAN) < 1:
        return True
    units = {unit.rstrip("s") for unit in (*link.left.units, *link.right.units)}
    measured = cues.MEASURE.search(" ".join((*link.left.units, *link.right.units, following)))
    if measured and (re.match(rf"(?:\w+ ){{1,2}}{FORMULA}", following) or _is_conversion(ratio)):
        return True
    if is_literal(link.left) and (link.left.units or link.right.units):
        return True
    mixed = len({unit.split()[-1] for unit in units}) > 1
    return mixed and (any(has(tree, "add") for tree in trees) or _is_conversion(ratio))


def _is_conversion(ratio: Fraction) -> bool:
    return round(ratio) in _CONVERSIONS and abs(ratio - round(ratio)) <= ratio / 500


def _is_remainder(link: Link, formula: Formula, setting: Setting, left: Fraction, right: Fraction) -> bool:
    if any((left - right) % n == 0 and min(abs(left), abs(right)) <= n for n in setting.moduli):
        return True
    return (
        bool(cues.MODULAR.search(f"{formula.lead} {formula.rest}"))
        and is_literal(link.right)
        and right < left
    )


def _holds_in_another_base(link: Link) -> bool:
    left, right = link.left.tree, link.right.tree
    if left is None or right is None:
        return False
    digits = "".join(part.name for side in (left, right) for part in walk(side) if part.op == "number")
    for base in range(2, 17):
        lefts, rights = ({constant_value(side), _value_in(side, base)} for side in (left, right))
        if digits.isdigit() and (lefts & rights) - {None}:
            return True
    return False


def _value_in(tree: Node, base: int) -> Value | None:
    numerals = [part.name for part in walk(tree) if part.op == "number"]
    if not all(name.isdigit() and int(max(name)) < base for name in numerals):
        return None
    return constant_value(
        rewrite(tree, lambda part: number(int(part.name, base)) if part.op == "number" else part)
    )
