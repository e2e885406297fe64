"""A teacher works through the queue."""

import re

import pytest

from lti_gateway.storage.tables import Change, Mistake, Submission
from tests.support.people import JSON, PROBLEM, RIGHT, SIGN_SLIP, UNFINISHED, UNREADABLE, text_of

NONSENSE = ")( + ]["
TWO_SLIPS = "3x - 2 = x + 8\n2x = 6\nx = 3"
VARIANTS = "type: algebra\ntask: solve\nparameters: {a: {min: 2, max: 99999}}\nstart: 7x + <<a>> = 1\n"


def listed(reply):
    return re.findall(r'href="[^"]*/class/submissions/(\w+)\?scope', reply.text)


def test_the_most_doubtful_come_first_and_settled_work_only_on_request(course):
    right, partly, nonsense = course.hand_in(RIGHT, UNREADABLE, NONSENSE)
    assert listed(course.teacher.get("/class/review")) == [nonsense, partly]
    assert listed(course.teacher.get("/class/review?scope=unseen")) == [nonsense, partly, right]


def test_an_attempt_that_can_no_longer_count_leaves_the_queue(course):
    course.hand_in(UNREADABLE)
    course.hand_in(RIGHT)
    assert "Nothing is waiting for you" in text_of(course.teacher.get("/class/review"))


@pytest.mark.parametrize(
    ("fields", "grade", "shown"),
    [
        ({}, 0.5, "Marked by your teacher: 50 out of 100"),
        ({"dismissed": "f0"}, 0.75, "Dismissed by the teacher"),
        ({"points_f1": "7,5"}, 0.675, "line 2 −7.5 Your mark 67.5"),
        (
            {"added_text": "Say what you did.", "added_points": "5", "added_line": "3"},
            0.45,
            "line 3 −5 Your mark 45",
        ),
        ({"score": "60", "comment": "Nearly."}, 0.6, "Teacher's adjustment +10 Your mark 60"),
        ({"added_text": "Copied.", "added_points": "80"}, 0, "No mark is below zero +30 Your mark 0"),
    ],
    ids=["accept", "dismiss", "reprice", "add", "override", "floor"],
)
def test_a_decision_reaches_the_gradebook_and_adds_up_on_the_students_page(course, fields, grade, shown):
    (submission,) = course.hand_in(TWO_SLIPS)
    assert course.teacher.decide(submission, **fields).ok
    assert course.grade() == pytest.approx(grade)
    assert shown in text_of(course.student().result(submission))


def test_a_dismissed_finding_is_no_longer_counted_as_a_mistake(stepmark, course):
    (submission,) = course.hand_in(TWO_SLIPS)
    course.teacher.decide(submission, dismissed="f0")
    assert [mistake.line for mistake in stepmark.all(Mistake)] == ["2x = 6"]


def test_a_criterion_can_be_given_other_points_within_its_range(set_up):
    criteria = "criteria: [{name: Expands, reaches: 3x - 6 = x + 8}, {name: Solves, points: 2}]"
    course = set_up((PROBLEM + criteria, 3))
    (submission,) = course.hand_in(SIGN_SLIP)
    assert (
        "“Solves” is worth from 0 to 2"
        in course.teacher.decide(submission, points_c0="0", points_c1="3").json()["error"]
    )
    course.teacher.decide(submission, points_c0="1", points_c1="0.5")
    assert course.grade() == 0.5
    assert "Solves Set by the teacher. 0.5 / 2" in text_of(course.student().result(submission))


def test_work_with_no_automatic_mark_is_not_accepted_as_a_silent_zero_or_full_marks(course):
    (submission,) = course.hand_in(NONSENSE)
    assert "has no automatic mark" in course.teacher.decide(submission).json()["error"]
    assert course.grade() is None


def test_answers_with_the_same_mistake_are_settled_once(course):
    first, _, _, other = course.hand_in(UNREADABLE, UNREADABLE.replace(" ", ""), UNREADABLE, NONSENSE)
    queue = text_of(course.teacher.get("/class/review"))
    assert "Waiting for you (4)" in queue
    assert "3 answers" in queue
    reply = course.teacher.decide(
        first, "?scope=doubtful", group="on", score="90", comment="A stray bracket."
    )
    assert [course.grade(number) for number in (1, 2, 3, 4)] == [0.9, 0.9, 0.9, None]
    assert other in reply.url
    assert "Saved, for 3 answers" in text_of(reply)


def test_a_named_misconception_is_one_case_whatever_each_students_numbers(stepmark, set_up):
    course = set_up((VARIANTS, 100))
    for number in (1, 2, 3):
        a = int(re.findall(r"<mn>(\d+)</mn>", course.student(number).get("/work").text)[1])
        moved = 1 + a if number < 3 else 3 * a + 5
        course.student(number).submit(f"7x = {moved}\nx = {moved}/7")
    stepmark.mark()
    first, second, third = (
        one.signature for one in sorted(stepmark.all(Submission), key=lambda one: one.standing_id)
    )
    assert first == second != third


def test_a_group_never_takes_in_other_work_or_work_that_a_colleague_has_decided(course):
    first, second, unlike = course.hand_in(UNREADABLE, UNREADABLE, UNFINISHED)
    course.campus.person("teacher-2", course.activity).decide(second, score="10")
    reply = course.teacher.decide(first, group="on", score="90", other=[f"{second}:1", f"{unlike}:1"])
    assert [course.grade(number) for number in (1, 2, 3)] == [0.9, 0.1, 0.5]
    assert "2 answers in the group had been marked again" in text_of(reply)


def test_two_markers_never_overwrite_each_other_unseen(course):
    (submission,) = course.hand_in(UNREADABLE)
    colleague = course.campus.person("teacher-2", course.activity)
    course.teacher.get(f"/class/submissions/{submission}")
    assert "Demo Teacher has this answer open too" in text_of(
        colleague.get(f"/class/submissions/{submission}")
    )
    colleague.decide(submission, score="40")
    stale = course.teacher.post(
        f"/class/submissions/{submission}/mark", {"revision": 1, "score": 90}, headers=JSON
    )
    assert (stale.status_code, course.grade()) == (409, 0.4)
    assert "Teacher-2 gave this work 40" in stale.json()["error"]


def test_a_second_marker_is_sent_to_other_work_and_skipping_comes_round_again(course):
    partly, nonsense = course.hand_in(UNREADABLE, NONSENSE)
    assert nonsense in course.teacher.get("/class/review/next").url
    assert partly in course.campus.person("teacher-2", course.activity).get("/class/review/next").url
    assert f"submissions/{nonsense}" in course.teacher.get(f"/class/review/next?after={partly}").url


def test_a_decision_made_before_the_automatic_mark_arrives_stands(course):
    submission = course.student().submit(RIGHT)
    course.teacher.decide(submission, score="30")
    assert course.grade() == 0.3


def test_a_decision_can_be_withdrawn_and_every_change_is_on_record(stepmark, course):
    (submission,) = course.hand_in(SIGN_SLIP)
    course.teacher.decide(submission, score="90", comment="Kind.")
    course.teacher.post(f"/class/submissions/{submission}/restore", {"revision": 2})
    assert course.grade() == 0.75
    assert [(one.action, one.before, one.after, bool(one.actor_id)) for one in stepmark.all(Change)] == [
        ("marked", None, 75, False),
        ("decided", 75, 90, True),
        ("restored", 90, 75, True),
    ]


def test_names_can_be_hidden(set_up):
    course = set_up(hide_names=True)
    first, _ = course.hand_in(UNREADABLE, UNREADABLE)
    for path in ("/class/review", f"/class/submissions/{first}"):
        page = course.teacher.get(path)
        assert re.search(r"Student [0-9A-F]{6}", page.text)
        assert "Demo Student" not in page.text
        assert "student-" not in page.text


def test_right_answers_are_accepted_together_but_never_changed_together(stepmark, course):
    copied, second, _ = course.hand_in(RIGHT, "x = 7", "2x = 14\nx = 7")
    course.teacher.decide(copied, group="on", score="0")
    assert [course.grade(number) for number in (1, 2, 3)] == [0, 1, 1]
    assert "Saved, for 2 answers" in text_of(course.teacher.decide(second, group="on"))


def test_points_typed_as_the_page_shows_them_are_exact(set_up):
    criteria = "criteria: [{name: A, reaches: 2x = 14}, {name: B, reaches: x = 7}, {name: C}]"
    course = set_up((PROBLEM + "max_score: 20\n" + criteria, 20))
    (submission,) = course.hand_in("x = 1")
    course.teacher.decide(submission, points_c0="6.67", points_c1="6,67", points_c2="6.67")
    assert course.grade() == 1


def test_a_released_decision_is_not_withdrawn_in_favour_of_a_mere_suggestion(course):
    (submission,) = course.hand_in(UNREADABLE)
    course.teacher.decide(submission, score="90")
    reply = course.teacher.post(f"/class/submissions/{submission}/restore", {"revision": 2}, headers=JSON)
    assert ("only a suggestion" in reply.json()["error"], course.grade()) == (True, 0.9)
