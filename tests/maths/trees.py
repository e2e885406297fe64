"""Random expressions, and rewrites of them whose truth is known without the checker."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from stepmark.maths.tree import ONE, PI, TWO, E, Node, add, call, div, mul, neg, number, power, sub, symbol


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


X, Y = symbol("x"), symbol("y")
positive_numbers = st.integers(1, 12).map(number) | st.sampled_from(["0.5", "2.25"]).map(
    lambda d: Node("number", name=d)
)


def _pairs(inner, *builders):
    return st.one_of(st.builds(builder, inner, inner) for builder in builders)


def _everywhere_defined(inner):
    return st.one_of(
        _pairs(inner, add, sub, mul),
        inner.map(neg),
        st.builds(power, inner, st.just(TWO)),
        st.builds(lambda top, bottom: div(top, add(power(bottom, TWO), ONE)), inner, inner),
        st.builds(call, st.sampled_from(["sin", "cos", "abs", "arctan"]), inner),
        inner.map(lambda part: call("sqrt", add(power(part, TWO), TWO))),
    )


def _anything(inner):
    return st.one_of(
        _pairs(inner, add, sub, mul, div, power),
        st.builds(mul, inner, inner, inner),
        inner.map(neg),
        inner.map(lambda part: Node("plus_minus", (part,), "±")),
        st.builds(
            call, st.sampled_from(["sin", "ln", "abs", "sqrt", "factorial", "percent", "floor"]), inner
        ),
        st.builds(call, st.sampled_from(["log", "root", "binomial"]), inner, inner),
        st.builds(lambda op, body: Node(op, (body, X)), st.sampled_from(["derivative", "integral"]), inner),
        st.builds(
            lambda op, body, low: Node(op, (body, X, low, TWO)),
            st.sampled_from(["sum", "integral", "between"]),
            inner,
            inner,
        ),
    )


def total_expressions(*letters):
    return st.recursive(positive_numbers | st.sampled_from(letters), _everywhere_defined, max_leaves=5)


any_expression = st.recursive(
    positive_numbers | st.sampled_from([X, Y, PI, E, symbol("θ")]), _anything, max_leaves=10
)

IDENTITIES = [
    lambda a, b: sub(add(b, a), b),
    lambda a, b: div(mul(a, add(power(b, TWO), ONE)), add(ONE, mul(b, b))),
    lambda a, b: sub(mul(a, add(b, ONE)), mul(b, a)),
    lambda a, b: mul(a, add(power(call("sin", b), TWO), power(call("cos", b), TWO))),
    lambda a, b: call("root", power(a, number(3)), number(3)),
    lambda a, b: sub(add(a, call("abs", b)), call("sqrt", power(b, TWO))),
]


@st.composite
def rewritten(draw, node, others):
    """The same function of the letters, with one part written another way."""
    if node.args and node.op != "pow" and draw(st.booleans()):
        index = draw(st.integers(0, len(node.args) - 1))
        return node.with_args(
            draw(rewritten(arg, others)) if i == index else arg for i, arg in enumerate(node.args)
        )
    return draw(st.sampled_from(IDENTITIES))(node, draw(others))
