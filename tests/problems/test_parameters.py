import pytest

from stepmark.problems.faults import ProblemError
from stepmark.problems.files import ProblemFile
from stepmark.problems.placeholders import filled


def file_with(variation, start="<<a>>x = 1"):
    return ProblemFile.parse(f"type: algebra\ntask: solve\nstart: {start}\n{variation}", "p.yaml")


def starts(file, count=200):
    return {file.variant(str(seed)).start for seed in range(count)}


def test_a_seed_always_gives_the_same_numbers():
    file = file_with("parameters: {a: {min: 2, max: 999}}")
    assert [file.variant(seed).start for seed in ("ada", "ben", "ada")] == [
        "269x = 1",
        "579x = 1",
        "269x = 1",
    ]


def test_draws_cover_what_the_ranges_and_requirements_allow():
    file = file_with(
        "parameters: {a: {min: 2, max: 4}, b: {choose: [3, 5]}}\nrequire: [a != b]", "<<a>>x = <<b>>"
    )
    assert starts(file) == {"2x = 3", "4x = 3", "2x = 5", "3x = 5", "4x = 5"}


def test_a_range_can_step_by_decimals():
    assert starts(file_with("parameters: {a: {min: 1.5, max: 2.5, step: 0.5}}")) == {
        "1.5x = 1",
        "2x = 1",
        "2.5x = 1",
    }


def test_parameters_can_be_worked_out_from_earlier_ones():
    file = file_with("parameters: {side: {choose: [3]}, a: {value: side^2 - 1}}", "<<a>>x = <<2a/6>>")
    assert starts(file, 1) == {"8x = 8/3"}


def test_json_gives_its_numbers_as_numbers():
    document = {
        "type": "algebra",
        "task": "solve",
        "start": "x = <<a>>",
        "parameters": {"a": {"min": 4, "max": 4}},
    }
    assert ProblemFile("row", document).variant().start == "x = 4"


@pytest.mark.parametrize(
    ("template", "value", "written"),
    [
        ("x + <<a>>", "-3", "x - 3"),
        ("x - <<a>>", "-3", "x + 3"),
        ("y = -<<a>>x", "-3", "y = 3x"),
        ("<<a>>^2", "-3", "(-3)^2"),
        ("1 - <<a>>²", "-3", "1 - (-3)²"),
        ("2<<a>>", "3", "2(3)"),
        ("x * <<a>>", "-3", "x * (-3)"),
        ("x^<<a>>", "-3", "x^(-3)"),
        ("$x^<<a>>$", "12", "$x^{12}$"),
        ("x^2 + <<a>>x", "-1", "x^2 - x"),
        ("<<a>>x", "2/3", "(2/3)x"),
        ("It is <<a>> degrees", "-3", "It is -3 degrees"),
        ("<<a>>(x)", "sin", "sin(x)"),
    ],
)
def test_a_value_is_written_as_a_person_would(template, value, written):
    assert filled({"key": [template]}, {"a": value}) == {"key": [written]}


@pytest.mark.parametrize(
    ("variation", "message"),
    [
        ("parameters: {b: {min: 1, max: 2}}", r"p.yaml:3: start: `a` uses a name that is not a parameter"),
        ("parameters: {a: {min: 1}}", r"p.yaml:4: parameters.a: Write \{min: 2, max: 9\}"),
        ("parameters: {a: {min: 3, max: 2}}", r"parameters.a: `min` must not be above `max`"),
        ("parameters: {a: {value: 9^9^9}}", r"parameters.a.value: .* worked out"),
        ("parameters: {a: {min: 1, max: 2}}\nrequire: [a > 5]", r"p.yaml:5: require.0: .* 1,000 draws"),
        ("parameters: {a: {min: 1, max: 2}}\nrequire: a + 5", r"require.0: Write a condition"),
        ("parameter: {a: {min: 1, max: 2}}", r"Did you mean `parameters`"),
    ],
)
def test_a_fault_names_its_line_and_a_remedy(variation, message):
    with pytest.raises(ProblemError, match=message):
        file_with(variation).variant()
