"""The student's own letters: `u = x²`, `D = b² - 4ac`, `dv = eˣ dx`, `x₁`, and the k of `x = kπ`."""

from collections.abc import Mapping

from services.proof_check.algebra.question import HALF_TURN, Mode, Question, in_degrees
from services.proof_check.algebra.rates import Rate, is_argument
from services.proof_check.algebra.work import Work
from stepmark.maths.calculus import resolved
from stepmark.maths.notation.vocabulary import CIRCULAR
from stepmark.maths.polynomials import Ring, as_quotient, by_powers
from stepmark.maths.tree import (
    ONE,
    PI,
    TRUE,
    TWO,
    ZERO,
    Node,
    add,
    all_of,
    any_of,
    branches,
    call,
    calls,
    div,
    flattened,
    is_equation,
    is_indefinite,
    mul,
    relation,
    replace,
    rewrite,
    sub,
    substitute,
    symbol,
    walk,
)

_FUNCTION_NAMES = "fghFuvypχ"
_COUNTERS = frozenset("knmrzNK")


def rate_of(name: str) -> str | None:
    """The u of `u'`, `du` or `du/dx`."""
    rate = Rate.named(name)
    return rate.of if rate else None


def named(node: Node, question: Question, work: Work) -> Node:
    """With `f(x)` as the one letter f, and `x₁` as x."""

    def rename(part: Node) -> Node:
        match part:
            case Node("symbol", name=name) if name not in question.letters:
                letter = name.partition("_")[0]
                is_listed = sum(other.startswith(f"{letter}_") for other in node.letters) > 1
                is_own = question.mode is Mode.SOLVING and letter in work.definitions and is_listed
                is_root = letter in question.unknowns or (is_own and name not in work.definitions)
                return Node("symbol", (), letter, part.span) if is_root else part
            case Node("mul", (Node("symbol", name=name) as head, argument)):
                is_function = name.rstrip("'") in _FUNCTION_NAMES and name not in question.letters
                return head if is_function and is_argument(argument, question.conventions.variable) else part
        return part

    return rewrite(node, rename)


def meant(node: Node, question: Question, work: Work) -> Node:
    """The node in the problem's own letters, as far as the student has defined theirs."""
    if question.degrees:
        is_angle = question.mode is Mode.SOLVING and PI not in walk(question.start)
        node = in_degrees(node)
        node = replace(node, PI, HALF_TURN) if is_angle else node
    definitions = work.definitions
    if not definitions and not question.conventions.calculus:
        return node
    variable = symbol(question.conventions.variable)
    if question.start.op == "integral" and "f" not in definitions.keys() | question.letters:
        # The question's words may call the integrand f.
        node = rewrite(node, lambda part: _of_integrand(part, question.start.args[0]))
    node = rewrite(node, lambda part: _changed_variable(part, definitions, variable))
    node = rewrite(node, lambda part: _applied(part, definitions, variable))
    rates = {name: rate for name in node.letters if (rate := _rate(name, definitions, variable))}
    return substitute(node, {**definitions, **rates})


def _of_integrand(node: Node, integrand: Node) -> Node:
    is_named = node.op == "integral" and node.args[0].name == "f"
    return node.with_args((integrand, *node.args[1:])) if is_named else node


def _applied(node: Node, definitions: Mapping[str, Node], variable: Node) -> Node:
    """F(2), once F is defined."""
    match node:
        case Node("mul", (Node("symbol", name="f" | "g" | "F" as name), argument)) if (
            name in definitions and not argument.letters
        ):
            return substitute(definitions[name], {variable.name: argument})
    return node


def _changed_variable(node: Node, definitions: Mapping[str, Node], variable: Node) -> Node:
    if node.op not in ("integral", "derivative") or node.args[1].name not in definitions:
        return node
    if is_indefinite(node):
        rate = Node("derivative", (definitions[node.args[1].name], variable))
        return node.with_args((mul(node.args[0], rate), variable))
    return resolved(node) if node.op == "derivative" else node


def _rate(name: str, definitions: Mapping[str, Node], variable: Node) -> Node | None:
    if not (found := Rate.named(name)):
        return None
    if found.of == variable.name and not found.by:
        return ONE
    if found.of not in definitions:
        return definitions.get(f"{found.of}'")
    rate = definitions[found.of]
    for _ in range(found.order):
        rate = Node("derivative", (rate, variable))
    if found.by in definitions:
        return div(rate, Node("derivative", (definitions[found.by], variable)))
    return rate


def strangers(node: Node, question: Question) -> frozenset[str]:
    return node.letters - question.letters


def speaks_of_function(node: Node, question: Question, work: Work) -> bool:
    """`f(2) = 4` or `f'(x) = 0`, of a function that only the question's words can have defined."""

    def is_one(part: Node) -> bool:
        head, *rest = part.args
        if head.op == "mul" and len(head.args) == 2 and not head.args[1].letters:
            head = head.args[0]
        name = rate_of(head.name) or head.name
        is_function = head.op == "symbol" and (name in ("f", "g") or (name == "y" != head.name))
        is_free = {name, f"{name}'"}.isdisjoint({*question.letters, *work.definitions})
        return is_function and is_free and not any(side.letters for side in rest)

    parts = [part for part in walk(node) if part.op in ("relation", "chain") and part.letters]
    return bool(parts) and all(map(is_one, parts))


def without_function_name(node: Node, question: Question, work: Work) -> Node:
    """In `f'(x) = 2x - 4 = 0` the equation is what follows the question's name for its side."""
    if node.op != "chain" or node.name != "==" or not node.args[1].letters or node.args[2].letters:
        return node
    names = {rate_of(name) or name for name in strangers(node, question)}
    is_name = strangers(node.args[0], question) and names <= {"f", "g", "y"} - work.definitions.keys()
    return Node("relation", node.args[1:], "=", node.span) if is_name else node


def with_general_solutions(statement: Node, question: Question) -> Node:
    """`x = π/6 + 2kπ` says that (x - π/6)/2π is whole, which is where its sine times π is zero."""
    counters = strangers(statement, question) & _COUNTERS
    if not counters or not calls(question.start, CIRCULAR):
        return statement

    def spell_out(part: Node) -> Node:
        if part.op != "relation" or not (found := part.letters & counters):
            return part
        if part.name == "∈":
            return TRUE
        if not is_equation(part):
            return part
        # (-1)ⁿ makes two families, of the even n and of the odd.
        alternates = any(one.op == "pow" and one.args[1].letters & found for one in walk(part))
        pairs = ((ZERO, TWO), (ONE, add(ONE, TWO))) if alternates else ((ZERO, ONE),)
        return any_of(
            *(_family(sub(*branch.args), found, pair) for branch in branches(part) for pair in pairs)
        )

    # Families that are listed are alternatives.
    parts = flattened(statement, "and")
    families = [part for part in parts if is_equation(part) and part.letters & counters]
    if len(families) > 1:
        statement = all_of(any_of(*families), *(part for part in parts if part not in families))
    return rewrite(statement, spell_out)


def _family(gap: Node, counters: frozenset[str], neighbours: tuple[Node, Node]) -> Node:
    first, second = (substitute(gap, dict.fromkeys(counters, value)) for value in neighbours)
    return relation(call("sin", mul(PI, div(first, sub(first, second)))), "=", ZERO)


def implied_definitions(needed: frozenset[str], question: Question, work: Work) -> dict[str, Node]:
    """What a quoted formula's letters stand for: a, b and c or p and q of the last quadratic."""
    if (
        question.mode is not Mode.SOLVING
        or not (needed <= set("abc") or needed <= set("pq"))
        or len(needed) < 2
    ):
        return {}
    for step in work.tip.path():
        ring = Ring()
        quotient = as_quotient(sub(*step.meant.args), ring) if is_equation(step.meant) else None
        grouped = by_powers(quotient.top, question.conventions.variable) if quotient else {}
        if quotient and max(grouped, default=0) == 2 and not ring.divisors:
            c, b, a = (
                div(ring.expression(grouped.get(n, {})), ring.expression(quotient.bottom)) for n in range(3)
            )
            return {"a": a, "b": b, "c": c} if needed <= set("abc") else {"p": div(b, a), "q": div(c, a)}
    return {}


def surd_to_compare(question: Question, node: Node) -> Node | None:
    """The √5 of `7 + √5 = (a + b√5)(3 + √5)`, whose coefficients are compared to find a and b."""
    if question.start.letters or not is_equation(node) or len(node.letters) != 2:
        return None
    surds = {call("sqrt", *part.args) for part in walk(node) if part.name == "sqrt"}
    is_set_out = sum(bool(side.letters) for side in node.args) == 1 and len(surds) == 1
    return next((surd for surd in surds if is_set_out and surd.args[0].op == "number"), None)


def has_template(question: Question, work: Work, node: Node) -> bool:
    """Whether the line may have constants that are still to be found, as A/(x - 1) + B/(x + 2) has."""
    if work.coefficients or question.problem.form in ("partial_fractions", "completed_square"):
        return True
    if surd_to_compare(question, node):
        return True
    if "div" not in node.ops or len(unknown := strangers(node, question) & {*"ABCDE"}) < 2:
        return False
    return unknown <= frozenset().union(*(part.args[0].letters for part in walk(node) if part.op == "div"))
