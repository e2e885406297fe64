from contextlib import suppress
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st
from latex2mathml.converter import convert

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Conventions, interpretations, latex, plain, read
from stepmark.maths.tree import ONE, TWO, ZERO, add, div, mul, number, power, relation, sub, walk
from tests.algebra.marking import mark, problem
from tests.maths.trees import X, Y, any_expression, positive_numbers, rewritten, seeded, total_expressions

expressions = total_expressions(X, Y)
roots = st.lists(st.integers(-9, 9), min_size=1, max_size=3, unique=True)
signs = st.sampled_from("=<≥")


def verdict(task, before, after):
    return mark(problem(task, plain(before)), plain(after)).verdicts[0]


def with_roots(values):
    return mul(*(sub(X, number(value)) for value in values))


@seeded(400)
@given(any_expression)
def test_printing_then_reading_gives_the_same_tree(tree):
    assert read(plain(tree)) == tree


@seeded(200)
@given(any_expression)
def test_every_tree_can_be_typeset(tree):
    assert "\\" not in convert(latex(tree))


@seeded(100)
@given(expressions)
def test_the_latex_of_an_expression_means_the_same(tree):
    assert mark(problem("simplify", plain(tree)), latex(tree)).verdicts == ["valid"]


@seeded(200)
@given(st.data(), expressions)
def test_a_valid_rewrite_is_never_accused(data, tree):
    assert verdict("simplify", tree, data.draw(rewritten(tree, expressions))) == "valid"


@seeded(150)
@given(st.data(), expressions, positive_numbers, expressions)
def test_a_corrupted_rewrite_is_never_passed(data, tree, size, other):
    error = div(size, add(power(other, TWO), ONE))
    assert verdict("simplify", tree, add(data.draw(rewritten(tree, expressions)), error)) == "invalid"


@seeded(60)
@given(st.data(), roots, signs, positive_numbers, total_expressions(X))
def test_doing_the_same_to_both_sides_is_never_accused(data, values, sign, factor, term):
    left = data.draw(rewritten(with_roots(values), total_expressions(X)))
    after = relation(add(mul(factor, left), term), sign, term)
    assert verdict("solve", relation(with_roots(values), sign, ZERO), after) == "valid"


@seeded(60)
@given(roots, signs, st.integers(10, 30), total_expressions(X))
def test_moving_a_root_is_never_passed(values, sign, moved, term):
    after = relation(add(with_roots([moved, *values[1:]]), term), sign, term)
    assert verdict("solve", relation(with_roots(values), sign, ZERO), after) == "invalid"


def readings(text):
    with suppress(UnreadError):
        return [
            [claim.meaning for claim in reading.claims] for reading in interpretations(text, Conventions())
        ]
    return None


@seeded(700)
@given(
    st.lists(
        st.sampled_from([*"+-*/()= xy27", "1.5", ".5", "x", "3", " + ", "+-"]), min_size=1, max_size=9
    ).map("".join)
)
def test_the_short_cut_reads_what_the_grammar_reads(text):
    quick = readings(text)
    with patch("stepmark.maths.notation.lines.simple_tree", return_value=None):
        assert readings(text) == quick


def test_the_short_cut_places_each_part_as_the_grammar_does():
    quick = read("-3(x - 2)/4 = 1.5y + 8")
    with patch("stepmark.maths.notation.lines.simple_tree", return_value=None):
        assert [part.span for part in walk(read("-3(x - 2)/4 = 1.5y + 8"))] == [
            part.span for part in walk(quick)
        ]
