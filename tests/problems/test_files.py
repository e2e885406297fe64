"""Problem files as people write them."""

import json
from fractions import Fraction

import pytest

from stepmark.problems.faults import ProblemError
from stepmark.problems.files import ProblemFile

SOLVE = "type: algebra\ntask: solve\nstart: 2x = 4\n"
DOUBLING = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(15)
)


def read(text):
    return ProblemFile.parse(text, "p.yaml").variant()


@pytest.mark.parametrize("written", ["no", "1e3", "1:20", "010", "2026-01-01", "1.50"])
def test_text_that_yaml_would_take_for_something_else_stays_as_typed(written):
    assert read(f"{SOLVE}title: {written}").title == written


@pytest.mark.parametrize("written", ["7.5", "7,5", "15/2", "'7.5'"])
def test_points_are_exact_however_they_are_written(written):
    assert read(f"{SOLVE}max_score: {written}").max_score == Fraction(15, 2)


def test_what_a_mistake_costs_may_have_a_per_cent_sign():
    scheme = read(f"{SOLVE}scheme: {{wrong_step: 30%, form: 7.5 %}}").scheme
    assert (scheme.wrong_step, scheme.form) == (30, Fraction(15, 2))


def test_no_break_spaces_from_a_web_page_are_spaces():
    assert read(SOLVE.replace(" ", "\N{NO-BREAK SPACE}")) == read(SOLVE)


def test_a_key_left_empty_takes_its_default():
    assert read(f"{SOLVE}max_score:\nsolution: ~\n") == read(SOLVE)


def test_json_is_read_with_tabs_and_escaped_characters():
    document = {"type": "algebra", "task": "solve", "start": "2x = 4", "title": "𝑥 ≤ 2"}
    assert read(json.dumps(document, indent="\t")).title == "𝑥 ≤ 2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "p.yaml:1: The file is empty"),
        ("just words", "p.yaml:1: A problem is a set of `key: value` lines"),
        ("title: A", "p.yaml:1: type: This key is missing. Write one of: algebra, calculation"),
        ("title: A\ntype: essay", "p.yaml:2: type: `essay` is not a type of problem"),
        ("type: algebra\ntask: solve", "p.yaml:1: start: This key is missing"),
        (SOLVE + "start: x = 1", "p.yaml:4: `start` is given twice"),
        (SOLVE + "max_score: ten", "p.yaml:4: max_score: Write a number"),
        (SOLVE + "scheme: {form: 101}", "p.yaml:4: scheme.form: Write a number from 0 to 100,"),
        (SOLVE + "max_score: 0", "p.yaml:4: max_score: This should be greater than 0"),
        (SOLVE + "max_score: 1e999999999", "p.yaml:4: max_score: Write a number"),
        (SOLVE + "question: Solve: 2x = 4", "p.yaml:4: This is not valid YAML"),
        (SOLVE + "question: [x]", "p.yaml:4: question: This should be text. Put it in 'quotes'"),
        (SOLVE + "title: a\x0cb", "p.yaml:4: Remove the control character U+000C"),
        (SOLVE + 'title: "a\\0b"', "p.yaml:4: Remove the control character U+0000"),
        (SOLVE + 'question: "Solve $\\frac{x}{2} = 1$"', "p.yaml:4: Remove the control character U+000C"),
        (
            SOLVE + 'question: "$2 \\times x$"',
            "p.yaml:4: Remove the control character U+0009. If a backslash",
        ),
        (SOLVE + 'question: "$x \\neq 1$"', "p.yaml:4: Remove the control character U+000A"),
        (SOLVE + 'question: "\\U00110000"', "p.yaml: A \\U escape names no character"),
        (SOLVE + "max_score: 1,000", "p.yaml:4: max_score: 1,000 could mean two numbers"),
        (SOLVE + "title: " + "[" * 5000, "may nest 20 levels"),
        (SOLVE + DOUBLING, "hold 50,000 values"),
        (SOLVE + "#" * 200_000, "limit of 200,000 bytes"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_file_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(ProblemError) as refusal:
        read(text)
    assert message in str(refusal.value)
