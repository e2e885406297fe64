"""What a program earns, and what its student is told."""

from fractions import Fraction

import pytest

from services.proof_check import program
from services.proof_check.service import ProofCheckService
from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.wording import say
from tests.programs.marking import causes, graded, passes, problem_with, said

DOUBLING = [{"call": f"double({n})", "expect": str(2 * n)} for n in (0, 2, 5)]


def test_each_failed_test_costs_its_weight_and_is_shown():
    tests = [*DOUBLING[:2], {**DOUBLING[2], "weight": 4, "name": "odd"}]
    grade = graded("def double(n):\n    return n * n", tests=tests, max_score=10)
    assert grade.marks.score == Fraction(10, 3)
    assert said(grade) == (
        "Test 3 (odd) failed. It calls double(5). That should give 10, but your program gives 25."
    )


@pytest.mark.parametrize(
    ("printed", "expect", "told"),
    [("3", "3", "Use return"), ("'yes'", "'yes'", "Use return"), ("4", "3", "gives None")],
)
def test_printing_the_value_is_told_apart_from_a_missing_return(printed, expect, told):
    grade = graded(f"def f():\n    print({printed})", tests=[{"call": "f()", "expect": expect}])
    assert grade.marks.score == 0
    assert told in said(grade)


def test_an_error_is_reported_once_at_the_students_line():
    grade = graded("\n# twice\ndef double(n):\n\n    return m * 2", tests=DOUBLING)
    assert (grade.marks.score, causes(grade)) == (0, [("error", 5)])
    assert "NameError: name 'm' is not defined. Tests 2, 3 failed in the same way." in said(grade)
    assert [line.verdict for line in grade.check.lines] == ["text", "text", "invalid"]


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("def f():\n    return (1", 2),
        ("def f():\n\n\n", 1),
        ("x = 1\nreturn x", 2),
        ("x = " + "-" * 9_000 + "1", 1),
        ("".join(f"{' ' * n}try: f()\n{' ' * n}finally:\n" for n in range(18)) + " " * 18 + "f()", 1),
    ],
    ids=["bracket", "no body", "outside a function", "deep", "costly to compile"],
)
def test_a_syntax_error_fails_every_test_at_its_line(code, line):
    grade = graded(code, limits={"memory_mb": 64})
    assert (grade.marks.score, causes(grade)) == (0, [("syntax_error", line)])
    assert not grade.marks.needs_review


def test_a_file_from_windows_with_tabs_and_a_multiline_string_runs_as_written():
    code = "\ufeffdef f():\r\n\treturn '''é \r\n\r\n b'''\r\n"
    assert passes(code, tests=[{"call": "f()", "expect": repr("é \n\n b")}])


def test_code_pasted_from_word_runs_as_it_was_typed_and_sound_code_is_not_touched():
    assert passes("def f():\n\xa0\xa0return\xa0“a” \u200b+ ‘b’", tests=[{"call": "f()", "expect": "'ab'"}])
    assert passes("def f():\n  return 'it’s\xa0so'", tests=[{"call": "f()", "expect": "'it’s\xa0so'"}])


@pytest.mark.parametrize(
    ("returned", "expect", "same"),
    [
        ("0.1 + 0.2", "0.3", True),
        ("0.3001", "0.3", False),
        ("1e-20", "2e-20", False),
        ("2.0", "2", True),
        ("10**30 + 1", str(10**30), False),
        ("10**9000", "1", False),
        ("'1'", "1", False),
        ("(1, 2)", "[1, 2]", False),
        ("{'b': [0.1 * 3], 'a': None}", "{'a': None, 'b': [0.3]}", True),
        ("{(1, 0.1 * 3), 7}", "{7, (1, 0.3)}", True),
        ("{1, 2}", "{1, 3}", False),
        ("float('nan')", "nan", True),
        ("-float('inf')", "float('-inf')", True),
        ("Counter('aab')", "{'a': 2, 'b': 1}", True),
        ("namedtuple('P', 'x y')(1, 2)", "(1, 2)", True),
        ("Fraction(1, 4)", "0.25", True),
        ("range(2)", "[0, 1]", False),
        ("'\\ud800\\0'", "''", False),
        ("(a := []).append(a) or a", "[[]]", False),
        ("'x' * 5_000_000", "'x'", False),
    ],
)
def test_values_are_compared_as_python_would_but_for_rounding(returned, expect, same):
    setup = "from collections import *\nfrom fractions import Fraction"
    grade = graded(f"def f(): return {returned}", setup=setup, tests=[{"call": "f()", "expect": expect}])
    assert causes(grade) == ([] if same else [("returned", None)])
    assert len(said(grade).encode()) < 1_000


def test_a_tests_tolerance_outranks_the_problems():
    tests = [{"call": "0.31", "expect": "0.3"}, {"call": "0.31", "expect": "0.3", "tolerance": "0,001"}]
    assert graded("pass", tests=tests, tolerance=0.01).marks.score == 50


@pytest.mark.parametrize("base", ["object", "int", "list", "str", "float"])
def test_an_object_that_claims_to_equal_everything_does_not_pass(base):
    code = f"""
        class Anything({base}):
            __eq__ = lambda self, other: True
            __repr__ = __str__ = lambda self: "1"
        def f(): return Anything()
    """
    assert causes(graded(code)) == [("returned", None)]


@pytest.mark.parametrize(
    ("code", "passed"),
    [("def f(): int('x')", True), ("def f(): 1 / 0", False), ("def f(): pass", False), ("int('x')", False)],
)
def test_an_expected_exception_must_come_from_the_call(code, passed):
    assert passes(code, tests=[{"call": "f()", "raises": "ValueError"}]) == passed


@pytest.mark.parametrize(
    ("code", "stdout", "passed"),
    [
        ("print(int(input('Number? ')) + 1, end='  ')", "4\r\n\r\n", True),
        ("print(int(input('Number? ')) + 1)", "Number? 4", True),
        ("print(int(open(0).read()) + 1); exit()", "4", True),
        ("if __name__ == '__main__': print(4)", "4", True),
        ("print(4); exit(1)", "4", False),
        ("print(4); print(5)", "4", False),
        ("input(); input()", "4", False),
        ("print('sum', 0.1 + 0.2)", "sum 0.3", True),
        ("print(3.5)", "3.50", False),
    ],
)
def test_a_script_is_judged_by_what_it_prints(code, stdout, passed):
    assert passes(code, tests=[{"stdin": "3\n", "stdout": stdout}]) == passed


def test_a_call_is_judged_by_its_own_output_alone():
    code = "def greet(name): print('Hi', name)\ngreet('me')\nif __name__ == '__main__': input()"
    tests = [{"call": f"greet('{name}')", "stdout": "Hi Ada"} for name in ("Ada", "Bo")]
    grade = graded(code, tests=tests)
    assert grade.marks.score == 50
    assert "Line 1 of the output should be 'Hi Ada', but it is 'Hi Bo'." in said(grade)


def test_each_test_meets_a_fresh_program_and_setup():
    code = "def f(seen=[]):\n    seen.append(given.pop())\n    return len(seen)"
    assert passes(code, setup="given = [0]", tests=[{"call": "f()", "expect": "1"}] * 3)


@pytest.mark.parametrize(
    "body",
    [
        "raise Exception(x)",
        "raise type(x, (Exception,), {})",
        "return x",
        "print(x)",
        "exit(x)",
        "open(x)",
        "sys.seen = x if x != 'a' else sys.seen",
        "exec(compile('\\n' * len(x) + '1 / 0', '<answer>', 'exec'))",
    ],
)
def test_nothing_of_a_hidden_test_reaches_the_student(body):
    def marked(secret):
        hidden = {"call": f"f('{secret}')", "expect": f"'{secret}!'", "stdout": secret, "hidden": True}
        script = {"stdin": secret, "stdout": secret * 2, "hidden": True}
        code = f"import sys\ndef f(x):\n    {body}\nif __name__ == '__main__':\n    f(input())\npass\npass"
        return graded(code, tests=[hidden, script, {"call": "f('a') or sys.seen", "expect": "0"}])

    assert marked("xy").marks.score == 0
    assert marked("xy") == marked("quince")


RULES = [
    {"present": "(Call (func sum))", "hint": "Write the {loop} yourself.", "deduction": 30},
    {"present": ["(For (body Return))"], "absent": "While", "hint": "This returns at once."},
]


def test_a_deduction_applies_to_a_passing_program_and_points_at_the_code():
    grade = graded("def f():\n    'é'; return sum([1])", rules=RULES)
    (finding,) = grade.check.findings
    assert (grade.marks.score, finding.basis, said(grade)) == (70, "teacher", "Write the {loop} yourself.")
    assert (
        grade.check.lines[finding.line - 1].reading.line.text[finding.span.start : finding.span.end] == "sum"
    )


def test_a_hint_costs_nothing_and_waits_for_a_failed_test():
    code = "def f():\n    for n in [{}]:\n        return n"
    assert causes(graded(code.format(1), rules=RULES)) == []
    grade = graded(code.format(2), rules=RULES)
    assert causes(grade) == [("returned", None), ("hint", 3)]
    assert [deduction.points for deduction in grade.marks.deductions] == [100, 0]


def test_a_score_never_falls_below_zero():
    assert graded("def f(): return sum([2])", rules=RULES).marks.score == 0


def test_feedback_is_in_the_students_language():
    assert "dein Programm liefert aber 2" in said(graded("def f(): return 2", language="de"))


def test_a_preview_points_out_a_syntax_error():
    readings = program.preview(problem_with(), numbered_lines("x = 1\n\nif x\n    pass")).lines
    assert [reading.unread for reading in readings] == [False, True, False]
    assert say(*readings[1].notes) == "Python cannot read this: expected ':'."


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"tests": []}, "at least one test"),
        ({"tests": [{"call": "f()"}]}, "tests.0: Give a test `call` and `expect`"),
        ({"tests": [{"call": "f(1", "expect": "1"}]}, "tests.0.call: This is not Python"),
        ({"tests": [{"call": "f()", "expect": "hello"}]}, "tests.0.expect: .*'text' with its quotes"),
        ({"tests": DOUBLING * 2, "limits": {"seconds": 30}}, "together may take 120 seconds"),
        ({"rules": [{"present": "(For (body", "hint": "h"}]}, "rules.0.present.0: .* never closed"),
        ({"rules": [{"present": "(Whlie test)", "hint": "h"}]}, "Did you mean While"),
        ({"rules": [{"hint": "h"}]}, "1 to 6 patterns"),
    ],
)
def test_a_faulty_problem_is_refused_with_the_remedy(keys, complaint):
    with pytest.raises(BadInputError, match=complaint):
        problem_with(**keys)


def test_a_faulty_setup_is_the_teachers_fault():
    (fault,) = program.validate(problem_with(setup="import nothing_such")).faults
    assert fault.key == "setup"
    with pytest.raises(BadInputError, match=r"`setup` fails: ModuleNotFoundError"):
        graded("def f(): return 1", setup="import nothing_such")


def test_running_a_program_takes_none_of_the_guards_workers():
    service = ProofCheckService(guard=None)
    assert service.validate(problem_with()).faults == ()
    assert service.check(problem_with(), numbered_lines("def f(): return 1")).findings == ()
