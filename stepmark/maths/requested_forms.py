"""The forms that a question may ask for by name. Each test returns the part that is not in the form."""

from collections.abc import Callable

from stepmark.maths.forms import (
    base_of,
    factors_of,
    is_plain_number,
    splitting_factor,
    uncancelled_part,
    untidy_part,
)
from stepmark.maths.polynomials import Polynomial, Ring, are_proportional, as_quotient, by_powers, content
from stepmark.maths.tree import IMAGINARY, ONE, Node, flattened, literal, mul, unsigned, walk
from stepmark.maths.zeros import radicand


def degree(node: Node, variable: str) -> int | None:
    """None for what is not a polynomial in the variable."""
    ring = Ring()
    quotient = as_quotient(node, ring)
    if quotient is None or ring.atoms_with(quotient.bottom, variable):
        return None
    if ring.atoms_with(quotient.top, variable) not in ([], [variable]):
        return None
    return max(by_powers(quotient.top, variable), default=0)


def _varying(node: Node, variable: str) -> list[Node]:
    """Its factors with the variable in them."""
    node = unsigned(node)
    if node.op == "div" and variable not in node.args[1].letters:
        return _varying(node.args[0], variable)
    if node.op == "mul":
        return [factor for arg in node.args for factor in _varying(arg, variable)]
    return [node] if variable in node.letters else []


def not_a_square(node: Node, variable: str) -> Node | None:
    """Of a(x + p)² + q."""
    terms = [term for term in node.args if variable in term.letters] if node.op == "add" else [node]
    match [_varying(term, variable) for term in terms]:
        case [[Node("pow", (base, exponent))]] if literal(exponent) == 2 and degree(base, variable) == 1:
            return None
    return node


def _above_and_below(term: Node) -> tuple[Node, Node]:
    above, below = [], []
    for factor in factors_of(term):
        if factor.op == "div":
            top, bottom = (_above_and_below(arg) for arg in factor.args)
            above += [top[0], bottom[1]]
            below += [top[1], bottom[0]]
        elif factor.op == "pow" and factor.args[1].op == "neg":
            exponent = factor.args[1].args[0]
            below.append(factor.args[0] if exponent == ONE else factor.with_args((factor.args[0], exponent)))
        else:
            above.append(factor)
    return mul(*above), mul(*below)


def _fractions(node: Node, variable: str) -> list[tuple[Node, Node, Node]]:
    """Each term, with its numerator and denominator. A number may stand before a bracket of terms."""
    found = []
    for term in flattened(node, "add"):
        top, bottom = _above_and_below(term)
        inner = _varying(top, variable)
        if variable not in bottom.letters and len(inner) == 1 and inner[0].op == "add":
            found += _fractions(inner[0], variable)
        else:
            found.append((term, top, bottom))
    return found


def _unsplit_fraction(node: Node, variable: str) -> Node | None:
    denominators: list[Polynomial] = []
    for term, top, bottom in _fractions(node, variable):
        above, factors = degree(top, variable), _varying(bottom, variable)
        if above is None:
            return term
        if not factors:
            continue
        bases = [as_quotient(base_of(factor)) for factor in factors]
        base = base_of(factors[0])
        if not bases[0] or not all(one and are_proportional(one.top, bases[0].top) for one in bases):
            return term
        order = degree(base, variable) or 0
        if above >= order or (order > 1 and splitting_factor(Ring().expression(_primitive(bases[0].top)))):
            return term
        if (whole := as_quotient(bottom)) and any(are_proportional(whole.top, one) for one in denominators):
            return term
        denominators.append(whole.top if whole else {})
    return None


def _primitive(polynomial: Polynomial) -> Polynomial:
    shared = content(polynomial.values())
    return {monomial: coefficient // shared for monomial, coefficient in polynomial.items()}


def not_standard(node: Node, _variable: str) -> Node | None:
    match unsigned(node):
        case Node("mul", (digits, Node("pow", (Node("number", name="10"), exponent)))):
            if (
                unsigned(digits).op == unsigned(exponent).op == "number"
                and "." not in unsigned(exponent).name
            ):
                return None if 1 <= unsigned(digits).value < 10 else node
    return node


def _not_lowest(node: Node, _variable: str) -> Node | None:
    if not node.letters:
        is_fraction = unsigned(node).op in ("div", "mixed") or (
            unsigned(node).op == "number" and "." not in unsigned(node).name
        )
        return None if is_fraction and is_plain_number(node) else node
    several = node.op == "add" and any(part.op == "div" for part in walk(node))
    return node if several else uncancelled_part(node) or untidy_part(node)


def _irrational_denominator(node: Node, _variable: str) -> Node | None:
    def is_surd(part: Node) -> bool:
        fractional = part.op == "pow" and (literal(part.args[1]) or 0) % 1
        return bool(radicand(part) or part.name == "root" or fractional or part == IMAGINARY)

    below = (_above_and_below(part)[1] for part in walk(node) if part.op in ("div", "pow"))
    return next((bottom for bottom in below if any(map(is_surd, walk(bottom)))), None)


FORM_TESTS: dict[str, Callable[[Node, str], Node | None]] = {
    "completed_square": not_a_square,
    "partial_fractions": _unsplit_fraction,
    "standard_form": not_standard,
    "lowest_terms": _not_lowest,
    "rational_denominator": _irrational_denominator,
}
