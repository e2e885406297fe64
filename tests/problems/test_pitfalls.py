"""YAML never makes something else of a problem: it means what was typed, or is refused with the cause."""

from fractions import Fraction

import pytest
import yaml

from stepmark.problems.faults import ProblemError
from stepmark.problems.files import ProblemFile

SOLVE = "type: algebra\ntask: solve\n"
CALCULATION = "type: calculation\n"
GEOMETRY = "type: geometry\npoints: {N: [0, 0], Y: [6,0], O: [3, 5]}\nlines: [NY, NO, ON]\n"
MATRICES = "type: linear_algebra\ntask: evaluate\n"
PROGRAM = "type: program\ntests:\n"
PROOF = "type: proof\n"
SHORT = "type: short_answer\nquestion: Why?\ncriteria:\n"
SKETCH = "type: teacher_marked\n"
PARTS = "type: parts\nitems:\n  - {type: calculation, answer: 1, max_score: 1}\n"
LOOK_ALIKES = ["no", "on", "1e3", "1:2", "010", "1.10", "2026-01-01", "0x1F", "1_000", ".inf", "=", "-3"]


def read(text):
    return ProblemFile.parse(text, "p.yaml").variant()


@pytest.mark.parametrize("typed", LOOK_ALIKES)
def test_what_looks_like_a_number_a_date_or_a_truth_stays_as_typed_in_every_type(typed):
    found = [
        read(f"{SOLVE}start: {typed}").start,
        read(f"{SOLVE}start: <<a>>\nparameters: {{a: {{choose: [{typed}]}}}}").start,
        read(f"{CALCULATION}answer: [{typed}]").answer[0],
        read(f"{GEOMETRY}prove: NO = YO\nangle_labels:\n  {typed}: NOY").angle_labels.popitem()[0],
        read(f"{MATRICES}start: A\neigenvalue: {typed}").eigenvalue,
        read(f"{PROGRAM}  - stdout: {typed}").tests[0].stdout,
        read(f"{PROOF}references: {typed}").references[0],
        read(f"{SHORT}  - {{name: {typed}, text: Why}}").criteria[0].name,
        read(f"{SKETCH}question: {typed}").question,
        read(f"{PARTS}  - {{type: calculation, answer: {typed}, max_score: 1}}").items[1].answer[0],
    ]
    assert set(found) == {typed}


def test_points_may_be_named_like_yes_and_no():
    problem = read(f"{GEOMETRY}prove: NO = YO\nstrict: no")
    assert (list(problem.points), problem.lines, problem.strict) == (
        ["N", "Y", "O"],
        ("NY", "NO", "ON"),
        False,
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"{SKETCH}question: Sketch graph #3 again", 2, "drop all from # on"),
        (f"{SOLVE}start: x = 1\ntitle: #1 Warm-up", 4, "drop all from # on"),
        (f"{PROGRAM}  - stdout: Ticket #7", 3, "drop all from # on"),
        (f"{SKETCH}question: !Important Sketch it", 2, "drop `!Important`"),
        (f"{SOLVE}start: &x = 1", 3, "drop `&x`"),
        (f"{SOLVE}start:\n  x + y = 3\n  -x + y = 1", 4, "write `start: |`"),
        (f"{SOLVE}start: x = 1\nsolution: '2x = 2\n  x = 1'", 4, "write `solution: |`"),
        (f"{GEOMETRY}given:\n  - NO = 3\n    YO = 4", 5, "join these lines"),
        (f"{SOLVE}start: x^2 = 1\nassume:\n  – x > 0", 5, "plain hyphen"),
        (f"{SHORT}  - {{name: Test, text: Keeps light, water or soil.}}", 4, "`water or soil.` is left over"),
        (f"{SHORT}  - {{name: Test, points: 1,5, text: Why}}", 4, "`5` is left over"),
        (f"{SOLVE}start: <<a>>\nparameters: {{a: {{min: 2, max: 8, step:2}}}}", 4, "`step:2` is left over"),
        (f"{CALCULATION}answer: [2,5 m]", 2, "cut `2` from `5 m`"),
        (f"{SOLVE}start: <<a>>\nparameters: {{a: {{choose: [1,5, 2,5]}}}}", 4, "Write a decimal point"),
        (f"{CALCULATION}answer: [(2, -3)]", 2, "cut `(2` from `-3)`"),
        (f"{PROOF}references: [Let n be odd, then so is its square]", 2, "Put each entry in 'quotes'"),
        (f"{PROGRAM}  - stdout: “100\\n”", 3, "Curly quotes"),
        (f"{SKETCH}question: ‘Sketch: y = x’", 2, "Curly quotes"),
        (f"{SHORT}  - {{name: Test, text: Says why? Good}}", 4, "question mark in 'quotes'"),
        (f"{SHORT}\t- name: Test", 4, "no tab here"),
        (f"```yaml\n{SOLVE}```", 1, "Remove the lines of ```"),
        (f"{SOLVE}start:x = 1\n\ntitle: A", 3, "a space follows each key's colon"),
        (f"{SOLVE}start: 'x = 1\ntitle: A\n", 3, "not valid YAML"),
        ("title: A\nType: algebra", 2, "small letters"),
        (f"{MATRICES}start: [1 2; 3 4]", 3, "Put it in 'quotes'"),
        (f"{CALCULATION}answer: {{1, 2}}", 2, "`1` is left over"),
        (f"{SOLVE}start: ~", 3, "start: This key is missing"),
        (f"{PARTS}  - type: calculation\n    answer: 1\n    answer: 2", 6, "`answer` is given twice"),
        *(
            (f"{SOLVE}start: {start}", 3, "'quotes'")
            for start in ("|x| = 3", "- x = 3", "*x = 3", "% x", "> 3")
        ),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_yaml_would_change_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(ProblemError) as refusal:
        read(text)
    assert str(refusal.value).startswith(f"p.yaml:{line}: ")
    assert cause in str(refusal.value)


def test_ordinary_yaml_is_left_alone():
    problem = read(
        "type: algebra # the usual\ntitle: “Easy”  # for now\nquestion: Solve it,\n  with care.\n"
        "task: solve\nstart: &first x = 1 # sic\nsolution: *first\nassume: [x>0,x<5]\n"
        "hints: [Look at x, Think]\nmax_score: !!float 7.5e+0\n"
    )
    assert (problem.title, problem.question, problem.solution) == ("“Easy”", "Solve it, with care.", "x = 1")
    assert (problem.assume, len(problem.hints), problem.max_score) == (("x>0", "x<5"), 2, Fraction(15, 2))


@pytest.mark.parametrize("options", [{}, {"default_flow_style": None}, {"default_style": '"'}])
def test_lines_that_a_program_wrapped_are_joined(options):
    long = " + ".join(["x"] * 60) + " = 60"
    keys = {
        "type": "algebra",
        "task": "solve",
        "start": long,
        "assume": [long],
        "solution": f"{long}\nx = 1\n",
    }
    assert read(yaml.safe_dump(keys, **options)) == ProblemFile.of(keys, "p").variant()


def test_compact_json_may_hold_a_number_with_an_exponent():
    points = '{"A":[0,0],"B":[4,0],"C":[6.1e-17,3]}'
    problem = read(f'{{"type":"geometry","points":{points},"given":["AB = 4"],"prove":"AB = 4"}}')
    assert problem.points["C"] == pytest.approx((0, 3))
