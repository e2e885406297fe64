"""A teacher who writes no YAML sets a problem of each type."""

import pytest
from playwright.sync_api import expect

from lti_gateway.assignments.library import parsed
from lti_gateway.assignments.worksheets import Worksheet
from lti_gateway.storage.tables import Assignment, ProblemDraft, StoredProblem
from stepmark_cli.demo.lms.records import COURSE
from tests.support.browser import assert_accessible, chromium, tool
from tests.support.people import PROBLEM, SIGN_SLIP

NAMES_ON_A_LINE = """board => [...board.querySelectorAll("text")].filter((name) => {
  const [x, y] = ["x", "y"].map((axis) => Number(name.getAttribute(axis)));
  const covered = [...Array(225).keys()].map((n) => new DOMPoint(x - 7 + n % 15, y - 7 + n / 15));
  return [...board.querySelectorAll(".drawn")].some((line) => covered.some((at) => line.isPointInStroke(at)));
}).map((name) => name.textContent)"""


@pytest.fixture
def page(tmp_path):
    with chromium(tmp_path / "profile") as page:
        yield page


def press(frame, name):
    frame.get_by_role("button", name=name, exact=True).click()


def fill(frame, **values):
    for label, value in values.items():
        frame.get_by_label(label, exact=True).locator("visible=true").last.fill(value)


def start(frame, kind, **values):
    frame.locator(".blanks").get_by_role("link", name=kind).click()
    fill(frame, Title=f"My {kind.lower()}", **values)


def save(frame):
    press(frame, "Save and continue")
    press(frame, "Add another problem")


def write_algebra(stepmark, page, frame):
    start(frame, "Algebra", **{"Equation or expression": "3(x - 2) = x + )"})
    press(frame, "Save and continue")
    equation = frame.get_by_label("Equation or expression", exact=True)
    expect(equation).to_have_attribute("aria-invalid", "true")
    equation.fill("3(x - 2) = x + <<a>>")
    frame.get_by_text("Give each student their own numbers").click()
    press(frame, "+ Add a number")
    fill(frame, From="8", To="8")
    expect(frame.locator("#preview math")).to_contain_text("+8")

    fill(frame, Title="Closed by mistake")
    while not any("by mistake" in draft.source for draft in stepmark.all(ProblemDraft)):
        page.wait_for_timeout(200)
    page.reload()
    frame.locator(".blanks").get_by_role("link", name="Algebra").click()
    expect(frame.get_by_text("Your unsaved work has been restored.")).to_be_visible()
    frame.get_by_role("textbox", name="Try an answer").fill(SIGN_SLIP)
    press(frame, "Mark it")
    expect(frame.locator("#marks .score")).to_have_text("7.5 / 10")
    assert_accessible(page)
    save(frame)


def write_geometry(page, frame):
    start(frame, "Geometry proof", Given="AC = BC\nD is the midpoint of AB", **{"To prove": "<ACD = <BCD"})
    board = frame.get_by_role("application")
    cell = board.bounding_box()["width"] / 16
    for x, y in [(3, 9), (11, 9), (11, 9), (7, 2), (7, 2), (3, 9)]:
        board.click(position={"x": x * cell, "y": y * cell})
    for key in ["c", "Enter", "a", *["ArrowRight"] * 8, "Enter"]:
        page.keyboard.press(key)
    expect(frame.get_by_text("Line CD drawn.")).to_be_visible()
    assert board.evaluate(NAMES_ON_A_LINE) == []
    frame.get_by_role("radio", name="Circle").check()
    for key in ["d", "Enter", "a", "Enter"]:
        board.press(key)
    expect(frame.get_by_text("Circle around D through AB drawn.")).to_be_visible()
    press(frame, "Undo")
    press(frame, "Check")
    expect(frame.get_by_text("A solution that Stepmark found")).to_be_visible()
    expect(frame.locator("#preview svg")).to_be_visible()
    assert_accessible(page)
    save(frame)


def draw_triangle(board):
    cell = board.bounding_box()["width"] / 16
    for x, y in [(3, 9), (11, 9), (11, 9), (11, 3), (11, 3), (3, 9)]:
        board.click(position={"x": x * cell, "y": y * cell})


def marks_for(frame, answer):
    frame.get_by_role("textbox", name="Try an answer").fill(answer)
    press(frame, "Mark it")
    return expect(frame.locator("#marks > .score"))


def add_part(frame, label, kind):
    frame.get_by_label(f"Type of part ({label})").select_option(label=kind)
    press(frame, "+ Add a part")
    return frame.get_by_role("group", name=f"Part ({label})")


def write_the_rest(page, frame):
    start(frame, "Proof in words", Question="Show that $n^2 + n$ is even.")
    frame.get_by_text("Your rubric").click()
    press(frame, "+ Add a criterion")
    fill(frame, Name="Factorises", Points="4")
    save(frame)

    start(frame, "Short answer", Question="Why does ice float?", Name="Density")
    fill(frame, **{"What earns the points": "Says that ice is less dense than water."})
    frame.get_by_text("Answers that you have marked").click()
    sheet = "Answer;Density\r\nIt is less dense.;1\r\nIt is cold.;0\r\n".encode("utf-8-sig")
    frame.get_by_label("Upload a sheet").set_input_files({"name": "a.csv", "mimeType": "", "buffer": sheet})
    expect(frame.get_by_text("Marked answers read: 2.")).to_be_visible()
    fill(frame, Name="Cause")
    frame.get_by_label("Title").click()
    assert_accessible(page)
    save(frame)

    start(frame, "Program", Question="Write `double(n)`.", Call="double(2)", **{"Expected value": "4"})
    press(frame, "+ Add a test")
    fill(frame, Call="double(0)")
    press(frame, "Check")
    expect(frame.get_by_role("group", name="Test 2").locator(".fault")).to_contain_text("“Expected value”")
    assert_accessible(page)
    press(frame, "Remove: Test 2")
    press(frame, "Bring back: Test 2")
    fill(frame, **{"Expected value": "0"})
    press(frame, "Move up: Test 2")
    press(frame, "Edit as text")
    expect(frame.locator("#source")).to_be_visible()
    press(frame, "Save and continue")


def test_a_teacher_writes_a_problem_of_each_type_and_sets_them(stepmark, canvas, page):
    page.goto(f"{canvas.lms.url}/as/teacher/add")
    frame = tool(page)
    frame.get_by_label("Search").fill("kite diagonals")
    expect(frame.locator(".examples > li:visible")).to_have_count(1)
    assert_accessible(page)
    write_algebra(stepmark, page, frame)
    write_geometry(page, frame)
    write_the_rest(page, frame)

    press(frame, "Move up: My program")
    fill(frame, **{"Points: My short answer": "2,5", "Title of the assignment": "Week 1"})
    expect(frame.get_by_text("Points in all: 42.5")).to_be_visible()
    frame.get_by_text("Rules: practice or assessment").click()
    frame.get_by_role("radio", name="Assessment").check()
    assert_accessible(page)
    press(frame, "Add to the course")
    expect(page.get_by_role("heading", name="Added by the teacher")).to_be_visible()

    ((number, activity),) = canvas.lms.activities(COURSE).items()
    page.goto(f"{canvas.lms.url}/as/teacher/activities/{number}")
    frame.get_by_role("link", name="Problems", exact=True).click()
    expect(frame.locator(".arrangement > li")).to_have_count(5)
    assert_accessible(page)
    assert stepmark.all(ProblemDraft) == []
    (assignment,) = stepmark.all(Assignment)
    keys = {one.problem.type: parsed(one.problem.source).document for one in assignment.questions}
    assert (activity.title, activity.maximum, assignment.mode) == ("Week 1", 42.5, "assessment")
    assert list(keys) == ["algebra", "geometry", "proof", "program", "short_answer"]
    assert (keys["geometry"]["lines"], "circles" in keys["geometry"]) == (["ADB", "BC", "CA", "CD"], False)
    assert [test["call"] for test in keys["program"]["tests"]] == ["double(0)", "double(2)"]
    assert keys["short_answer"]["examples"][0] == {"answer": "It is less dense.", "points": {"Cause": "1"}}


def test_a_teacher_writes_calculations_and_a_question_in_parts(stepmark, canvas, page):
    page.goto(f"{canvas.lms.url}/as/teacher/add")
    frame = tool(page)
    start(frame, "Length, angle or area", Given="AB = 12 m\n<ABC = 90°", **{"To find": "BC"})
    draw_triangle(frame.get_by_role("application"))
    press(frame, "Check")
    expect(frame.locator("[data-path=find] .fault")).to_contain_text("do not determine")
    fill(frame, Given="AB = 12 m\n<ABC = 90°\n<BAC = 35°")
    marks_for(frame, "sin 35 = h/12\nh = 6.88 m").to_have_text("5 / 10")
    save(frame)

    start(frame, "Question in parts")
    expect(frame.locator("#preview-note")).to_contain_text("Add at least two parts.")
    first = add_part(frame, "a", "Algebra")
    fill(first, **{"Equation or expression": "2x = 24", "Model solution (optional)": "x = 12"})
    second = add_part(frame, "b", "Geometry")
    draw_triangle(second.get_by_role("application"))
    fill(second, Given="<ABC = 90°\n<BAC = 45°\nAB = ")
    press(second, "Insert the answer to (a)")
    third = add_part(frame, "c", "Marked by you")
    fill(third, Question="Sketch it.", Name="Shape")
    press(frame, "Check")
    expect(second.locator("[data-placed]")).to_contain_text("fill this in")
    fill(second, **{"To find": "BC"})
    press(frame, "Move up: Part (c)")
    press(frame, "Move up: Part (b)")
    expect(frame.get_by_label("Given", exact=True)).to_have_value("<ABC = 90°\n<BAC = 45°\nAB = <<part b>>")
    assert_accessible(page)
    press(frame, "Save and continue")
    expect(frame.locator(".arrangement > li")).to_have_count(2)
    items = parsed(stepmark.all(StoredProblem)[-1].source).document["items"]
    assert [item["type"] for item in items] == ["teacher_marked", "algebra", "geometry"]
    assert items[2]["lines"] == ["AB", "BC", "CA"]


def test_a_teacher_sets_a_whole_sheet(stepmark, canvas, page):
    stepmark.gateway.worksheets["week-1"] = Worksheet("Week 1", (PROBLEM, PROBLEM))
    page.goto(f"{canvas.lms.url}/as/teacher/add")
    press(tool(page), "Add the whole sheet Week 1")
    press(tool(page), "Add to the course")
    expect(page.get_by_role("heading", name="Added by the teacher")).to_be_visible()
    assert [(one.title, one.maximum) for one in canvas.lms.activities(COURSE).values()] == [("Week 1", 200)]


def test_the_form_changes_only_what_was_changed_and_overwrites_nobody(stepmark, canvas, page):
    source = "# Mine\n" + PROBLEM + "language: de\nassume: x > 0\nscheme: {form: 0}\n"
    activity = stepmark.activity(canvas, source)
    page.goto(f"{canvas.lms.url}/as/teacher/activities/{activity}")
    frame = tool(page)
    frame.get_by_role("link", name="Problems", exact=True).click()
    frame.get_by_role("link", name="Edit A linear equation").click()
    fill(frame, Title="Mine")

    theirs = {"source": source + "working: required\n", "seen": stepmark.all(StoredProblem)[0].id}
    assert canvas.person("teacher", activity).post("/class/questions/1/edit", theirs).ok
    press(frame, "Save new version")
    expect(frame.locator("#faults ins")).to_have_text("+working: required")
    press(frame, "Save mine in its place")
    # This page is shorter than the editor, and a click would miss while the frame shrinks.
    link = frame.get_by_role("link", name="Version 3")
    link.wait_for()
    page.frame("tool").goto(link.evaluate("link => link.href"))
    expect(frame.get_by_role("button", name="Go back to version 2")).to_be_visible()
    assert_accessible(page)
    assert stepmark.all(Assignment)[0].questions[0].problem.source == source.replace(
        "A linear equation", "Mine"
    )

    # Every example is drawn, and comes back as it was.
    teacher = page.frame("tool")
    editor = teacher.url.partition("/class")[0] + "/editor?type=algebra"
    teacher.goto(editor)
    documents = [parsed(one).document for one in stepmark.gateway.examples.values()]
    drawn = teacher.evaluate(
        """async documents => {
            const { ProblemForm } = await import("/static/authoring/fields.js");
            const root = document.getElementById("fields");
            return documents.map((keys) => {
                new ProblemForm(root, () => {}).show(keys);
                return [keys, root.querySelectorAll(".notice").length];
            });
        }""",
        documents,
    )
    assert drawn == [[document, 0] for document in documents]
