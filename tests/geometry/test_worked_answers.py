import pytest

from tests.geometry.marking import charges, marked, report, worked_answers


@pytest.mark.parametrize("worked", list(worked_answers()), ids=lambda worked: worked.name)
def test_a_worked_answer_gets_its_score_for_the_right_faults(worked):
    marks = marked(worked.problem, worked.answer)
    got = marks.score, charges(marks), marks.needs_review
    assert got == (worked.score, worked.kinds, worked.review), report(worked.problem, worked.answer)
    assert sum(deduction.points for deduction in marks.deductions) == marks.max_score - marks.score
