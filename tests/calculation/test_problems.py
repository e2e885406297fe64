"""What `stepmark check` says of a problem's keys, and what a later part is handed."""

import pytest

from services.proof_check import calculation
from tests.calculation.marking import mark, problem


@pytest.mark.parametrize(
    ("keys", "key", "said"),
    [
        ({"given": ["l = w + 3", "l w = 28"], "answer": "w = 5"}, "answer", "not 5"),
        ({"given": ["r = 3 cm", "A = pi r^2"], "answer": "A = 18.8 cm²"}, "answer", "28.27"),
        ({"unknowns": {"width": "4 cm"}, "answer": "width = 5 cm"}, "answer", "4, not 5"),
        ({"unknowns": {"width": "4 cm"}, "answer": "width = 4 kg"}, "answer", "kg"),
        ({"given": "x + y = 10", "unknowns": {"x": 3}, "answer": "y = 6"}, "answer", "7, not 6"),
        ({"given": "x^2 - 5x + 6 = 0", "answer": "x = 2 or x = 4"}, "answer", "says 2 = 0"),
        ({"given": "X ~ B(10, 0.3)", "answer": "P(X <= 3) = 0.35"}, "answer", "0.6496"),
        ({"given": "data = 4, 7, 7, 9, 13", "answer": "mean = 7"}, "answer", "8, not 7"),
        ({"given": "f(x) = x^2", "answer": "f'(3) = 9"}, "answer", "6, not 9"),
        ({"given": "y = x^2", "answer": "dy/dx = 3x"}, "answer", "2x"),
        ({"given": ["P(A) = 0.3", "P(A and B) = 0.5"], "answer": "0.2"}, "given", "cannot all be true"),
        ({"given": ["x = 2", "x = 3"], "answer": "x"}, "answer", "2 = 3"),
        ({"given": "w(w + 3) = 28", "answer": "w"}, "answer", "could be"),
        ({"answer": "width"}, "answer", "do not settle `width`"),
        ({"answer": "2 m + 3 kg"}, "answer", "different kinds"),
        ({"answer": "1/0"}, "answer", "no value"),
        ({"given": "v = (u + ", "answer": "3"}, "given.0", "ends too early"),
        ({"given": "X ~ B(10)", "answer": "3"}, "given.0", "B(n, p)"),
        ({"given": "X ~ B(100000, 0.5)", "answer": "P(X < 9)"}, "answer", "2,000 trials"),
    ],
)
def test_a_faulty_problem_is_refused_with_its_cause(keys, key, said):
    (fault,) = calculation.validate(problem(**keys)).faults
    assert fault.key == key
    assert said in fault.message


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ({"given": ["l = w + 3", "l w = 28", "w > 0"], "answer": "w"}, "4"),
        ({"given": ["r = 3 cm", "A = pi r^2"], "answer": "A = 28.3 cm²"}, "28.3 cm²"),
        ({"given": ["d = 3 km", "t = 20 min"], "answer": "d/t in km/h"}, "9 km/h"),
        ({"answer": "2(12 cm)"}, "24 cm"),
        ({"answer": {"x": 0.25}}, "0.25"),
        ({"given": "data = 2, 4, 9", "answer": "sample_variance(data)"}, "13"),
        ({"answer": "nPr(5, 2)"}, "20"),
        ({"answer": "y = 3x - 1"}, "3x - 1"),
    ],
)
def test_the_true_value_is_worked_out(keys, text):
    validation = calculation.validate(problem(**keys))
    assert (validation.faults, [result.text for result in validation.results]) == ((), [text])


def test_a_wrong_value_is_carried_under_the_teachers_name_and_unit():
    question = problem(question="Add 2 m and 75 cm.", answer="total = 2.75 m")
    (result,) = mark(question, "x = 200 + 75 = 285 cm").check.results
    assert (result.name, result.text) == ("total", "2.85 m")


def test_a_named_convention_is_the_only_one():
    question = problem(given="data = 2, 4, 9", answer="sample_variance(data)")
    assert mark(question, "26/2 = 13").marks.score == 100
    assert mark(question, "26/3 = 8.67").marks.score < 100


def test_the_scheme_and_required_working_set_the_price():
    question = problem(question="5 pens at 70p", answer="£3.50", working="required", scheme={"unit": 5})
    assert mark(question, "5 × 0.70 = 3.50").marks.score == 95
    assert mark(question, "£3.50").charged == ["missing_working"]


def test_an_answer_may_be_a_formula_in_words():
    keys = {"given": ["V = 500 cm³", "density = 8 g/cm³"]}
    assert calculation.validate(problem(answer="density*V in kg", **keys)).results[0].text == "4 kg"
    (fault,) = calculation.validate(problem(answer="density V", **keys)).faults
    assert "Put a sign between `density`" in fault.message
