"""One sheet of many types, from handing in to the export."""

import pytest

from stepmark.errors import OutageError
from tests.gateway.insight.courses import Course
from tests.support.people import PROBLEM, SIGN_SLIP, text_of

SALE = """\
type: calculation
title: Sale
question: A coat costs $80 and a hat $15. What do both cost with 20% off?
answer: $76
max_score: 10
"""
INVERSE = """\
type: linear_algebra
task: evaluate
given: ["M = [2 1; 5 3]"]
start: M^-1
max_score: 10
"""
PARTS = """\
type: parts
items:
  - {type: algebra, task: solve, start: 2x = 8, max_score: 2}
  - {type: teacher_marked, question: Sketch it., criteria: [{name: Line, points: 2}]}
"""
SKETCH = "type: teacher_marked\nquestion: Sketch it.\ncriteria: [{name: Shape, points: 2}, {name: Axes}]\n"
PROOF = (
    "type: proof\nquestion: Show that an odd square is odd.\nsolution: n^2 = 4k^2 + 4k + 1\nmax_score: 4\n"
)
BOW_TIE = """\
type: geometry
points: {A: [0, 2], B: [4, 0], C: [0, 0], D: [4, 2], E: [2, 1]}
lines: [AEB, CED, AC, BD]
given: [E is the midpoint of AB, E is the midpoint of CD]
prove: triangle AEC congruent to triangle BED
"""


@pytest.fixture
def sheet(stepmark, canvas):
    return lambda *sources: Course(stepmark, canvas, sources)


def test_both_exports_give_each_types_marks_findings_and_criteria(stepmark, sheet):
    course = sheet(SALE, INVERSE, PARTS, SKETCH, PROOF)
    answers = [
        "80 + 15 = 90\n90 * 0.8 = $72",
        "[3 -1; -5 2]",
        "(a) x = 4\n(b) rising",
        "See it",
        "n^2 = 4k^2",
    ]
    *_, parts, sketch, proof = (course.hand_in("Ann", text, place) for place, text in enumerate(answers))
    stepmark.mark()
    assert [row["Mark"] for row in course.export(rows="attempts")] == ["7.5", "10", "", "", ""]

    course.decide(parts, points_c0="1")
    course.decide(sketch, met="c0", comment="Label the axes.")
    course.decide(proof, points_c0="3")
    rows = course.export(rows="attempts")
    assert [row["Answer"] for row in rows] == answers
    assert [(row["Mark"], row["Out of"], row["Findings"], row["Criteria"]) for row in rows] == [
        ("7.5", "10", "Wrong step (2.5 off): 80 + 15 = 90", ""),
        ("10", "10", "", ""),
        ("3", "4", "", "(a): 2 of 2\n(b) Line: 1 of 2"),
        ("2", "3", "", "Shape: 2 of 2\nAxes: 0 of 1"),
        ("3", "4", "", "Step 1: 3 of 4"),
    ]
    assert rows[3]["Teacher's comment"] == "Label the axes."
    (marks,) = course.export()
    assert list(marks.values())[2:8] == ["7.5", "10", "7.5", "6.67", "7.5", "39.17"]
    assert "Student Total Q1 Q2 Q3 Q4 Q5 Gradebook Ann 39.17 7.5 10" in course.read("/students")


def test_the_queue_names_a_misconception_and_its_finding_keeps_equations_whole(stepmark, sheet):
    course = sheet(PROBLEM)
    slip = course.hand_in("Ann", SIGN_SLIP)
    stepmark.mark()
    assert "Sign kept when moving a term Ann · 2x = 2" in course.read("/review", scope="unseen")
    assert (
        "x\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}7 fits"
        in course.teacher.get(f"/class/submissions/{slip.id}").text
    )


def test_a_teacher_reads_findings_in_their_own_language(stepmark, sheet, monkeypatch):
    course = sheet(SALE)
    page = f"/submissions/{course.hand_in('Jörg', '80 + 15 = 90', language='de').id}"
    stepmark.mark()
    assert "Wrong step." in course.read(page)
    assert "The right answer: $76" in course.read(page)

    def down(*_arguments):
        raise OutageError("It is down.")

    monkeypatch.setattr(stepmark.gateway.stages.feedback, "compose", down)
    assert "Falscher Schritt." in course.read(page)


def test_the_review_page_says_what_was_asked_and_that_there_is_no_suggestion(stepmark, sheet):
    course = sheet(INVERSE, PROOF)
    unread, proof = course.hand_in("Ann", ")("), course.hand_in("Ann", "It is so.", 1)
    stepmark.mark()
    page = course.read(f"/submissions/{unread.id}")
    assert "Give a mark for the whole answer" in page
    assert "A suggestion" not in page
    unfolded, path = "<details open><summary>Question 2", f"/class/submissions/{proof.id}"
    assert unfolded in course.teacher.get(path).text
    assert unfolded not in course.teacher.get(f"{path}?scope=doubtful&question={proof.question_id}").text


def test_a_german_student_keeps_their_commas_and_sees_an_unfinished_total(stepmark, canvas, sheet):
    course = sheet(SALE, BOW_TIE, SKETCH)
    canvas.lms.locale = "de"
    student, (sale, bow_tie, sketch) = canvas.person("student-1", course.activity), course.questions
    sold = student.submit("95 * 0,8 = 76 $", question=sale.id)
    rows = "AE = EB | Mittelpunkt\nCE = ED | Mittelpunkt\n△AEC = △BED | SWS"
    proved = student.submit(rows, question=bow_tie.id)
    stepmark.mark()
    assert "<mn>0,8</mn>" in student.result(sold).text
    assert "<mn>0,8</mn>" in student.post("/preview", {"answer": "95 * 0,8 = 76"}).json()["lines"][0]["html"]
    assert '</span> <span class="reason">Mittelpunkt</span>' in student.result(proved).text
    assert "△AEC = △BED | SWS" in text_of(student.result(proved))
    assert "Fehlt: ∠" in text_of(student.result(proved))
    assert "bisher" not in text_of(student.get("/work"))

    student.submit("Im Heft", question=sketch.id)
    assert "/ 30 bisher" in text_of(student.get("/work"))
    appeal = {"grade_revision": 1, "item": "f0", "reason": "Doch."}
    assert student.post(f"/submissions/{proved}/appeals", appeal).ok
    assert "Question 2 · Doch." in course.read("/review")
