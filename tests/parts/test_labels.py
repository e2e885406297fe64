import pytest

from stepmark.marking.answers import numbered_lines
from stepmark.marking.parts.splitting import joined, separated, split
from tests.parts.questions import CHAIN, accused, marked, scores, two_parts


def shared_out(text, count=3):
    return [[line.text for line in own] for own in split(numbered_lines(text), count).lines.values()]


@pytest.mark.parametrize(
    "labels",
    [
        "a)|b)", "(a)|(b)", "A)|B)", "Part a:|Part b:", "PART (A)|part (b).", "Teil a)|Teil b)", "a.|b.",
        "a:|b:", "1.|2.", "1)|2)", "(i)|(ii)", "3a)|3b)", "Q3 (a)|Q3 (b)", "**(a)**|**(b)**", "（a）|（b）",
        r"\text{a)}|\left(b\right)", "a )|b.)", "•\t(a)|•\t(b)", "Part 1|Part 2", "a)|Part b -",
    ],
)  # fmt: skip
@pytest.mark.parametrize("gap", [" ", "\r\n"])
def test_a_label_opens_its_part_on_a_line_of_its_own_or_before_the_working(labels, gap):
    first, second = labels.split("|")
    assert shared_out(f"{first}{gap}-2x = 8\nx = -4\n\n{second}{gap}y = 6") == [
        ["-2x = 8", "x = -4"],
        ["y = 6"],
        [],
    ]


@pytest.mark.parametrize(
    "line",
    [
        "(b)(c) = 6",
        "(b)^2 = 4",
        "(b) + 1 = 3",
        "b = 2",
        "b: c = 2: 3",
        "2. x = 4",
        "2.5x = 5",
        "(a) gives 4",
        "g) x",
    ],
)
def test_working_that_only_looks_like_a_label_stays_where_it_is(line):
    assert shared_out(f"a) x = 1\n{line}\nc) 7") == [["x = 1", line], [], ["7"]]


def test_numbered_steps_are_not_taken_for_parts():
    assert shared_out("1. a\n2. b\n3. c\n4. d") == [["1. a", "2. b", "3. c", "4. d"], [], []]


@pytest.mark.parametrize("texts", [["", "x = 1"], ["1. x\n\n  2. y", "", "b. 7"], ["[1 2\n3 4]"] * 8])
def test_the_boxes_come_back_as_they_were_typed(texts):
    assert separated(numbered_lines(joined(texts)), len(texts)) == texts


def test_parts_may_come_in_any_order_and_be_taken_up_again():
    result = marked(CHAIN, "Ada, class 9\nc) 16 + 6\n22\na) 2x = 8\nb) y = 6\na) x = 4")
    assert (scores(result), result["needs_review"]) == ([4, 4, 4], False)
    assert [part["lines"] for part in result["parts"]] == [(4, 6), (5,), (2, 3)]


def test_a_missing_part_loses_its_own_marks_only():
    result = marked(CHAIN, "x = 4\n(c) 22")
    assert (scores(result), result["needs_review"]) == ([4, 0, 4], False)
    assert [(one["kind"], one["points"]) for one in result["findings"]] == [("unanswered", 4)]
    assert "(b) Not answered" in result["feedback"]


def test_the_part_at_fault_is_pointed_out_within_the_whole_line():
    bare, labelled = (marked(CHAIN, f"(a){gap}2x = 14\nx = 7")["findings"][0] for gap in ("\n", " "))
    assert labelled["span"] == [end + len("(a) ") for end in bare["span"]]


@pytest.mark.parametrize(
    "text",
    [
        "2x = 8\nx = 4\n4y = 24\ny = 6",
        "a) x = 4\n4y = 24\ny = 6\nc) 22",
        "1. 2x = 8\n2. x = 4",
        "4y = 24\na) x = 4\nc) 22",
    ],
    ids=["no labels", "one left out", "numbered steps", "above the first"],
)
def test_work_that_may_stand_under_the_wrong_label_goes_to_the_teacher(text):
    result = marked(CHAIN, text)
    assert (result["needs_review"], accused(result), scores(result)[1]) == (True, [], None)


def test_a_part_is_not_called_unanswered_when_the_one_before_ends_with_its_answer():
    source = two_parts("task: expand, start: x(x + 2) + 1", "task: factor, start: x^2 + 2x + 1")
    assert scores(marked(source, "a) x^2 + 2x + 1\n(x + 1)^2")) == [4, None]
