from collections import Counter
from fractions import Fraction

import pytest

from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.lti.refusals import Refusal
from lti_gateway.storage.tables import Action, CriterionScore, Delivery, Progress, Submission
from lti_gateway.teacher.insight.scores import Spread
from stepmark.wording.catalogue import entries
from tests.gateway.insight.courses import Course, counted_queries, desk_pages
from tests.support.people import PROBLEM, RIGHT, SIGN_SLIP, UNREADABLE, text_of

MARKUP = "<script>alert(1)</script>"
PROOF = """\
type: proof
question: Prove that the sum of two even numbers is even.
criteria: [{name: Names the numbers, points: 2}, {name: Factorises, points: 4, reaches: 2(a + b)}]
"""
ARGUMENT = "Let the numbers be 2a and 2b.\n2a + 2b = 2(a + b), which is even."


def test_each_student_counts_once_and_a_suggestion_is_no_mark(marked):
    page = marked.read()
    assert "4 submitted 1 waiting for you 0 open appeals" in page
    assert "3 students mean 82% median 75%" in page
    assert "70% to under 80% 2 80% to under 90% 0 90% to 100% 1" in page
    assert "One more student appears here" in page
    assert "A linear equation 83% 3 2. An inequality 94% 4" in page


def test_the_commonest_mistake_is_named_and_leads_to_the_work(marked):
    reply = marked.teacher.get("/class")
    assert "Sign kept when moving a term Question 1 · 2 of 3 students 3x - 6 = x + 8 2x = 2" in text_of(reply)
    assert "Inequality not turned round Question 2 · 1 of 4 students" in text_of(reply)
    linked = {name for name, work in marked.work.items() if f"/submissions/{work[0].id}" in reply.text}
    assert linked in ({"Zoë"}, {"Ömer"})


def test_it_shows_the_line_at_which_answers_go_wrong(marked):
    assert (
        "No finding Question 1: A linear equation 0 2 0 1 Question 2: An inequality 0 1 0 3" in marked.read()
    )


def test_one_question_can_be_looked_at_alone(marked):
    page = marked.read(question=marked.questions[1].id)
    assert "4 students mean 94%" in page
    assert "Sign kept" not in page
    assert marked.teacher.get("/class", params={"question": 10**30}).status_code == 404


def test_a_band_holds_its_lower_end_and_the_last_holds_full_marks():
    shares = Counter(map(Fraction, ["0", "3/10", "299/1000", "9/10", "1"]))
    assert Spread(shares).bands == [1, 0, 1, 1, 0, 0, 0, 0, 0, 2]


def test_mastery_and_agreement_rest_on_decided_criteria_alone(stepmark, canvas):
    course = Course(stepmark, canvas, [PROOF])
    kept, lowered, overruled, _waiting = (course.hand_in(name, ARGUMENT) for name in "ABCD")
    stepmark.mark()
    assert "Mastery" not in course.read()
    stepmark.set(Submission, handwritten=True)
    course.decide(kept)
    course.decide(lowered, points_c1="1", at_fault="reading")
    course.decide(overruled, score="0.5")
    page = course.read()
    assert "Factorises 62% 1 / 2" in page
    assert "Left as it was 33% 1 Changed: the handwriting was misread 33% 1 Changed: read rightly" in page
    assert "Factorises 50% 1 / 2 0 1" in page


def test_a_concept_is_added_up_over_the_questions_that_name_it(stepmark, canvas):
    course = Course(stepmark, canvas, [PROOF, PROOF])
    work = [course.hand_in("Ann", ARGUMENT, question) for question in (0, 1)]
    stepmark.mark()
    course.decide(work[0])
    course.decide(work[1], points_c1="0")
    stepmark.set(CriterionScore, dimension="knowledge")
    page = course.read()
    assert "Concept Points earned In full" in page
    assert "Factorises 50% 1 / 2" in page


def test_held_marks_and_appeals_call_for_the_teacher(stepmark, canvas):
    course = Course(stepmark, canvas, [PROBLEM], mode="assessment")
    student = canvas.person("student-1", course.activity)
    submission = student.submit(SIGN_SLIP)
    assert "One answer is being marked" in course.read()
    stepmark.mark()
    assert "1 mark to release" in course.read()
    assert "Demo Student 1 7.5 Sent once you release" in course.read("/students")
    course.teacher.post("/class/release")
    student.post(f"/submissions/{submission}/appeals", {"grade_revision": 1, "reason": "Why?"})
    assert "1 open appeal 1 final mark not in the gradebook" in course.read()


def test_remedies_and_refusals_are_in_the_language_of_the_launch(stepmark, canvas):
    canvas.lms.locale = "de"
    course = Course(stepmark, canvas, [PROBLEM])
    canvas.change(course.activity, published=False)
    course.hand_in("Ann", RIGHT)
    stepmark.settle()
    assert "Die Bewertung einer Person Die Aktivität ist nicht veröffentlicht." in course.read()
    assert "Erneut senden" in course.read("/students", show="undelivered")
    assert Obstacle.UNPUBLISHED.remedy.startswith("The assignment is not published.")
    canvas.change(course.activity, custom={})
    assert "kennt Stepmark keine Aufgabe" in text_of(course.teacher.open(course.activity))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_state_has_words(language):
    needed = {
        "obstacles": {one.name.lower() for one in Obstacle},
        "launch": set(Refusal),
        "history": set(Action),
        "insight": {
            *(f"state_{one}" for one in Progress),
            *(f"delivery_{one}" for one in Delivery),
            *(f"cause_{one}" for one in entries("en", "misconceptions")),
        },
        "demo": set(),
    }
    for catalogue, keys in needed.items():
        assert (keys | entries("en", catalogue).keys()) - entries(language, catalogue).keys() == set()


def test_markup_stays_text(stepmark, canvas):
    course = Course(stepmark, canvas, [PROBLEM.replace("A linear equation", MARKUP), PROBLEM])
    submission = course.hand_in(MARKUP, f"{MARKUP}\n{SIGN_SLIP}")
    canvas.lms.people["absent"] = MARKUP
    stepmark.mark()
    course.decide(submission, comment=MARKUP, added_line=1, added_text=MARKUP, added_points=1)
    for path in (
        "",
        "/missing",
        f"/students?search={MARKUP}",
        f"/students/{submission.standing_id}",
        "/history",
    ):
        reply = course.teacher.get(f"/class{path}")
        assert MARKUP in text_of(reply)
        assert "<script>" not in reply.text


def test_no_page_asks_more_of_the_database_in_a_larger_class(stepmark, canvas):
    course = Course(stepmark, canvas, [PROBLEM, PROOF])
    shown, proof = course.hand_in("Student A", SIGN_SLIP), course.hand_in("Student A", ARGUMENT, 1)
    course.hand_in("Student B", UNREADABLE)
    stepmark.mark()
    course.decide(proof)
    course.teacher.post(f"/class/questions/{shown.question_id}/remark")
    stepmark.mark()

    def queries():
        counts = {}
        for name, path in desk_pages(shown).items():
            with counted_queries() as statements:
                assert course.teacher.get(path).ok, name
            counts[name] = len(statements)
        return counts

    small = queries()
    course.grow_to(130)
    assert queries() == small
    assert min(small.values()) > 0
    assert "130 submitted" in course.read()
    assert "130 students · page 3 of 3" in course.read("/students", page=99)
    assert len(course.export()) == 130
    assert len(course.export(rows="attempts")) == 195
