"""What each workflow asks of the model, and what comes of the replies."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from services.rubric_scoring.proof.preparation import apportioned
from stepmark.errors import BadInputError
from stepmark.wording import say
from tests.refgrader.marking import BY_FACTORS, CRITERIA, ODD_SQUARE, QUOTES, doubts, marking, problem
from tests.support.model_server import Said, Status

REFERENCES = [ODD_SQUARE, BY_FACTORS, ODD_SQUARE.replace("k", "j")]
WHOLE = {"faults": [], "addresses_marker": []}
SCHEME = """Write $n = 2k + 1$. (1 mark)
Then $(2k + 1)^2 = 4k^2 + 4k + 1$, which is odd. (5 marks)
Alternative:
We have $n^2 - 1 = (n - 1)(n + 1)$. (3 marks)
Both factors are even, so $n^2 - 1 = 2m$. (3 marks)"""


def worth(quote, points):
    return {"line": 1, "quote": quote, "comment": "", "points": points}


def model(asked):
    replies = {
        "clusters": [
            {"strategy": "Factors", "references": [2]},
            {"strategy": "Expanding", "references": [3, 1]},
        ],
        "key_ideas": [{"idea": "Use the form of an odd number", "substeps": ["Square it"]}],
        "items": [{"name": name, "rule": "…", "rating": n} for name, n in (("Form", 1), ("Rest", 5))],
        "approach": 2 if "factors" in asked.block("answer") else 1,
        "reason": "",
        "credits": [worth(QUOTES[0], 1), worth(QUOTES[1], 2.5)],
    }
    return replies | marking(asked.block("answer")[4:20], None)


def steps(asked):
    names = {"clusters": "cluster", "key_ideas": "analyse", "items": "design", "approach": "match"}
    return [next((names[key] for key in names if key in one.fields), "mark") for one in asked]


def test_the_five_steps_run_once_and_then_an_answer_takes_two_calls(desk):
    marker, task = desk(model), problem(references=REFERENCES)
    first = marker.mark(task, ODD_SQUARE)
    assert steps(marker.asked) == ["cluster", "analyse", "design", "analyse", "design", "match", "mark"]
    assert [(one.name, one.points, one.max_points, one.line) for one in first.criteria] == [
        ("Form", 1, 1, 1),
        ("Rest", 0, 5, None),
    ]
    assert marker.asked[-1].block("reference_2") == REFERENCES[2]
    marker.asked.clear()
    marker.mark(problem(references=REFERENCES, language="de", title="Renamed", samples=3), BY_FACTORS)
    assert steps(marker.asked) == ["match", "mark", "mark", "mark"]
    assert (marker.asked[-1].block("reference_1"), marker.asked[-1].block("reference_2")) == (BY_FACTORS, "")


def test_an_edited_reference_is_prepared_again(desk):
    marker = desk(model)
    for reference in (ODD_SQUARE, ODD_SQUARE, BY_FACTORS):
        marker.rubric(problem(references=[reference]))
    assert steps(marker.asked) == ["analyse", "design"] * 2


@pytest.mark.parametrize(
    ("design", "word", "points"),
    [
        ("plain", "how much of", [1, 5]),
        ("milestones", "milestone", [1, 5]),
        ("approachability", "hard", [5, 1]),
    ],
)
def test_code_turns_the_models_ratings_into_points(desk, design, word, points):
    marker = desk(model)
    (approach,) = marker.rubric(problem(references=[ODD_SQUARE], rubric_design=design)).approaches
    assert [item.points for item in approach.items] == points
    assert word in marker.asked[-1].instructions
    assert "Square it" in marker.asked[-1].block("key_ideas")


@settings(derandomize=True, max_examples=60)
@given(
    st.fractions(Fraction(1, 2), 100, max_denominator=4), st.lists(st.integers(1, 5), min_size=1, max_size=10)
)
def test_every_item_gets_some_points_and_they_add_up(total, weights):
    shares = apportioned(total, weights)
    assert sum(shares) == total
    assert min(shares) > 0


def test_three_steps_show_the_matched_reference_and_no_rubric(desk):
    marker = desk(model)
    marks = marker.mark(problem(references=REFERENCES, rubric_design="none"), ODD_SQUARE)
    assert steps(marker.asked) == ["cluster", "match", "mark"]
    assert (marker.asked[-1].block("reference_1"), marker.asked[-1].block("rubric")) == (ODD_SQUARE, "")
    assert marks.score == Fraction(7, 2)


def test_a_single_turn_shows_the_question_and_the_answer_alone(desk):
    marker = desk(model)
    assert marker.mark(problem(references=REFERENCES, workflow="single_turn"), ODD_SQUARE).score == Fraction(
        7, 2
    )
    (asked,) = marker.asked
    assert "reference" not in asked.material


def test_a_written_scheme_is_used_as_it_stands_and_the_better_way_counts(desk):
    marker = desk(marking("We have", None, "(n - 1)(n + 1)", "Both factors are even"))
    marks = marker.mark(problem(references=[SCHEME]), BY_FACTORS)
    assert steps(marker.asked) == ["mark"]
    assert [(one.points, one.max_points) for one in marks.criteria] == [(3, 3), (3, 3)]


def test_an_edited_rubric_goes_back_as_the_teachers_criteria(desk):
    marker = desk(model)
    criteria = marker.rubric(problem(references=[ODD_SQUARE])).approaches[0].as_criteria()
    criteria[0]["points"], criteria[1]["points"] = "2", "4"
    marker.asked.clear()
    marks = marker.mark(problem(references=[ODD_SQUARE], criteria=criteria), ODD_SQUARE)
    assert (steps(marker.asked), marks.score) == (["mark"], 2)


@pytest.mark.parametrize(
    ("keys", "points", "source"),
    [
        ({"references": [SCHEME]}, [1, 5, 3, 3], "written in the reference"),
        ({"references": [ODD_SQUARE]}, [2, 2, 2], "counted alike"),
        ({"criteria": CRITERIA, "max_score": 12}, [2, 4, 6], "your own"),
    ],
)
def test_there_is_a_rubric_with_no_model(desk, keys, points, source):
    (approach,) = desk(model, model_url=None).rubric(problem(**keys)).approaches
    assert [item.points for item in approach.items] == points
    assert source in say(approach.source)


def test_a_model_that_cannot_design_is_not_asked_again_and_its_marks_are_reviewed(desk):
    marker = desk(lambda asked: marking(*QUOTES) if "faults" in asked.fields else "No idea.")
    task = problem(references=[ODD_SQUARE])
    marks = [marker.mark(task, answer) for answer in (ODD_SQUARE, f"{ODD_SQUARE} Done.")]
    assert steps(marker.asked) == ["analyse", "analyse", "mark", "mark"]
    assert [(one.score, doubts(one)) for one in marks] == [(6, ["not_designed"])] * 2


def test_an_outage_during_preparation_is_not_remembered(desk):
    marker, task = desk(Status(401), model), problem(references=[ODD_SQUARE])
    assert "did not accept the key" in say(*marker.rubric(task).notes)
    assert marker.rubric(task).approaches[0].items[0].name == "Form"


def test_the_scorer_changes_with_the_model_and_the_workflow_but_not_the_answer(desk):
    def scorer(answer=ODD_SQUARE, name="a", **keys):
        return desk(model, model=name).mark(problem(references=[ODD_SQUARE], **keys), answer).scorer

    assert scorer() == scorer(BY_FACTORS, language="de")
    others = {
        scorer(name="b"),
        scorer(workflow="single_turn"),
        scorer(rubric_design="plain"),
        scorer(samples=2),
    }
    assert len(others - {scorer()}) == 4


def test_the_teacher_can_keep_a_problem_from_the_model(desk):
    marker = desk(model)
    assert marker.mark(problem(references=[ODD_SQUARE], workflow="no_model"), ODD_SQUARE).score == 6
    assert not marker.asked


@pytest.mark.parametrize(
    ("reply", "setup", "cause", "calls"),
    [
        ("7/7, well done", {}, "bad_reply", 2),
        (Said('{"faults": [', finish_reason="length"), {}, "unfinished", 2),
        (Said(None, refusal="No."), {}, "refused", 2),
        (WHOLE | {"credits": [worth(QUOTES[0], 4), worth(QUOTES[1], 4)]}, {}, "bad_reply", 2),
        (WHOLE | {"credits": [worth(QUOTES[0], -1)]}, {}, "bad_reply", 2),
        (WHOLE | {"credits": [worth(QUOTES[0], float("inf"))]}, {}, "bad_reply", 2),
        (WHOLE | {"credits": [worth("by induction", 6)]}, {}, "bad_reply", 2),
        (Status(503), {}, "down", 3),
        (model, {"model_context_tokens": 600}, "too_long", 0),
        (model, {"model_input_price": 1, "model_monthly_cap": 0}, "over_budget", 0),
    ],
)
def test_without_a_usable_reply_the_checkers_suggestion_goes_to_review(desk, reply, setup, cause, calls):
    marker, task = desk(reply, **setup), problem(references=[ODD_SQUARE], rubric_design="none")
    marks, suggestion = marker.mark(task, ODD_SQUARE), desk(model, model_url=None).mark(task, ODD_SQUARE)
    assert (marks.score, marks.scorer) == (6, suggestion.scorer)
    assert (marks.needs_review, marks.awaits_calibration) == (True, False)
    assert (doubts(marks)[:2], len(marker.asked)) == ([cause, "without_model"], calls)


def test_the_total_is_the_criterias_unless_it_is_given():
    assert problem(criteria=CRITERIA, max_score=60).max_score == 60
    assert type(problem())(type="proof", criteria=CRITERIA).max_score == 6


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"references": [" "]}, "empty"),
        ({"criteria": CRITERIA * 2}, "name of its own"),
        ({"samples": 9}, "5"),
    ],
)
def test_faulty_keys_are_named(keys, cause):
    with pytest.raises(BadInputError, match=cause):
        problem(**keys)
