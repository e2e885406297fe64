import re
from datetime import timedelta

import pytest

from lti_gateway.clock import now
from lti_gateway.storage.tables import Action, Assignment, Change, Standing, User
from lti_gateway.teacher.insight import history
from tests.gateway.insight.courses import Course
from tests.support.people import JSON, PROBLEM, RIGHT, SIGN_SLIP, text_of

YESTERDAY, TOMORROW = now() - timedelta(days=1), now() + timedelta(days=1)


def listed(course, **arguments):
    page = course.teacher.get("/class/students", params=arguments).text
    return re.findall(r'/class/students/\d+">([^<]+)</a>', page)


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        ({}, ["Ann", "Ben", "Ömer", "Zoë"]),
        ({"sort": "-name"}, ["Zoë", "Ömer", "Ben", "Ann"]),
        ({"sort": "-total"}, ["Ann", "Ömer", "Zoë", "Ben"]),
        ({"sort": "1"}, ["Zoë", "Ömer", "Ann", "Ben"]),
        ({"sort": "-1"}, ["Ann", "Ömer", "Zoë", "Ben"]),
        ({"search": " OMER "}, ["Ömer"]),
        ({"search": "%\0"}, []),
        ({"show": "late"}, ["Zoë"]),
        ({"show": "unmarked"}, ["Ben"]),
        ({"show": "?", "sort": "?", "page": "-4"}, ["Ann", "Ben", "Ömer", "Zoë"]),
    ],
)
def test_the_list_is_sorted_searched_and_filtered(marked, arguments, names):
    assert listed(marked, **arguments) == names


def test_the_list_shows_marks_lateness_and_delivery_but_no_suggestion(marked):
    page = marked.read("/students")
    assert "Zoë 14 6 late 8 late In the gradebook" in page
    assert "Ben 10 so far to review 10 Sent once all is marked" in page


def test_a_students_page_has_every_attempt(marked):
    page = marked.read(f"/students/{marked.work['Ann'][0].standing_id}")
    assert re.search(r"Ann 20 / 20 .* Attempt 1 .* 75 / 100 Attempt 2 counts .* 100 / 100 Question 2", page)
    assert page.count("Stepmark arrived at") == 3


def test_the_history_says_that_a_suggestion_is_one(marked):
    assert marked.read("/history").count("still waiting for review") == 1


def test_the_history_is_filtered_and_paged(marked, monkeypatch):
    assert marked.read("/history", question=marked.questions[1].id).count("arrived at") == 4
    assert marked.read("/history", student=marked.work["Zoë"][0].standing_id).count("arrived at") == 2
    assert "Nothing of this kind" in marked.read("/history", kind="people", before=10**30)
    assert marked.teacher.get("/class/history", params={"student": 10**30}).status_code == 404
    monkeypatch.setattr(history, "PAGE_SIZE", 4)
    seen, path = [], "/class/history"
    while path:
        page = marked.teacher.get(path).text
        seen += re.findall(r"/submissions/(\w+)", page)
        path = "".join(re.findall(r'rel="next" href="/s/[^/]+([^"]+)"', page)).replace("&amp;", "&")
    assert sorted(seen) == sorted(one.id for work in marked.work.values() for one in work)


def test_the_history_words_decisions_and_policy(stepmark, moodle):
    course = Course(stepmark, moodle, [PROBLEM])
    submission = course.hand_in("Ann", SIGN_SLIP)
    stepmark.mark()
    course.decide(submission, score="82.5", comment="Nearly.")
    course.teacher.post(
        "/class/policy", {"counting": "best", "due_at": "2999-01-01T09:00Z", "hide_names": "1"}
    )
    page = course.read("/history")
    assert "Demo Teacher changed 75 to 82.5. Nearly." in page
    assert "Which attempt counts: The last → The best Due: not set → 1 Jan 2999, 09:00 UTC Hide" in page
    assert "on this desk: no → yes" in page
    detail = "trust: calibrated → never; audit_share: 0.1 → 0.25"
    stepmark.add(Change(assignment_id=course.assignment.id, action=Action.TRUST, detail=detail))
    page = course.read("/history")
    assert "Once they match mine → Never Share still checked: 10% → 25%" in page


def test_an_extension_lifts_the_late_penalty_and_can_be_taken_back(stepmark, moodle):
    course = Course(stepmark, moodle, [PROBLEM], due_at=YESTERDAY, late_penalty=20)
    ann, _ben = course.hand_in("Ann", RIGHT), course.hand_in("Ben", RIGHT)
    path = f"/class/students/{ann.standing_id}/extension"

    def grades():
        stepmark.settle()
        stepmark.after_waiting()
        return [cell.grade for _, cell in sorted(moodle.lms.cells(course.activity).items())]

    assert grades() == [0.8, 0.8]
    page = text_of(course.teacher.post(path, {"extended_to": TOMORROW.isoformat()}))
    assert "80 became 100" in page
    assert "Demo Teacher changed this student's extension. Extended to: not set →" in page
    assert grades() == [1, 0.8]
    entries = len(stepmark.all(Change))
    course.teacher.post(path, {"extended_to": TOMORROW.isoformat()})
    refused = course.teacher.post(path, {"extra_attempts": -1}, headers=JSON)
    assert refused.json()["error"] == "Extra attempts at each question: the least allowed is 0."
    assert len(stepmark.all(Change)) == entries
    course.teacher.post(path, {"extended_to": ""})
    assert grades() == [0.8, 0.8]


def test_a_student_who_never_opened_it_can_be_given_time_and_attempts(stepmark, moodle):
    course = Course(stepmark, moodle, [PROBLEM], due_at=YESTERDAY, lock_at=YESTERDAY, max_attempts=1)
    for stranger in ("nobody", "teacher", ""):
        assert course.teacher.post("/class/missing", {"member": stranger}).status_code == 404
    assert len(stepmark.all(User)) == 1
    page = course.teacher.post("/class/missing", {"member": "student-2"})
    assert "Demo Student 2 Nothing has been handed in yet" in text_of(page)
    course.teacher.http.post(
        f"{page.url}/extension", {"extended_to": TOMORROW.isoformat(), "extra_attempts": 1}
    )
    assert "0 submitted" in course.read()
    assert "Demo Student 2" in course.read("/missing")
    student = moodle.person("student-2", course.activity)
    assert [student.try_submit(RIGHT).status_code for _ in range(3)] == [202, 202, 422]
    assert moodle.person("student-1", course.activity).try_submit(RIGHT).status_code == 422


def test_hidden_names_show_in_no_page_order_search_or_export(stepmark, canvas):
    course = Course(stepmark, canvas, [PROBLEM])
    names = [f"Pupil {letter}" for letter in "ABCDEFGH"]
    for name in names:
        course.hand_in(name, RIGHT)
    student = canvas.person("student-1", course.activity)
    submission = student.submit(SIGN_SLIP)
    stepmark.mark()
    student.post(f"/submissions/{submission}/appeals", {"grade_revision": 1, "reason": "Why?"})
    stepmark.set(Assignment, hide_names=True)

    codes = listed(course)
    paths = ["", "/missing", "/students", "/history", "/export", "/export?rows=attempts"]
    for path in [*paths, *(f"/students/{one.id}" for one in stepmark.all(Standing))]:
        assert not re.search(r"Pupil|Demo Student|student-\d|id-\d", course.teacher.get(f"/class{path}").text)
    assert listed(course, search="Pupil") == []
    assert listed(course, search=codes[3]) == [codes[3]]
    assert course.teacher.post("/class/missing", {"member": "student-1"}).status_code == 404

    def orders():
        exported = [[row["Student"] for row in course.export(rows=rows)] for rows in ("students", "attempts")]
        return [listed(course), listed(course, sort="total"), *exported]

    before = orders()
    with stepmark.database.write() as session:
        for user in session.query(User):
            user.name = str(999 - user.id)
    assert orders() == before
