"""How far the last line is from the answer that the task asks for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice

from services.proof_check.algebra.question import HALF_TURN, Question
from stepmark.maths import forms
from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.notation.vocabulary import CIRCULAR
from stepmark.maths.numbers import is_exact, recognised
from stepmark.maths.polynomials import Ring, as_quotient
from stepmark.maths.requested_forms import FORM_TESTS
from stepmark.maths.sampling import Domain, sample_points
from stepmark.maths.solutions import compare
from stepmark.maths.tree import (
    CALCULUS,
    TWO,
    Node,
    branches,
    call,
    calls,
    flattened,
    has,
    literal,
    number,
    power,
    relations,
    rewrite,
    size,
    unsigned,
    walk,
)

_MAX_SIMPLER_TRIED = 40


@dataclass(frozen=True, slots=True)
class Shortfall:
    kind: str
    """`unfinished` or `form`."""
    reason: str
    """A key of the catalogue."""
    part: Node


def _first(*tests: tuple[str, str, Node | None]) -> Shortfall | None:
    return next((Shortfall(kind, reason, part) for kind, reason, part in tests if part), None)


def expression_shortfall(question: Question, line: Node) -> Shortfall | None:
    task = question.problem.task
    if operator := next((part for part in walk(line) if part.op in CALCULUS), None):
        return Shortfall("unfinished", "operator_left", operator)
    if question.problem.form:
        return _form_shortfall(question, line)
    if task == "factor":
        splits = forms.splitting_factor(line, imaginary=question.domain.imaginary)
        if not forms.is_product(line) and (splits or forms.untidy_part(line) or forms.unexpanded_part(line)):
            return Shortfall("unfinished", "not_a_product", line)
        inner = next(
            filter(None, (forms.unexpanded_part(f) for f in forms.factors_of(line) if f.op == "add")), None
        )
        return _first(("form", "splits", splits), ("form", "untidy", forms.untidy_part(line) or inner))
    untidy = forms.untidy_part(line, powers=task == "simplify")
    if task == "expand":
        return _first(
            ("unfinished", "brackets_left", forms.unexpanded_part(line)), ("form", "untidy", untidy)
        )
    if task in ("differentiate", "integrate"):
        return _first(("form", "untidy", untidy))
    apart = _uncombined(question.start) and _uncombined(line)
    if not line.letters:
        return _first(
            ("unfinished", "arithmetic_left", untidy if _is_arithmetic(question, line) else None),
            ("unfinished", "combines", apart if task == "simplify" else None),
            ("form", "untidy", untidy or _surd_brackets(line)),
        )
    return _first(
        ("unfinished", "cancels", forms.uncancelled_part(line)),
        ("unfinished", "brackets_left", _collapsing_sum(line)),
        ("unfinished", "combines", apart),
        ("form", "untidy", untidy),
    ) or _first(("unfinished", "simpler", line if _has_simpler_form(question, line) else None))


def _form_shortfall(question: Question, line: Node) -> Shortfall | None:
    form = question.problem.form or ""
    part = FORM_TESTS[form](line, question.conventions.variable)
    if form in ("standard_form", "lowest_terms"):
        is_near = literal(line) is not None or forms.is_plain_number(line) or line.op == "pow"
        is_near = is_near or bool(line.letters and not forms.uncancelled_part(line) and line.op != "add")
        return _first(("form" if is_near else "unfinished", f"not_{form}", part))
    # The b of a + b√5 may be written out though it is 1.
    untidy = forms.untidy_part(_without_ones(line) if form == "rational_denominator" else line)
    if form == "partial_fractions" and untidy:
        # 2/(3(x - 1)), (2/3)/(x - 1) and (2/3)·1/(x - 1) are all usual.
        numbers = (one for one in walk(line) if not one.letters and literal(one) is None)
        untidy = next(filter(forms.untidy_part, numbers), untidy if untidy.op == "add" else None)
    brackets = _surd_brackets(line) if form == "rational_denominator" else None
    return _first(("unfinished", f"not_{form}", part), ("form", "untidy", untidy or brackets))


def _without_ones(line: Node) -> Node:
    def shorter(part: Node) -> Node:
        is_one = part.op == "mul" and len(part.args) == 2 and literal(part.args[0]) in (1, -1)
        return part.args[1] if is_one and part.args[1].name == "sqrt" else part

    return rewrite(line, shorter)


def _is_arithmetic(question: Question, line: Node) -> bool:
    """Whether the task itself is left, rather than a fraction to reduce or surds to tidy."""
    if has(question.start, *CALCULUS):
        return False
    bare = unsigned(line)
    if bare.op == "div" and all(unsigned(arg).op == "number" for arg in bare.args):
        return False
    value = Evaluator(imaginary=True).value_or_none(line, {})
    return bare.op != "mixed" and (value is None or is_exact(recognised(value)) or bool(_surd_brackets(line)))


def _surd_brackets(line: Node) -> Node | None:
    """A product of sums, a power of one, or a division by one."""
    for part in walk(line):
        sums = sum(arg.op == "add" for arg in part.args)
        if (part.op == "mul" and sums > 1) or (part.op == "pow" and sums):
            return part
        if part.op == "div" and part.args[1].op == "add":
            return part
    return None


def _collapsing_sum(line: Node) -> Node | None:
    """A sum with brackets that has fewer terms once they are multiplied out."""
    for part in walk(line):
        ring = Ring()
        if part.op == "add" and forms.unexpanded_part(part) and (quotient := as_quotient(part, ring)):
            written = 1 + sum(len(inner.args) - 1 for inner in walk(part) if inner.op == "add")
            if len(quotient.top) < written and not ring.divisors:
                return part
    return None


def _uncombined(line: Node) -> Node | None:
    """A sum of several algebraic fractions, or of several logarithms."""
    terms = flattened(line, "add")
    fractions = [term for term in terms if unsigned(term).op == "div" and unsigned(term).args[1].letters]
    logarithms = [term for term in terms if calls(term, ("ln", "log"))]
    return line if max(len(fractions), len(logarithms)) > 1 else None


def _simple_forms(question: Question, line: Node) -> Iterator[Node]:
    for point in islice(sample_points(sorted(line.letters), question.domain), 1):
        value = Evaluator().value_or_none(line, point)
        if value is not None and is_exact(value := recognised(value)) and value.denominator < 1000:
            yield number(value)
    yield from (part for part in walk(line) if part.letters)
    angles = dict.fromkeys(part.args[0] for part in walk(line) if part.name in CIRCULAR)
    for ratio in (call(name, angle) for angle in angles for name in sorted(CIRCULAR)):
        yield from (ratio, power(ratio, TWO))


def _has_simpler_form(question: Question, line: Node) -> bool:
    """Of a line that is not rational, where cancelling would not show it."""
    if not any(
        part.op == "call" or (part.op == "pow" and part.args[1].op != "number") for part in walk(line)
    ):
        return False
    try:
        smaller = (form for form in _simple_forms(question, line) if size(form) < size(line) - 2)
        return any(are_equal(line, form, question.domain) for form in islice(smaller, _MAX_SIMPLER_TRIED))
    except UndecidedError:
        return False


def statement_shortfall(question: Question, line: Node) -> Shortfall | None:
    if not line.letters and line.op != "truth":
        return Shortfall("form", "no_conclusion", line)
    if not forms.is_solved(line, question.unknowns):
        return Shortfall("unfinished", "not_solved", line)
    solved = (forms.solved_value(part, question.unknowns) for part in relations(line) if part.name != "∈")
    values = [value for _, value in filter(None, solved)]
    if question.problem.form:
        options = (_form_shortfall(question, one) for value in values for one in branches(value))
        return next((replace(found, kind="form") for found in options if found), None)
    if unit := _wrong_unit(question, line):
        return Shortfall("form", unit, line)
    untidy = next(filter(None, map(forms.untidy_part, values)), None)
    return _first(("form", "untidy", untidy), ("form", "redundant", _redundant_bound(question, line)))


def _wrong_unit(question: Question, line: Node) -> str:
    if question.degrees:
        return "degrees_wanted" if HALF_TURN in walk(line) else ""
    return "radians_wanted" if question.problem.angles == "radians" and calls(line, ["degree"]) else ""


def _redundant_bound(question: Question, line: Node) -> Node | None:
    """As in `x > 2 and x > 3`."""
    bounds = [part for part in relations(line) if part.name in "<>≤≥"]
    if line.op not in ("and", "or") or len(bounds) < 2:
        return None
    for kept in combinations(line.args, len(line.args) - 1):
        shorter = line.with_args(kept) if len(kept) > 1 else kept[0]
        if compare(line, shorter, Domain(), question.subjects).same:
            return line
    return None
