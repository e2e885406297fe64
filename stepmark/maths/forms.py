"""Whether a line is in the form that an answer should have. Each test returns the part that is not."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from stepmark.maths import symbolic
from stepmark.maths.errors import UndecidedError
from stepmark.maths.evaluation import constant_value
from stepmark.maths.numbers import is_exact, recognised, whole_root
from stepmark.maths.polynomials import (
    Polynomial,
    Ring,
    are_proportional,
    as_quotient,
    atoms_of,
    by_powers,
    content,
)
from stepmark.maths.roots import common_factor
from stepmark.maths.tree import (
    IMAGINARY,
    ONE,
    ZERO,
    Node,
    branches,
    flattened,
    has,
    literal,
    relations,
    rewrite,
    shape,
    unsigned,
    walk,
)

_LARGEST_SQUARE_TRIED = 100
_WORTH_LEAVING_AS_POWER = 10**4


def solved_value(part: Node, unknowns: Sequence[str]) -> tuple[str, Node] | None:
    """The unknown that stands alone on one side of a relation, and the other side."""
    for subject, value in (part.args, part.args[::-1]):
        if subject.op == "symbol" and subject.name in unknowns and subject.name not in value.letters:
            return subject.name, value
    return None


def is_solved(statement: Node, unknowns: Sequence[str]) -> bool:
    if statement.op == "relation":
        return solved_value(statement, unknowns) is not None
    about = [part for part in relations(statement) if not part.letters.isdisjoint(unknowns)]
    return all(solved_value(part, unknowns) for part in about) if about else statement.op == "truth"


def factors_of(node: Node) -> list[Node]:
    node = unsigned(node)
    return [factor for arg in node.args for factor in factors_of(arg)] if node.op == "mul" else [node]


def base_of(node: Node) -> Node:
    return node.args[0] if node.op == "pow" else node


def is_plain_number(node: Node) -> bool:
    """3, -0.5, 2/3, 1 1/2, 40% or 3.2 × 10^5."""
    match node.args[0] if node.op == "neg" else node:
        case Node("number"):
            return True
        case Node("call", (operand,), "percent" | "degree"):
            return is_plain_number(operand)
        case Node("mixed", (_, part)):
            return is_plain_number(part) and (literal(part) or 1) < 1
        case Node("div", (top, Node("number") as bottom)) if unsigned(top).op == "number":
            whole = "." not in unsigned(top).name + bottom.name and not node.op == top.op == "neg"
            return whole and bottom.value > 1 and math.gcd(int(unsigned(top).value), int(bottom.value)) == 1
        case Node("mul", (Node("number"), Node("pow", (Node("number", name="10"), exponent)))):
            return literal(exponent) is not None
    return False


def _is_power_of_number(node: Node) -> bool:
    match unsigned(node):
        case Node("div", (top, bottom)) if top == ONE:
            return _is_power_of_number(bottom)
        case Node("pow", (Node("number"), exponent)):
            return unsigned(exponent).op == "number" and unsigned(exponent).value > 1
    return False


def untidy_part(node: Node, *, powers: bool = False) -> Node | None:
    """Arithmetic left undone, like terms apart, and the like. `powers` lets 2^5 stand."""
    if has(node, "plus_minus"):
        upper = branches(node)[0]
        return node if untidy_part(upper, powers=powers) else None
    if is_plain_number(node):
        return None
    value = constant_value(node, imaginary=IMAGINARY in walk(node))
    if value is not None and is_exact(value := recognised(value)):
        large = max(abs(value.numerator), value.denominator) >= _WORTH_LEAVING_AS_POWER
        return None if _is_power_of_number(node) and (powers or large) else node
    if _is_untidy(node):
        return node
    return next(filter(None, (untidy_part(arg, powers=powers) for arg in node.args)), None)


def _is_untidy(node: Node) -> bool:
    match node:
        case Node("add", terms):
            return ZERO in map(unsigned, terms) or _has_like_terms(flattened(node, "add"))
        case Node("neg", (operand,)):
            return operand.op == "neg"
        case Node("mul"):
            return _is_untidy_product(node)
        case Node("div", (top, bottom)):
            return bottom == ONE or bottom.op == "neg" or (bottom != ZERO and _shared_number(top, bottom) > 1)
        case Node("pow", (base, exponent)):
            numbered = base.op == "mul" and any(factor.op == "number" for factor in factors_of(base))
            stacked = base.op == "pow" or (numbered and exponent.op == "number") or base == IMAGINARY
            return exponent in (ZERO, ONE) or (stacked and unsigned(exponent).op == "number")
        case Node("call", (Node("number") as under,), "sqrt"):
            return any(under.value % root**2 == 0 for root in range(2, _LARGEST_SQUARE_TRIED))
    return False


def _has_like_terms(terms: list[Node]) -> bool:
    quotients = list(filter(None, map(as_quotient, terms)))
    return any(
        are_proportional(a.top, b.top) and are_proportional(a.bottom, b.bottom)
        for a, b in combinations(quotients, 2)
    )


def _is_untidy_product(node: Node) -> bool:
    factors = factors_of(node)
    numbers = [factor for factor in factors if literal(factor) is not None]
    surds = [factor for factor in factors if factor.name == "sqrt" and factor.args[0].op == "number"]
    bases = [shape(base_of(factor)) for factor in factors if factor not in numbers and factor.op != "add"]
    signed = any(arg.op == "neg" for arg in node.args[1:])
    return (
        signed
        or ONE in numbers
        or ZERO in numbers
        or max(len(numbers), len(surds)) > 1
        or len(set(bases)) < len(bases)
    )


def _shared_number(top: Node, bottom: Node) -> int:
    above, below = as_quotient(top), as_quotient(bottom)
    if not above or not below or above.bottom != {(): 1} or below.bottom != {(): 1}:
        return 1
    return content([*above.top.values(), *below.top.values()])


def uncancelled_part(node: Node) -> Node | None:
    """A fraction whose top and bottom share a factor with a letter in it, or hold fractions themselves."""
    for part in walk(node):
        if (
            part.op == "mul"
            and any(f.op == "div" and f.args[1].letters for f in part.args)
            and (whole := as_quotient(part))
        ):
            if _share_factor(whole.top, whole.bottom):
                return part
            continue
        if part.op != "div" or not part.args[1].letters:
            continue
        ring = Ring()
        top, bottom = (as_quotient(arg, ring) for arg in part.args)
        if not top or not bottom:
            continue
        above, below = ({shape(base_of(f)) for f in factors_of(arg) if f.letters} for arg in part.args)
        stacked = any(
            inner.op == "div" and inner.args[1].letters for arg in part.args for inner in _outside(arg)
        )
        if stacked or above & below or _share_factor(top.top, bottom.top):
            return part
    return None


def _outside(node: Node) -> list[Node]:
    """The parts that are not inside a function or a power."""
    inner = (part for arg in node.args for part in _outside(arg)) if node.op in ("add", "neg", "mul") else ()
    return [node, *inner]


def _dense(polynomial: Polynomial, atom: str) -> list[Fraction]:
    grouped = by_powers(polynomial, atom)
    return [Fraction(grouped.get(degree, {}).get((), 0)) for degree in range(max(grouped) + 1)]


def _lettered(polynomial: Polynomial) -> Node:
    """With its atoms as plain letters."""
    return Ring().expression(polynomial)


def _share_factor(top: Polynomial, bottom: Polynomial) -> bool:
    shared = atoms_of(top) & atoms_of(bottom)
    if not shared:
        return False
    if any(0 not in by_powers(top, atom) and 0 not in by_powers(bottom, atom) for atom in shared):
        return True
    if len(top) == 1 or len(bottom) == 1:
        return False
    try:
        if len(atoms_of(top) | atoms_of(bottom)) == 1:
            return len(common_factor(_dense(top, min(shared)), _dense(bottom, min(shared)))) > 1
        return bool(symbolic.common_factor(_lettered(top), _lettered(bottom)).letters)
    except UndecidedError:
        return False


def unexpanded_part(node: Node) -> Node | None:
    for part in _outside(node):
        inner = [unsigned(arg) for arg in part.args]
        if part.op in ("mul", "neg", "add") and any(arg.op == "add" for arg in inner):
            return part
        if (
            part.op == "pow"
            and inner[0].op == "add"
            and part.args[1].op == "number"
            and part.args[1].value % 1 == 0
        ):
            return part
        if part.op == "div" and (found := unexpanded_part(part.args[0])):
            return found
        if part.name in ("ln", "log") and inner[0].op in ("mul", "div", "pow") and part.letters:
            return part
    return None


def is_product(node: Node) -> bool:
    node = unsigned(node)
    return is_product(node.args[0]) if node.op == "div" else node.op != "add"


def splitting_factor(node: Node, *, imaginary: bool = False) -> Node | None:
    """A factor that is itself a product: over the rationals, or any quadratic among the complex numbers."""
    for factor in factors_of(node):
        if factor.op in ("div", "pow"):
            parts = factor.args if factor.op == "div" else factor.args[:1]
            found = next(filter(None, (splitting_factor(part, imaginary=imaginary) for part in parts)), None)
        else:
            found = factor if factor.op == "add" and _splits(factor, imaginary) else None
        if found:
            return found
    return None


def _splits(total: Node, imaginary: bool) -> bool:
    quotient = as_quotient(rewrite(total, _power_of_exponential))
    if not quotient or not quotient.top:
        return False
    top, atoms = quotient.top, atoms_of(quotient.top)
    if quotient.bottom == {(): 1} and content(top.values()) > 1:
        return True
    if len(top) > 1 and any(0 not in by_powers(top, atom) for atom in atoms):
        return True
    degree = max(sum(exponent for _, exponent in monomial) for monomial in top)
    if degree <= 1 or len(top) == 1:
        return False
    if len(atoms) == 1 and (degree == 2 or imaginary):
        c, b, a = map(int, _dense(top, min(atoms))[:3])
        return imaginary or (b * b >= 4 * a * c and whole_root(b * b - 4 * a * c, 2) is not None)
    try:
        return sum(times for _, times in symbolic.factors(_lettered(top))) > 1
    except UndecidedError:
        return False


def _power_of_exponential(node: Node) -> Node:
    """e^(2x) as (e^x)^2, so that it is seen to share a factor with e^x."""
    match node:
        case Node("pow", (base, Node("mul", (Node("number") as times, rest)))) if (
            times.value.denominator == 1
        ):
            return Node("pow", (Node("pow", (base, rest)), times))
    return node
