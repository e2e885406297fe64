"""A teacher changes the problems of an assignment that is already set."""

import re
from fractions import Fraction

import pytest

from lti_gateway.marks.revisions import OvertakenError
from lti_gateway.storage.tables import Assignment, Channel, StoredProblem
from lti_gateway.teacher.editing import set_keys
from stepmark.problems.faults import ProblemError
from tests.support.people import JSON, PROBLEM, RIGHT, Page, text_of

OTHER = "type: algebra\ntitle: Brackets\ntask: expand\nstart: 2(x + 1)\n"


@pytest.fixture
def activity(stepmark, canvas):
    return stepmark.activity(canvas)


@pytest.fixture
def teacher(canvas, activity):
    return canvas.person("teacher", activity)


@pytest.fixture
def answered(stepmark, canvas, activity):
    canvas.person("student-1", activity).submit(RIGHT)
    stepmark.settle()


def question(stepmark, assignment=0):
    return sorted(stepmark.all(Assignment), key=lambda one: one.id)[assignment].questions[0]


def edit(teacher, seen, source):
    fields = {"source": source, "seen": seen.problem_id}
    return teacher.post(f"/class/questions/{seen.id}/edit", fields, headers=JSON)


def arrange(teacher, places, seen=None, remove=(), **weights):
    seen = seen or Page(teacher.get("/class/problems")).fields["seen"]
    fields = {"seen": seen, "place": places, "remove": remove, "weight-0": 100, "weight-1": 100} | weights
    return teacher.post("/class/problems", fields, headers=JSON)


def test_the_gradebook_follows_adding_weighing_removing_and_putting_back(
    stepmark, canvas, activity, teacher, answered
):
    def grade_after(reply):
        assert reply.ok, reply.text
        stepmark.settle()
        return canvas.cell(activity).grade

    assert grade_after(teacher.post("/class/problems/add", {"source": OTHER})) == 0.5
    assert grade_after(arrange(teacher, [1, 0], **{"weight-0": "7,5", "weight-1": "2.5"})) == 0.75
    assert question(stepmark).problem.title == "Brackets"
    assert arrange(teacher, [0, 1], remove=[1], **{"weight-0": "2.5"}).ok
    assert "Put back A linear equation" in text_of(teacher.get("/class/problems"))
    assert grade_after(teacher.post("/class/questions/1/put-back")) == 0.75
    assert [one.id for one in stepmark.all(Assignment)[0].questions] == [2, 1]


def test_an_arrangement_that_is_stale_empty_or_weightless_is_refused(teacher):
    seen = Page(teacher.get("/class/problems")).fields["seen"]
    assert "more than 0 points" in arrange(teacher, [0], **{"weight-0": "0"}).json()["error"]
    assert "write a number" in arrange(teacher, [0], **{"weight-0": "many"}).json()["error"]
    assert "from 1 to 50" in arrange(teacher, [0], remove=[0]).json()["error"]
    assert arrange(teacher, [0], **{"weight-0": "5"}).ok
    assert arrange(teacher, [0], seen).status_code == 409


def test_an_edit_is_a_new_version_and_leads_to_remarking(stepmark, teacher, answered):
    first = question(stepmark)
    assert edit(teacher, first, PROBLEM).json()["next"].endswith("/class/problems?saved=1")
    assert edit(teacher, first, PROBLEM + "max_score: 4").json()["next"].endswith("/questions/1/remark")
    assert (question(stepmark).problem.version, question(stepmark).weight) == (2, 4)

    late = edit(teacher, first, PROBLEM + "working: required")
    assert (late.status_code, "+max_score: 4" in late.json()["html"]) == (409, True)

    back = {"seen": question(stepmark).problem_id, "version": first.problem_id}
    assert teacher.post("/class/questions/1/versions", back).url.endswith("/remark")
    assert (question(stepmark).problem.version, question(stepmark).problem.source) == (3, PROBLEM)
    assert teacher.post("/class/questions/1/versions", back).status_code == 409


def test_the_type_of_an_answered_question_stays(stepmark, teacher, answered):
    reply = edit(teacher, question(stepmark), "type: proof\nquestion: Show that 2 is even.")
    assert "its type cannot change" in reply.json()["error"]


def test_work_handed_in_on_the_lmss_page_gets_no_variants_later(stepmark, teacher):
    stepmark.set(Assignment, channel=Channel.CANVAS)
    reply = edit(teacher, question(stepmark), PROBLEM + "parameters: {a: {min: 1, max: 9}}")
    assert reply.json()["faults"][0]["key"] == "parameters"


def test_one_key_can_be_set_and_is_vetted(stepmark, teacher):
    seen = question(stepmark)
    with pytest.raises(ProblemError, match="solution: It earns 0"):
        set_keys(stepmark.gateway, seen, seen.problem_id, {"solution": "x = 6"}, None)
    set_keys(stepmark.gateway, seen, seen.problem_id, {"scheme": {"form": Fraction(5, 2)}}, None)
    assert question(stepmark).problem.source == PROBLEM + "scheme: {form: 2.5}\n"
    with pytest.raises(OvertakenError):
        set_keys(stepmark.gateway, seen, seen.problem_id, {"title": "Too late"}, None)


def test_a_copied_course_has_its_own_library_and_versions(stepmark, canvas, activity, teacher):
    assert edit(teacher, question(stepmark), PROBLEM + "question: Shared").ok
    copied = canvas.lms.activity(activity)
    copied.course = "next-term"
    successor = canvas.person("teacher", canvas.lms.save_activity(None, copied))
    assert edit(teacher, question(stepmark), PROBLEM + "question: Secret").ok
    assert edit(successor, question(stepmark, 1), PROBLEM + "question: Renewed").ok

    def words(person, path):
        return set(re.findall("Shared|Secret|Renewed", person.get(path).text))

    assert (words(teacher, "/class/problems/add"), words(successor, "/class/problems/add")) == (
        {"Secret"},
        {"Renewed"},
    )
    assert words(successor, "/class/questions/2/versions") == {"Shared", "Renewed"}
    (secret,) = (one.id for one in stepmark.all(StoredProblem) if "Secret" in one.source)
    back = {"seen": question(stepmark, 1).problem_id, "version": secret}
    refused = [
        successor.get(f"/library/{secret}/file"),
        successor.get("/editor", params={"problem": secret}),
        successor.post("/class/problems/add", {"problem": secret}),
        successor.post("/class/questions/2/versions", back),
    ]
    assert [reply.status_code for reply in refused] == [404] * 4
