from pathlib import Path

import pytest
from pydantic import ValidationError

from services.proof_check import algebra
from stepmark.errors import BadInputError
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.files import ProblemFile
from tests.algebra.marking import mark, problem

EXAMPLES = sorted((Path(__file__).parents[2] / "examples" / "algebra").glob("*.yaml"))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_is_sound_and_its_solution_earns_full_marks(path):
    file = ProblemFile.read(path)
    for seed in range(40 if file.has_variants else 1):
        variant = file.variant(str(seed))
        marked = mark(variant, variant.solution)
        assert algebra.validate(variant).faults == ()
        assert (marked.marks.score, set(marked.verdicts)) == (variant.max_score, {"valid"})


def test_a_problem_survives_the_journey_between_services():
    sent = problem(
        "solve", "ax = 1", subject="x", assume="a > 0", scheme={"form": 2.5}, criteria=[{"name": "a"}]
    )
    assert AlgebraProblem.model_validate_json(sent.model_dump_json(by_alias=True)) == sent


@pytest.mark.parametrize(
    ("question", "key", "remedy"),
    [
        (problem("solve", "2x + = 4"), "start", "character 6"),
        (problem("solve", "2x + 4"), "start", "other side"),
        (problem("solve", "x/0 = 4"), "start", "division by zero"),
        (problem("evaluate", "1/(2 - 2)"), "start", "no value"),
        (problem("simplify", "(x + 1)^100000"), "start", "65,536"),
        (problem("prove", "(x + 1)^2 = x^2 + 1"), "start", "x = 2: 9 and 5"),
        (problem("prove", "x^2 > x"), "start", "false at x = 0"),
        (problem("solve", "2x = 4", subject="y"), "for", "does not appear"),
        (problem("solve", "2x = 4", assume=["x > 0", "x"]), "assume.1", "a condition"),
        (problem("solve", "2x = 4", assume=["x > 1", "x < 0"]), "assume", "meet all"),
        (
            problem("solve", "2x = 4", criteria=[{"name": "a", "reaches": "2"}]),
            "criteria.0.reaches",
            "an equation",
        ),
    ],
)
def test_a_broken_problem_is_refused_with_the_key_and_a_remedy(question, key, remedy):
    (fault,) = algebra.validate(question).faults
    assert fault.key == key
    assert remedy in fault.message


def test_marking_against_an_unreadable_problem_is_bad_input():
    with pytest.raises(BadInputError, match="start"):
        mark(problem("solve", "2x + = 4"), "x = 2")


@pytest.mark.parametrize("keys", [{"accuracy": "3"}, {"accuracy": "0sf"}, {"scheme": {"form": 101}}])
def test_keys_out_of_range_are_refused(keys):
    with pytest.raises(ValidationError):
        problem("solve", "2x = 4", **keys)


@pytest.mark.parametrize(
    ("start", "answer"),
    [
        ("(x + 1)/3 - (x - 2)/4 = 1", "x = 2"),
        ("2t^2 + t = 1", "t = -1 or t = 1/2"),
        ("x^2 = 2", ""),
        ("2(x + 1) = 2x + 2", ""),
    ],
)
def test_the_author_is_shown_the_roots_where_they_are_fractions(start, answer):
    assert algebra.validate(problem("solve", start)).found_solution == answer
